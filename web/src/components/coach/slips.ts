import type { Schemas } from "../../transport/types";

export type SlipReport = Schemas["SlipReport"];
export type Option = SlipReport["played"];

const MOST_SHOWN = 6;

/** Of the cards that an option's reason speaks of, those that are neither in the hand nor with a rival. */
export function cardsElsewhere(slip: SlipReport, { cause, move }: Option) {
  const faceUp = move.includes(" ") ? [] : [slip.top_discard];
  const shown = [...slip.groups.flat(), ...slip.loose, ...slip.known.flat(), ...faceUp];
  const cards = (cause?.cards ?? []).filter((card) => !shown.includes(card));
  return cards.length > MOST_SHOWN ? [] : cards;
}
