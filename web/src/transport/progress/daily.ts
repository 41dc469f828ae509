import type { Notebook, NoteOf } from "../../device/notebook";
import { AS_PLAYER, me } from "../../device/people";
import { portrait } from "../../device/portrait";
import { savedTables } from "../../device/savedGames";
import { botPace } from "../../device/settings";
import { tableFacts } from "../myGames";
import { ensurePlayer } from "../players";
import { waitAtTheDoor } from "../pocket";
import { useAnswer } from "../query";
import { api, pause } from "../request";
import { seatApi } from "../tables";
import type { Ticket } from "../types";
import { catchUp, nearestHost, notebookOf, owner, write } from "./notebook";

const NEWS_PATIENCE_MS = 1500;
const MIDNIGHT_CHECK_MS = 30_000;

/** The date on this device, such as 2030-01-31: the deal changes at each player's own midnight. */
export const today = (now = new Date()) =>
  new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export const useToday = () => useAnswer([], async () => today(), MIDNIGHT_CHECK_MS).answer ?? today();

export const dayIn = (book: Notebook, day: string) =>
  book.notes[`daily:${day}`] as NoteOf<"daily"> | undefined;

/** Gives its table, or nothing if another tab or device turns out to have begun it. */
export async function beginDeal(day: string, name: string) {
  const host = nearestHost();
  if (!host) await ensurePlayer(name);
  const news = Promise.race([catchUp(), pause(NEWS_PATIENCE_MS)]);
  await (host ? waitAtTheDoor(news) : news);
  if (dayIn(notebookOf(owner()), day)) return null;
  const body = { name, portrait: portrait.get(), pace: botPace() };
  const { table, token } = await api<Ticket>("POST", `/api/daily/${day}/tables`, { body, host });
  savedTables.keep(table, { token, names: [name] });
  const begun = { id: `daily:${day}`, revision: 0, at: Date.now() / 1000, day, table };
  await write(owner(), [{ type: "daily", ...begun, moves: [], result: null, verified: false }]);
  void catchUp();
  return table;
}

/** Whether this device can go on with the table. One that the server hosts follows its player. */
export function useSeatAt(table: string) {
  const held = table in savedTables.use();
  useAnswer(held || !me.get() ? null : [table], async () => {
    const view = await seatApi(table, AS_PLAYER)("GET", "");
    if (view.seat !== null) savedTables.keep(table, { token: AS_PLAYER, ...tableFacts(view, view.seat) });
  });
  return held;
}

const CHECKED = 2;

/** The server has kept the result, but could not vouch for it. */
export const isUnchecked = ({ revision, verified }: NoteOf<"daily">) => revision >= CHECKED && !verified;
