import "./hands.css";
import { CardRow } from "../../components/cards/Card";

/** Groups side by side, then the loose cards, as large as the width allows. */
export function GroupedHand({ piles }: { piles: (string | null)[][] }) {
  const rows = piles.filter((cards) => cards.length);
  return (
    <div class="grouped-hand" style={{ "--rows": rows.length, "--cards": rows.flat().length }}>
      {rows.map((cards, index) => (
        <CardRow key={index} cards={cards} />
      ))}
    </div>
  );
}
