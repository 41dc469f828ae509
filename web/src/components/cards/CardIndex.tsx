import { useMemo } from "preact/hooks";
import { type Suit, SuitIcon } from "../deck";
import { PURPLE } from "../deck/palette";
import { NUMERAL_INK } from "../deck/suits";
import { rankOf, useCardText } from "./text";

/** A card's corner, as large as the words round it: where a whole card would be too small to read. */
export function CardIndex({ card, marked }: { card: string; marked?: boolean }) {
  const t = useCardText();
  const suit = card === "J" ? null : (card.slice(-1) as Suit);
  const mark = useMemo(() => suit && <SuitIcon suit={suit} />, [suit]);
  return (
    <span
      class="card-index"
      role="img"
      aria-label={t.name(card)}
      data-card={card}
      data-marked={marked}
      style={{ color: suit ? NUMERAL_INK[suit] : PURPLE }}
    >
      {suit ? rankOf(card) : "★"}
      {mark}
    </span>
  );
}
