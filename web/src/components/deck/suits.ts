import { BLUE_DARK, GREEN_DARK } from "./palette";

/** Oros, copas, espadas and bastos, as the last letter of a card's text. */
export type Suit = "o" | "c" | "e" | "b";

export const SUITS: readonly Suit[] = ["o", "c", "e", "b"];

/** The colour of each suit's numerals: all at least 4.5:1 against the paper. */
export const NUMERAL_INK: Record<Suit, string> = {
  o: "#9a5b00",
  c: "#bd1c1c",
  e: BLUE_DARK,
  b: GREEN_DARK,
};
