import { CardBack, deckInUse, Printed } from "../deck";
import { useCardText } from "./text";

interface Props {
  /** "7o", "J", or null for a card face down. */
  card: string | null;
  /** Hides it from screen readers, where a button or sentence already names it. */
  silent?: boolean;
  class?: string;
}

/** A card as wide as its parent. */
export function Card({ card, silent, class: extra = "" }: Props) {
  const t = useCardText();
  const deck = deckInUse.use();
  return (
    <span
      class={`card ${extra}`}
      role="img"
      aria-label={card ? t.name(card) : t.faceDown}
      aria-hidden={silent}
    >
      {card ? <Printed deck={deck} card={card} /> : <CardBack />}
    </span>
  );
}

/** Overlapping cards. The CSS variables `--card` (a width) and `--overlap` (0 to 1) size them. */
export function CardRow({ cards }: { cards: (string | null)[] }) {
  return (
    <span class="card-row">
      {cards.map((card, index) => (
        <Card key={index} card={card} />
      ))}
    </span>
  );
}
