/** The search for a quick game. It belongs to the tab, not to a page, so that one can play a bot meanwhile. */

import * as v from "valibot";
import { AS_PLAYER } from "../device/people";
import { savedTables } from "../device/savedGames";
import { inMemory } from "../device/store";
import { oneAtATime } from "./inTurn";
import { repeat } from "./repeat";
import { api } from "./request";
import type { ApiError } from "./transport";
import type { Schemas } from "./types";

export type Wish = Required<Schemas["WaitForGameBody"]>;
type Place = Schemas["QueueView"];

export interface Search {
  wish: Wish;
  /** As last heard. Once it names a table, the search has ended. */
  place?: Place;
  offline?: boolean;
  refusal?: string;
}

const ASK_EVERY_MS = 1000;
const ACROSS_RELOADS = "chinchon.search";
const INTERRUPTED = v.tuple([v.object({ players: v.picklist([2, 4]), bots: v.boolean() }), v.number()]);

export const search = inMemory<Search | null>(null);
export const isSearching = (now: Search | null) => !!now && !now.refusal && !now.place?.table;

/** One request at a time, or a late one would put back in the queue somebody who had left it. */
const inTurn = oneAtATime();
const asking = repeat(() => inTurn(ask), { unseen: true });

function hear(wish: Wish, place: Place) {
  if (place.table) savedTables.keep(place.table, { token: AS_PLAYER });
  search.set({ wish, place });
}

async function ask() {
  const wish = search.get()?.wish;
  if (!wish || !isSearching(search.get())) return null;
  try {
    const place = await api<Place>("POST", "/api/queue", { body: wish, timeout: 6000 });
    const now = search.get();
    if (now) hear(now.wish, place);
  } catch (failure) {
    const { passing, code, message } = failure as ApiError;
    const now = search.get();
    if (now)
      search.set(
        passing && code !== "left_too_often" ? { ...now, offline: true } : { wish, refusal: message },
      );
  }
  return ASK_EVERY_MS;
}

export function lookFor(wish: Wish) {
  const now = search.get();
  search.set({ wish, place: isSearching(now) ? now?.place : undefined });
  void asking.now();
}

/** If a table was dealt just before, the search ends with it after all. */
export function stopLooking() {
  const wish = search.get()?.wish;
  search.set(null);
  return inTurn(async () => {
    // Unanswered, the place lapses by itself.
    const place = await api<Place>("DELETE", "/api/queue", { timeout: 6000 }).catch(() => null);
    if (wish && place?.table) hear(wish, place);
  });
}

/** Nobody is left waiting for a tab that has closed, and one that reloads goes on. */
export function keepSearching() {
  addEventListener("pagehide", () => {
    if (!isSearching(search.get())) return;
    void fetch("/api/queue", { method: "DELETE", keepalive: true, headers: { "Chinchon-Page": "playing" } });
    sessionStorage.setItem(ACROSS_RELOADS, JSON.stringify([search.get()?.wish, Date.now()]));
  });
  try {
    const [wish, at] = v.parse(INTERRUPTED, JSON.parse(sessionStorage.getItem(ACROSS_RELOADS) ?? ""));
    sessionStorage.removeItem(ACROSS_RELOADS);
    if (Date.now() - at < 30_000) lookFor(wish);
  } catch {
    // There was none, or the storage is blocked or damaged.
  }
}
