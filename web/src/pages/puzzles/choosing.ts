/** A solver's level, on the scale of the puzzles' difficulties, and the puzzle that suits it. */
import { type Notebook, notesOf } from "../../device/notebook";
import { noteOn } from "../../transport/progress/solving";
import type { BankPuzzle } from "../../transport/puzzleBank";

export const [EASIEST, HARDEST] = [1, 4];

/** At their own level a solver is expected to get this share right. */
const EXPECTED = 0.7;
/** The most that one result moves the level. */
const STEP = 0.6;
const STEP_OF_A_RUNG = 0.4;

/** It starts from the strongest rung beaten, and then moves as an Elo rating does. */
export function levelOf(book: Notebook) {
  const beaten = (book.progress?.rivals ?? []).map(({ won }) => won > 0).lastIndexOf(true);
  return notesOf(book, "puzzle").reduceRight(
    (level, { difficulty, right }) => {
      const odds = (EXPECTED / (1 - EXPECTED)) * Math.exp(level - difficulty);
      const moved = level + STEP * (Number(right) - odds / (1 + odds));
      return Math.min(Math.max(moved, EASIEST), HARDEST);
    },
    EASIEST + STEP_OF_A_RUNG * Math.max(beaten, 0),
  );
}

/**
 * One not yet tried, of a difficulty beside the level and, where there is a choice, of another theme than the
 * `last`. When all have been tried they come round again, the missed ones first.
 */
export function nextPuzzle(puzzles: BankPuzzle[], book: Notebook, last?: BankPuzzle, random = Math.random) {
  // A level of 1.25 gets one puzzle in four from the second difficulty.
  const wanted = Math.floor(levelOf(book) + random());
  const costs = [
    (puzzle: BankPuzzle) => Number(puzzle.id === last?.id),
    (puzzle: BankPuzzle) => {
      const note = noteOn(book, puzzle);
      return note ? 1 + 2 * note.revision + Number(note.right) : 0;
    },
    (puzzle: BankPuzzle) => Math.abs(puzzle.difficulty - wanted),
    (puzzle: BankPuzzle) => Number(puzzle.theme === last?.theme),
  ];
  const best = costs.reduce((left, cost) => {
    const least = Math.min(...left.map(cost));
    return left.filter((puzzle) => cost(puzzle) === least);
  }, puzzles);
  return best[Math.floor(random() * best.length)];
}
