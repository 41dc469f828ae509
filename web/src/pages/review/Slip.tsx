import { Card } from "../../components/cards/Card";
import { Aside } from "../../components/coach/Aside";
import { GroupedHand } from "../../components/coach/GroupedHand";
import { cardsElsewhere, type SlipReport } from "../../components/coach/slips";
import { useCoachText } from "../../components/coach/text";
import { Button, LinkButton } from "../../components/controls/Button";
import { useMoveName } from "../../components/table/narration";
import { useTableText } from "../../components/table/text";
import { useTold } from "../../i18n";
import { replayLink } from "./finished";
import { useReviewText } from "./text";

export const slipKey = ({ round, step }: SlipReport) => `${round}-${step}`;

interface Props {
  table: string;
  names: string[];
  slip: SlipReport;
  /** Called before it is left, for the position or the replay. */
  onVisit(): void;
  onTry(): void;
}

/** A costly decision: the cards, what was wrong with the move, and what the better one gains. */
export function Slip({ table, names, slip, onVisit, onTry }: Props) {
  const t = useReviewText();
  const coach = useCoachText();
  const { round, pile } = useTableText();
  const named = useMoveName();
  const told = useTold();
  const { played, top_discard: top } = slip;
  const { cause } = played;
  const grade = played.grade ?? "inaccuracy";
  return (
    <li class="slip" data-slip={slipKey(slip)} onClickCapture={onVisit}>
      <h3>{cause && coach.kinds[cause.kind]}</h3>
      <p class="slip-when">
        <span class="tag grade" data-grade={grade}>
          {t.grades[grade]}
        </span>{" "}
        <span class="soft">
          {round(slip.round)} · {t.cost(played.loss)}
        </span>
      </p>
      <div class="slip-cards">
        <GroupedHand groups={slip.groups} loose={slip.loose} marked={cause?.cards} />
        {!played.move.includes(" ") && top && (
          <figure>
            <Card card={top} />
            <figcaption>{pile}</figcaption>
          </figure>
        )}
      </div>
      {slip.known.map((cards, seat) => (
        <Aside key={seat} label={t.took(names[seat] ?? "")} cards={cards} />
      ))}
      <Aside label={coach.elsewhere(cause?.kind)} cards={cardsElsewhere(slip, played)} />
      <p>
        <b>{t.played(named(played.move, top))}</b> {told(cause?.fault)}
      </p>
      <p>
        <b>{coach.better(named(slip.better, top))}</b> {told(slip.reason)}
      </p>
      <div class="row fill">
        <Button look="primary" icon="undo" onClick={onTry}>
          {coach.tryAgain}
        </Button>
        <LinkButton href={replayLink(table, slip)}>{t.seeIt}</LinkButton>
      </div>
    </li>
  );
}
