import { Card } from "../../components/cards/Card";
import { Button } from "../../components/controls/Button";
import { useMoveName } from "../../components/table/Narrator";
import { useTableText } from "../../components/table/text";
import { language } from "../../device/settings";
import type { Schemas } from "../../transport/types";
import { replayLink } from "./finished";
import { GroupedHand } from "./GroupedHand";
import { useHindsightText, usePercent } from "./text";

export type SlipReport = Schemas["SlipReport"];

/** A costly decision: the cards, what was played, and the better move. */
export function Slip({ table, slip, onTry }: { table: string; slip: SlipReport; onTry(): void }) {
  const t = useHindsightText();
  const { round, pile } = useTableText();
  const named = useMoveName();
  const percent = usePercent();
  const { played, top_discard: top } = slip;
  const grade = played.grade ?? "inaccuracy";
  return (
    <li class="slip">
      <h3>
        {round(slip.round)}{" "}
        <span class="grade" data-grade={grade}>
          {t.grades[grade]} {percent(-played.loss, 1)}
        </span>
      </h3>
      <div class="slip-cards">
        <GroupedHand piles={[...slip.groups, slip.loose]} />
        {!played.move.includes(" ") && top && (
          <figure>
            <Card card={top} />
            <figcaption>{pile}</figcaption>
          </figure>
        )}
      </div>
      <p>{t.played(named(played.move, top))}</p>
      <p>
        <b>{t.better(named(slip.better, top))}</b> {slip.reason[language.use()]}
      </p>
      <div class="row fill">
        <Button look="primary" icon="undo" onClick={onTry}>
          {t.tryAgain}
        </Button>
        <a class="button" href={replayLink(table, slip)}>
          {t.seeIt}
        </a>
      </div>
    </li>
  );
}
