import { Card } from "../cards/Card";

/** Groups side by side, then the loose cards, as large as the width allows. `marked` ones stand out. */
export function GroupedHand({ piles, marked = [] }: { piles: (string | null)[][]; marked?: string[] }) {
  const rows = piles.filter((cards) => cards.length);
  return (
    <div class="grouped-hand" style={{ "--rows": rows.length, "--cards": rows.flat().length }}>
      {rows.map((cards, index) => (
        <span key={index} class="card-row">
          {cards.map((card, place) => (
            <Card key={place} card={card} class={marked.includes(card ?? "") ? "marked" : ""} />
          ))}
        </span>
      ))}
    </div>
  );
}
