import { Card } from "../cards/Card";

/** A few small cards that are not in the hand, after the words that say what they are. */
export function Aside({ label, cards }: { label: string; cards: string[] }) {
  return cards.length ? (
    <div class="row cards-aside">
      <span>{label}</span>
      {cards.map((card, index) => (
        <Card key={index} card={card} />
      ))}
    </div>
  ) : null;
}
