/** The answers to what a player may ask of the table. They tell no more than the screen shows. */
import { singleKeys, speaksCards } from "../../device/settings";
import { listed, signed } from "../../i18n";
import { useCardText } from "../cards/text";
import { handInWords } from "../ear/hands";
import { useScoreText } from "../score/text";
import { useKeysText } from "./keysText";
import { turnInWords, turnsOf } from "./narration";
import { useNarrationText } from "./narrationText";
import type { Held } from "./order";
import { nameAt, nameUnlessOwn, ownCards, type Position } from "./position";
import { useTableText } from "./text";

const the = (card: string) => useCardText.now().the(card);

/** Whether the voice must keep this player's cards to itself, until it is asked for them. */
export const isOverheard = ({ shared, players, seat: own }: Position) =>
  shared || (!speaksCards.get() && players.some(({ bot, out }, seat) => !bot && !out && seat !== own));

/** Of two twins, one may be in a group and the other loose. */
function without(cards: string[], taken: string[]) {
  const left = [...cards];
  for (const card of taken) left.splice(left.indexOf(card), 1);
  return left;
}

/** `order` is how the cards lie. */
export function ownHand(position: Position, order: string[]) {
  const { hand, groups } = ownCards(position);
  const table = useTableText.now();
  if (!hand.length) return position.seat === null ? table.watching : table.youAreOut;
  const loose = without(hand, groups.flat()).sort((a, b) => order.indexOf(a) - order.indexOf(b));
  return handInWords(groups, loose, position.result ? undefined : position.points);
}

/** The cards as they lie while a move waits. What they are worth is for the host to say. */
export function handAhead(cards: Held[]) {
  const inGroup = (number: number) =>
    cards.filter(({ card, group }) => card && group === number).map(({ card }) => card);
  const numbers = [...new Set(cards.map(({ group }) => group))].filter(Boolean);
  // What is left of a group that the thrown card has broken is loose.
  const [whole, broken] = [true, false].map((kept) =>
    numbers.map(inGroup).filter(({ length }) => length > 2 === kept),
  ) as [string[][], string[][]];
  const known = handInWords(whole, [...broken.flat(), ...inGroup(0)]);
  return cards.every(({ card }) => card) ? known : `${known} ${useKeysText.now().unknownCard}`;
}

/** Whom a round that has ended waits for, and to do what. */
export function awaitedAtEnd(position: Position, moves: string[]) {
  const t = useKeysText.now();
  const withKeys = (words: string, keys: string) => (singleKeys.get() ? `${words} ${keys}` : words);
  if (moves.includes("reenter")) return withKeys(t.toDecide, t.decidingKeys);
  const [deciding] = position.offers ?? [];
  if (deciding !== undefined) return t.deciding(nameAt(position, deciding));
  if (moves.includes("next")) return withKeys(t.toGoOn, t.goingOnKey);
  const people = (position.waiting ?? []).filter(
    (seat) => !position.players[seat]?.bot && !position.players[seat]?.stand_in,
  );
  return people.length ? t.awaited(listed(people.map((seat) => nameAt(position, seat)))) : "";
}

export function piles(position: Position) {
  const t = useKeysText.now();
  const { top_discard: top, stock_size, players } = position;
  const known = players.flatMap(({ known, out }, seat) =>
    known?.length && !out && seat !== position.seat
      ? t.holds(nameAt(position, seat), listed(known.map(the)))
      : [],
  );
  return [top ? useNarrationText.now().onPile(the(top)) : t.emptyPile, t.stock(stock_size), ...known].join(
    " ",
  );
}

/** Once round the table, as they were played. */
export function lastTurns(position: Position) {
  const turns = turnsOf(position.history).slice(-position.players.filter(({ out }) => !out).length - 1);
  return turns.map((steps) => turnInWords(position, steps)).join(" ");
}

/** The viewer's total, and then the others' from the best. */
export function totals(position: Position) {
  const [t, { out }] = [useNarrationText.now(), useScoreText.now()];
  const { players, scores, seat: own } = position;
  const rank = (seat: number) =>
    seat === own ? -Infinity : (scores[seat] ?? 0) + (players[seat]?.out ? 1e6 : 0);
  const sentences = [...players.keys()]
    .sort((a, b) => rank(a) - rank(b))
    .map((seat) => {
      const name = nameUnlessOwn(position, seat);
      const total = t.totals(!name, signed(scores[seat] ?? 0));
      return t.sentence(
        name,
        players[seat]?.out && !position.offers?.includes(seat) ? `${total}: ${out}` : total,
      );
    });
  return [...sentences, useKeysText.now().limit(position.rules.limit)].join(" ");
}
