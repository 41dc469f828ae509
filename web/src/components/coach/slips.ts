import type { Schemas } from "../../transport/types";

export type SlipReport = Schemas["SlipReport"];
export type Option = SlipReport["played"];
type Cause = Schemas["CauseReport"];

/** A move as a puzzle judges it. One with a grade is wrong. */
export type Try = Pick<Option, "move" | "grade"> & {
  cause?: Pick<Cause, "fault" | "cards"> & Partial<Cause>;
};

/** What a puzzle needs of a slip. One that nobody has played has no `played`. */
export type Question = Pick<
  SlipReport,
  "groups" | "loose" | "known" | "top_discard" | "better" | "reason"
> & {
  options: Try[];
  played?: Try;
};

const MOST_SHOWN = 6;

/** Of the cards that an option's reason speaks of, those that are neither in the hand nor with a rival. */
export function cardsElsewhere(slip: Question, { cause, move }: Try) {
  const faceUp = move.includes(" ") ? [] : [slip.top_discard];
  const shown = [...slip.groups.flat(), ...slip.loose, ...slip.known.flat(), ...faceUp];
  const cards = (cause?.cards ?? []).filter((card) => !shown.includes(card));
  return cards.length > MOST_SHOWN ? [] : cards;
}
