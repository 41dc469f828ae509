import { CardIndex } from "../../components/cards/CardIndex";

/** Any number of cards, each as small as a word. */
export function Indices({ cards }: { cards: string[] }) {
  return (
    <span class="indices">
      {cards.map((card, index) => (
        <CardIndex key={index} card={card} />
      ))}
    </span>
  );
}
