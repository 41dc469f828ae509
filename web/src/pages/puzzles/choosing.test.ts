import { expect, test } from "vitest";
import { EMPTY, type Notebook, withOwn } from "../../device/notebook";
import { type BankPuzzle, THEMES } from "../../transport/puzzleBank";
import { levelOf, nextPuzzle } from "./choosing";

const BANK = Array.from({ length: 200 }, (_, number) => ({
  id: `${number}`,
  theme: THEMES[number % 5],
  difficulty: 1 + (number % 4),
})) as BankPuzzle[];

function seeded(seed: number) {
  return () => {
    seed = (seed * 16807) % 2147483647;
    return seed / 2147483647;
  };
}

function solve(puzzles: BankPuzzle[], count: number, gets: (puzzle: BankPuzzle) => boolean, from = EMPTY) {
  const [random, dealt] = [seeded(7), [] as BankPuzzle[]];
  let book = from;
  for (let at = 0; at < count; at++) {
    const puzzle = nextPuzzle(puzzles, book, dealt.at(-1), random) as BankPuzzle;
    const [id, { difficulty }] = [`puzzle:${puzzle.id}`, puzzle];
    const first = { type: "puzzle", id, revision: -1, at, difficulty, right: gets(puzzle) } as const;
    const note = book.notes[id] ?? first;
    book = withOwn(book, [{ ...note, revision: note.revision + 1 }]);
    dealt.push(puzzle);
  }
  return { book, dealt, difficulties: dealt.map(({ difficulty }) => difficulty) };
}

test("a newcomer begins with an easy one, and stays there while they miss", () => {
  expect(new Set(solve(BANK, 20, () => false).difficulties)).toEqual(new Set([1]));
});

test("whoever gets them all right is soon given the hardest", () => {
  const { difficulties } = solve(BANK, 25, () => true);
  expect([difficulties[0], ...difficulties.slice(-5)]).toEqual([1, 4, 4, 4, 4, 4]);
});

test("the level settles between what is always solved and what never is", () => {
  const { book, difficulties } = solve(BANK, 60, ({ difficulty }) => difficulty <= 2);
  expect(Math.floor(levelOf(book))).toBe(2);
  expect(difficulties).toContain(3);
  expect(difficulties).not.toContain(4);
});

test("someone who has beaten the master does not begin with the easy ones", () => {
  const rivals = [0, 1, 0, 0, 0, 1].map((won) => ({ won }));
  expect(solve(BANK, 1, () => true, { ...EMPTY, progress: { rivals } } as Notebook).difficulties).toEqual([
    3,
  ]);
});

test("none comes again until all have been tried, and then the missed ones come first", () => {
  const missed = ({ id }: BankPuzzle) => ["3", "8"].includes(id);
  const { dealt } = solve(BANK.slice(0, 30), 60, (puzzle) => !missed(puzzle));
  for (const lap of [dealt.slice(0, 30), dealt.slice(30)]) expect(new Set(lap).size).toBe(30);
  expect(dealt.slice(30, 33).filter(missed)).toHaveLength(2);
});

test("a theme does not come twice running", () => {
  const { dealt } = solve(BANK, 30, () => false);
  expect(dealt.filter(({ theme }, index) => theme === dealt[index - 1]?.theme)).toEqual([]);
});
