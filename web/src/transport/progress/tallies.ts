/** The note of a game from an earlier release has no tally. Where its table can still be read, it gets one. */

import * as v from "valibot";
import { storedList } from "../../device/collections";
import { type Notebook, type NoteOf, notesOf } from "../../device/notebook";
import { AS_PLAYER } from "../../device/people";
import { savedTables } from "../../device/savedGames";
import { isOnDevice } from "../pocket/rooms";
import { useAnswer } from "../query";
import { seatApi } from "../tables";
import type { ApiError } from "../transport";
import type { Schemas } from "../types";
import { catchUp, notebookOf, owner, write } from "./notebook";

const GAMES_FILLED_IN = 200;

const unreadable = storedList("untallied", v.string(), 2 * GAMES_FILLED_IN);

/** Nothing, if it must wait for the server's note of a game that has gone up, or for a player. */
function tokenFor({ table }: NoteOf<"game">, whose: string) {
  const saved = savedTables.get(table);
  return saved?.sent ? null : (saved?.token ?? (whose && AS_PLAYER));
}

const untallied = (book: Notebook, whose: string) =>
  notesOf(book, "game")
    .filter((game) => !game.tally && !game.void)
    .slice(0, GAMES_FILLED_IN)
    .filter((game) => !unreadable.get().includes(game.table) && tokenFor(game, whose));

async function fillIn(game: NoteOf<"game">, whose: string) {
  const notes = await seatApi(game.table, tokenFor(game, whose))<Schemas["Notes"]>("GET", "/notes").then(
    ({ notes }) => notes.filter(({ id }) => id === game.id),
    (error: ApiError) => (error.passing ? Promise.reject(error) : []),
  );
  if (notes.length) await write(whose, notes);
  else if (whose === owner()) unreadable.set([game.table, ...unreadable.get()]);
  return notes.length > 0;
}

/** One by one. A host that is away is asked once, and holds up none of the other's games. */
async function fillAllIn(whose: string) {
  const away = new Map<boolean, unknown>();
  let grown = false;
  for (const game of untallied(notebookOf(whose), whose)) {
    const here = isOnDevice(game.table);
    try {
      if (whose === owner() && !away.has(here) && (await fillIn(game, whose))) grown = true;
    } catch (error) {
      away.set(here, error);
    }
  }
  if (grown) void catchUp();
  for (const error of away.values()) throw error;
}

export function useFillingIn(whose: string, book: Notebook | null) {
  useAnswer(book && untallied(book, whose).length ? [whose] : null, () => fillAllIn(whose));
}
