import { Card } from "../cards/Card";
import { handInWords } from "../ear/hands";

interface Props {
  groups: string[][];
  loose: string[];
  /** These stand out. */
  marked?: string[];
  faceDown?: boolean;
}

/** Groups side by side, then the loose cards, as large as the width allows. It is heard as one sentence. */
export function GroupedHand({ groups, loose, marked = [], faceDown }: Props) {
  const piles = faceDown ? [[...groups.flat(), ...loose].map(() => null)] : [...groups, loose];
  const rows = piles.filter((cards) => cards.length);
  return (
    <div class="grouped-hand" style={{ "--rows": rows.length, "--cards": rows.flat().length }}>
      {!faceDown && <span class="unseen">{handInWords(groups, loose)}</span>}
      {rows.map((cards, index) => (
        <span key={index} class="card-row">
          {cards.map((card, place) => (
            <Card key={place} card={card} silent class={marked.includes(card ?? "") ? "marked" : ""} />
          ))}
        </span>
      ))}
    </div>
  );
}
