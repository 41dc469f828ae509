/** From a game's review to the notebook: its accuracy, and its mistakes as positions to solve. */

import { useState } from "preact/hooks";
import * as v from "valibot";
import { storedList } from "../../device/collections";
import { type Note, type Notebook, type NoteOf, notesOf } from "../../device/notebook";
import { useAnswer } from "../query";
import { api } from "../request";
import { tablePath } from "../tables";
import type { ApiError } from "../transport";
import type { Review, ReviewState, Schemas } from "../types";
import { catchUp, notebookOf, write } from "./notebook";
import { puzzleOf } from "./puzzle";

const GAMES_REVIEWED = 20;
const MOST_WAITING = 100;
/** Above any number of misses, so that a position solved on one device is solved on all. */
const SOLVED = 100_000;
/** The revision of a review's note. Raising it has the latest games reviewed again, as for better figures. */
const REVIEWED = 1;
const ASK_EVERY_MS = 1500;

/** Tables that only another device holds. Once it has sent one up, its note names the server's. */
const elsewhere = storedList("reviewedElsewhere", v.string(), 2 * GAMES_REVIEWED);

/** Those still to be solved: the least tried first, so that one just missed goes to the back. */
export const unsolved = (book: Notebook) =>
  notesOf(book, "mistake")
    .filter(puzzleOf)
    .sort((a, b) => a.revision - b.revision);

export async function noteTry(whose: string, note: NoteOf<"mistake">, right: boolean) {
  await write(whose, [
    right ? { ...note, revision: SOLVED, puzzle: null } : { ...note, revision: note.revision + 1 },
  ]);
  void catchUp();
}

/** A game that came from a device is noted under its table there, wherever it is reviewed. */
const notedAs = ({ id }: NoteOf<"game">) => id.split(":")[1];
const reviewId = (game: NoteOf<"game">) => `review:${notedAs(game)}:${game.seat}`;

async function notesOnReview(game: NoteOf<"game">, review: Review, book: Notebook) {
  const { table, seat, at } = game;
  const { accuracy = null, kinds = [], costliest = [], further = [] } = review.players[seat] ?? {};
  const notes: Note[] = [
    { type: "review", id: reviewId(game), revision: REVIEWED, at, table, accuracy, kinds },
  ];
  const idOf = ({ round, step }: Schemas["SlipReport"]) => `mistake:${notedAs(game)}:${round}:${step}`;
  const waiting = unsolved(book).map(({ id }) => id);
  const clear = costliest.filter(({ played }) => played.cause?.kind !== "close_call");
  // A game that is reviewed again adds no position, and gives those that wait its new words and figures.
  const slips = book.notes[reviewId(game)]
    ? [...costliest, ...further].filter((slip) => waiting.includes(idOf(slip)))
    : clear.slice(0, Math.max(MOST_WAITING - waiting.length, 0));
  for (const slip of slips) {
    const path = `${tablePath(table)}/position?round=${slip.round}&step=${slip.step}`;
    const position = await api<Schemas["Position"]>("GET", path);
    // Other people can have their names forgotten, which would never reach this copy.
    const players = position.players.map((player) => (player.bot ? player : { ...player, name: "" }));
    const puzzle = JSON.stringify({ position: { ...position, players }, slip });
    const id = idOf(slip);
    const revision = waiting.includes(id) ? (book.notes[id]?.revision ?? 0) + 1 : 0;
    notes.push({ type: "mistake", id, revision, at, puzzle });
  }
  return notes;
}

/** Reviews the latest games one by one while the page is open. Gives how many are left. */
export function useReviewing(whose: string, book: Notebook | null) {
  const [passed, pass] = useState<string[]>([]);
  const skipped = [...passed, ...elsewhere.use()];
  const waiting = (book ? notesOf(book, "game") : [])
    .slice(0, GAMES_REVIEWED)
    .filter((game) => !game.void && !skipped.includes(game.table))
    .filter((game) => (book?.notes[reviewId(game)]?.revision ?? -1) < REVIEWED);
  const [game] = waiting;

  async function review(game: NoteOf<"game">) {
    try {
      const { review } = await api<ReviewState>("GET", `${tablePath(game.table)}/review`);
      if (!review) return;
      await write(whose, await notesOnReview(game, review, notebookOf(whose)));
      void catchUp();
    } catch (error) {
      if ((error as ApiError).code === "unknown_table") elsewhere.set([game.table, ...elsewhere.get()]);
      pass((tables) => [...tables, game.table]);
    }
  }
  useAnswer(game ? [game.id] : null, async () => game && review(game), ASK_EVERY_MS);
  return waiting.length;
}
