/** A position while it is being entered, which may still be incomplete or impossible. */
import * as v from "valibot";
import { HAND, MOST_PLAYERS } from "../../components/cards/hand";
import { CHOSEN_RULES } from "../../device/houseRules";
import { between, STRINGS } from "../../device/shapes";
import type { Board } from "../../transport/board";
import { useBoardText } from "./text";

export const ENTRY = v.object({
  /** The position that is being changed. Its history is kept for as long as it fits. */
  from: v.string(),
  hand: STRINGS,
  /** The face-up card, if there is one, and the discards beneath it. */
  top: STRINGS,
  seen: STRINGS,
  players: between(2, MOST_PLAYERS),
  /** By seat. Those beyond `players` are kept, in case the number goes up again. */
  took: v.array(STRINGS),
  totals: STRINGS,
  rules: CHOSEN_RULES,
});
export type Entry = v.InferOutput<typeof ENTRY>;

const bySeat = <T>(given: T[], none: T) =>
  Array.from({ length: MOST_PLAYERS }, (_, seat) => given[seat] ?? none);

export const blankEntry = (rules: Entry["rules"]): Entry => ({
  ...{ from: "", hand: [], top: [], seen: [], players: 2 },
  ...{ took: bySeat([], []), totals: bySeat([], ""), rules },
});

export function entryOf({ position, pile, took, table }: Board): Entry {
  // After the draw, no card is there to be taken.
  const beneath = table.hand.length > HAND ? pile.length : pile.length - 1;
  return {
    from: position,
    hand: table.hand,
    top: pile.slice(beneath),
    seen: pile.slice(0, beneath),
    players: table.scores.length,
    took: bySeat([[], ...took], []),
    totals: bySeat(
      table.scores.map((total) => (total ? String(total) : "")),
      "",
    ),
    rules: table.rules,
  };
}

export const seatsOf = ({ players }: Entry) => [...Array(players).keys()];

/** Whether more has been said than the hand and the face-up card. */
export const isDetailed = (entry: Entry) =>
  entry.seen.length > 0 ||
  entry.players > 2 ||
  seatsOf(entry).some((seat) => entry.totals[seat] || entry.took[seat]?.length);

/** What a host is asked to set up. It throws what only this form can get wrong. */
export function partsOf(entry: Entry) {
  const t = useBoardText.now();
  const { from, hand, top, seen, players, took, rules } = entry;
  // Otherwise the last card seen would be taken for the one that lies face up.
  if (hand.length === HAND && seen.length && !top.length) throw new Error(t.noTop);
  const totals = entry.totals.slice(0, players).map(Number);
  if (!totals.every(Number.isSafeInteger)) throw new Error(t.badTotal);
  return {
    position: from,
    hand: hand.join(" "),
    pile: [...seen, ...top].join(" "),
    took: took.slice(1, players).map((cards) => cards.join(" ")),
    totals,
    rules,
  };
}

const PART_OF_A_POSITION =
  /[?&]p=|\b(pile|discards|pozo|took\d?|tom[oó]\d?|totals|totales|puntos|rules|reglas)(?!\p{L})/iu;

/** Whether some words are a whole position, or its link, rather than cards. */
export const isPosition = (typed: string) => PART_OF_A_POSITION.test(typed);
