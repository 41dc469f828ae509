/** The bank's puzzles in the notebook. */
import type { Notebook, NoteOf } from "../../device/notebook";
import type { BankPuzzle } from "../puzzleBank";
import { catchUp, notebookOf, write } from "./notebook";

const noteId = ({ id }: BankPuzzle) => `puzzle:${id}`;

export const noteOn = (book: Notebook, puzzle: BankPuzzle) =>
  book.notes[noteId(puzzle)] as NoteOf<"puzzle"> | undefined;

/** The first result stands, so neither a reload nor a link mends a miss. */
export async function noteGo(whose: string, puzzle: BankPuzzle, right: boolean) {
  const [was, { difficulty }] = [noteOn(notebookOf(whose), puzzle), puzzle];
  await write(whose, [
    was
      ? { ...was, revision: was.revision + 1 }
      : { type: "puzzle", id: noteId(puzzle), revision: 0, at: Date.now() / 1000, difficulty, right },
  ]);
  void catchUp();
}
