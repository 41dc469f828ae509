import { CardIndex } from "../../components/cards/CardIndex";
import { useCardText } from "../../components/cards/text";
import { totals } from "../../components/table/readings";
import { listed } from "../../i18n";
import type { Schemas } from "../../transport/types";
import { usePuzzlesText } from "./text";

/** What a player at the table would remember, and an answer may rest on. */
export function useSeen({ pile, took, table }: Schemas["Board"]) {
  const [t, { the }] = [usePuzzlesText(), useCardText()];
  // The face-up card is not gone while it can be taken.
  const gone = table.drawn ? pile : pile.slice(0, -1);
  const rows = Object.entries({ [t.taken]: took.flat(), [t.gone]: gone }).filter(([, cards]) => cards.length);
  // The reading of the piles, which is left out after a draw, has what the rival took.
  const unsaid = rows.filter(([label]) => table.drawn || label === t.gone);
  return {
    shown: rows.length > 0 && (
      <div class="seen">
        {rows.map(([label, cards]) => (
          <p key={label}>
            <span>{label}</span>
            {cards.map((card, index) => (
              <CardIndex key={index} card={card} />
            ))}
          </p>
        ))}
      </div>
    ),
    said: [...unsaid.map(([label, cards]) => `${label} ${listed(cards.map(the))}.`), totals(table)].join(" "),
  };
}
