import * as v from "valibot";
import { storedById, storedList } from "./collections";
import { maybe, NUMBERS, orNull, recordOf, STRINGS, TIME } from "./shapes";

/** What this browser remembers of a table or a score sheet: its key, and enough to list it. */
const SAVED = v.object({
  token: orNull(v.string()),
  /** Those of all the people, by seat, when they pass this phone round. */
  tokens: maybe(STRINGS),
  /** The player who has claimed it with that token; null if the server refused. */
  player: maybe(v.nullable(v.string())),
  /** Who was using the device when it changed hands before that. Nobody else may claim it. */
  owedTo: maybe(v.string()),
  /** Whether it, or a table that it follows, was gathered in a lobby. */
  friends: maybe(v.boolean()),
  /** Why the server would not take a sheet or a game that was begun on this device. */
  refused: maybe(v.string()),
  /** The server's table for a game that ended on this device. */
  sent: maybe(v.string()),
  /** Whether it is a game of one person and bots that a device may carry on. */
  solo: maybe(v.boolean()),
  /** For a server's table that this device carries on: how many of its entries both hold. */
  agreed: maybe(v.number()),
  /** The table's, when it was last seen. */
  version: maybe(v.number()),
  /** It has also gone on elsewhere, so that what is played here is a game of its own. */
  parted: maybe(v.boolean()),
  /** The id of its peña. */
  club: maybe(v.nullable(v.string())),
  /** A table that has not started. */
  lobby: maybe(v.boolean()),
  byTurns: maybe(v.boolean()),
  /** The player has yet to accept their seat. */
  invited: maybe(v.boolean()),
  /** The person's seat that it was last seen waiting for. */
  turn: maybe(v.number()),
  /** A game by turns that has ended while its player was away, which the first page has yet to tell. */
  untold: maybe(v.boolean()),
  placings: maybe(v.nullable(NUMBERS)),
  totals: maybe(NUMBERS),
  names: v.fallback(STRINGS, []),
  /** The player's own place among the names, at a table. */
  seat: maybe(v.number()),
  over: v.fallback(v.boolean(), false),
  winner: orNull(v.string()),
  /** A table's game that counts for nothing. Earlier releases did not note it. */
  void: maybe(v.boolean()),
  seen: v.fallback(TIME, 0),
});
export type Saved = v.InferOutput<typeof SAVED>;

/** How many finished games a shelf lists, beside those that exist nowhere else. */
export const MOST_SHELVED = 100;
let isNeeded = (_id: string) => false;

/** Says which games no shelf may let go of, since their rooms or changes would be out of reach. */
export function keepShelvedWhile(needed: typeof isNeeded) {
  isNeeded = needed;
}
export const mustStayShelved = (id: string) => isNeeded(id);

function shelf(name: string) {
  const { put, ...store } = storedById(name, SAVED, MOST_SHELVED, ({ over }, id) => !over || isNeeded(id));
  function keep(id: string, facts: Partial<Saved>) {
    const known = store.get(id);
    // A finished game keeps its date, however often it is looked at.
    const seen = known?.over && facts.over !== false ? known.seen : (facts.seen ?? Date.now());
    put(id, { ...v.parse(SAVED, {}), ...known, ...facts, seen });
  }
  return { ...store, keep };
}

/** Both hold the games of whoever is using the device. */
export const savedTables = shelf("tables");
export const savedSheets = shelf("sheets");

/** What has been taken off the lists, so that the server's do not bring it back. */
export const dismissed = storedList("dismissed", v.string(), 200);

const GAMES = v.fallback(recordOf(SAVED), {});
const DRAWER = v.object({ name: v.fallback(v.string(), ""), games: GAMES, sheets: GAMES });
export type Drawer = v.InferOutput<typeof DRAWER>;

/** By player: the games of those who are not using the device just now, or are no longer on it. */
export const drawers = storedById("drawers", DRAWER);

const KNOWN = v.object({
  name: maybe(v.string()),
  seen: maybe(v.number()),
  /** The organiser's. */
  token: maybe(v.nullable(v.string())),
  /** The token that the server has been told this device holds. */
  claimed: maybe(v.string()),
  owedTo: maybe(v.string()),
  /** Why the server would not take one that was made on this device. */
  refused: maybe(v.string()),
  /** The entrant whom this phone has looked up. */
  sought: maybe(v.nullable(v.number())),
  /** Online, the tables to which this browser has been taken. */
  tables: maybe(STRINGS),
});

export const knownTournaments = storedById("tournaments", KNOWN, 30, ({ token }) => token);

export const noteTournament = (id: string, facts: v.InferOutput<typeof KNOWN>) =>
  knownTournaments.put(id, { ...knownTournaments.get(id), ...facts, seen: Date.now() });
