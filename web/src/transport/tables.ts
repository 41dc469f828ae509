import { portrait } from "../device/portrait";
import { savedTables } from "../device/savedGames";
import { botPace } from "../device/settings";
import { HAS_SERVER } from "../device/site";
import { contributionFor } from "../fairness/witness";
import { ensurePlayer, goBy } from "./players";
import { waitAtTheDoor } from "./pocket";
import { pocketIsHere } from "./pocket/install";
import { isOnDevice } from "./pocket/rooms";
import { api, hereOrOnServer } from "./request";
import type { Level, Setup, TableView, Ticket } from "./types";

export const tablePath = (table: string) => `/api/tables/${encodeURIComponent(table)}`;

/** The routes of one table, as one seat. */
export function seatApi(table: string, token: string | null) {
  return <T = TableView>(method: string, route: string, body?: unknown, resend = false) =>
    api<T>(method, tablePath(table) + route, { token, body, resend });
}
export type SeatApi = ReturnType<typeof seatApi>;

/** A table as one seat sees it, and the way to act there. */
export interface AtTable {
  view: TableView;
  call: SeatApi;
}

export const contribute = (call: SeatApi, { table, commitment }: Ticket | TableView) =>
  call("POST", "/contribution", { contribution: contributionFor(table, commitment) }, true);

export async function openTable(name: string, setup: Setup, host?: "device"): Promise<Ticket> {
  if (HAS_SERVER && !host) await (setup.public ? goBy : ensurePlayer)(name);
  const ticket = await api<Ticket>("POST", "/api/tables", {
    body: { name, portrait: portrait.get(), pace: botPace(), ...setup },
    host,
  });
  savedTables.keep(ticket.table, { token: ticket.token, names: [name] });
  await contribute(seatApi(ticket.table, ticket.token), ticket);
  return ticket;
}

/** On the device once the app is there. */
const openSoloTable = (name: string, setup: Setup) =>
  pocketIsHere() ? hereOrOnServer((host) => openTable(name, setup, host)) : openTable(name, setup);

export async function playBots(name: string, levels: Level[], rules: Setup["rules"], memory_aid = true) {
  const { table, token } = await openSoloTable(name, {
    seats: levels.length + 1,
    rules,
    clock: null,
    hints: true,
    memory_aid,
  });
  const call = seatApi(table, token);
  for (const level of levels) await call("POST", "/bots", { level });
  await call("POST", "/start");
  savedTables.amend(table, { seat: 0, solo: true });
  return table;
}

/** A game on this device for people who pass it round. They sit first, in this order. */
export async function playTogether([first = "", ...others]: string[], bots: Level[], rules: Setup["rules"]) {
  const setup = { seats: 1 + others.length + bots.length, rules, clock: null, hints: true, portrait: null };
  await waitAtTheDoor();
  const { table, token } = await openTable(first, setup, "device");
  const [call, tokens] = [seatApi(table, token), [token]];
  try {
    for (const name of others) tokens.push((await call<Ticket>("POST", "/seats", { name })).token);
    for (const level of bots) await call("POST", "/bots", { level });
    await call("POST", "/start");
  } catch (error) {
    savedTables.forget(table);
    throw error;
  }
  savedTables.keep(table, { tokens });
  return table;
}

/** As `seatApi`. People who share a phone read the results together, so one of them leaves those for all. */
export function sharedSeatApi(table: string, tokens: string[], seat: number): SeatApi {
  const as = (person: number) => seatApi(table, tokens[person] ?? null);
  return async <T>(...request: Parameters<SeatApi>) => {
    const answer = await as(seat)<T>(...request);
    if ((request[2] as { move?: string } | undefined)?.move !== "next") return answer;
    let view = answer as TableView;
    for (const other of tokens.keys()) {
      if (view.phase === "results" && view.waiting.includes(other) && other !== view.turn)
        view = await as(other)("POST", "/moves", { move: "next", version: view.version });
    }
    return answer;
  };
}

/** A new game like this one, which need not have ended. With a `level`, all its bots are of that one. */
export function playSameBots({ players, seat, rules, memory_aid }: TableView, level?: Level) {
  const levels = players.flatMap(({ bot }) => (bot ? (level ?? bot) : []));
  return playBots(players[seat ?? 0]?.name ?? "", levels, rules, memory_aid);
}

/** Whether this kind of table lets its people do that. */
export const allows = ({ powers }: TableView, power: TableView["powers"][number]) => powers.includes(power);

export const isSolo = ({ players }: TableView) => players.filter(({ bot }) => !bot).length === 1;

/** Out for good: not while a re-entry is on offer. */
export const isOut = ({ players, offers }: TableView, seat: number | null | undefined) =>
  !!players[seat ?? -1]?.out && !offers.includes(seat ?? -1);

/** Opens or joins the rematch, where the same token holds a seat. With nobody to gather it starts at once. */
export async function rematch(
  call: SeatApi,
  token: string,
  { table: old, by_turns, rematch: laid }: TableView,
) {
  if (isOnDevice(old)) await waitAtTheDoor();
  if (by_turns && laid) {
    // Joining may start it, and then it is too late to add to the shuffle.
    const there = seatApi(laid, token);
    await there("GET", "")
      .then((lobby) => contribute(there, lobby))
      .catch(() => null);
  }
  const { table } = await call<{ table: string }>("POST", "/rematch", undefined, true);
  const { tokens, friends, solo } = savedTables.get(old) ?? {};
  savedTables.keep(table, { token, tokens, friends });
  const next = seatApi(table, token);
  const view = await next("GET", "", undefined, true);
  if (view.phase === "lobby" && (tokens || (solo && isSolo(view) && !friends))) {
    await contribute(next, view);
    await next("POST", "/start");
  }
  return table;
}
