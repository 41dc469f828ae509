/** The lessons' cards. `bench/advice.py` checks each piece of advice, and `test_tips.py` the rest. */
import * as v from "valibot";
import { links } from "../../addresses";
import { listOf } from "../../device/shapes";
import { stored } from "../../device/store";
import { THEMES, type Theme } from "../../transport/puzzleBank";
import data from "./lessons.json";
import type { useTipsText } from "./text";

type Words = ReturnType<typeof useTipsText>;
export type Caption = keyof Words["captions"];

/** A piece of advice, and the position in which to try it. */
export interface Tip {
  advice: keyof Words["advice"];
  /** Commas part the cards that do not overlap. */
  shown: Partial<Record<Caption, string>>;
  position: string;
  /** The first is the one to name. */
  right: string[];
  /** The wrong moves that the advice warns of. */
  tempting: string[];
  /** What its sentences speak of, in their order. */
  cards: string[];
  numbers: number[];
}

export const LESSONS = data as Record<Theme, Tip[]>;

export const lessonsDone = stored("tipsDone", listOf(v.string()), []);

/** Each tip is two steps: it is read, and then tried. They count from 1, and the end follows the last. */
export const stepsOf = (theme: Theme) => 2 * LESSONS[theme].length;

export const stepIn = (theme: Theme, asked?: string) =>
  Math.min(Math.max(Math.trunc(Number(asked)) || 1, 1), stepsOf(theme) + 1);

export function lessonLink(theme: Theme, step = 1, answered = false) {
  const query = Object.entries({ tema: theme, paso: step > 1 && step, resuelto: answered && 1 });
  return links.tips(query.filter(([, value]) => value).map(([name, value]) => [name, `${value}`]));
}

/** The first that is not done, going round from `after`. */
export function nextLesson(done: string[], after?: Theme) {
  const from = after ? THEMES.indexOf(after) + 1 : 0;
  return [...THEMES.slice(from), ...THEMES.slice(0, from)].find(
    (theme) => theme !== after && !done.includes(theme),
  );
}
