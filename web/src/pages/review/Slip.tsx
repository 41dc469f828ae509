import type { ComponentChildren } from "preact";
import { Card } from "../../components/cards/Card";
import { Aside } from "../../components/coach/Aside";
import { GroupedHand } from "../../components/coach/GroupedHand";
import { cardsElsewhere } from "../../components/coach/slips";
import { useCoachText } from "../../components/coach/text";
import { useMoveName } from "../../components/table/narration";
import { useTableText } from "../../components/table/text";
import { useTold } from "../../i18n";
import { gradeOf, type Mark } from "./places";
import { useReviewText } from "./text";

export function GradeTag({ mark }: { mark: Mark }) {
  return (
    <span class="tag grade" data-grade={gradeOf(mark)}>
      {useReviewText().grades[gradeOf(mark)]}
    </span>
  );
}

interface Props {
  mark: Mark;
  names: string[];
  /** It is the reader's. Reasons say "you" whoever made it. */
  own: boolean;
  /** What can be done with it. */
  children: ComponentChildren;
}

/** A costly decision: the cards as they were, what was wrong with the move, and what the better one gains. */
export function Slip({ mark, names, own, children }: Props) {
  const t = useReviewText();
  const coach = useCoachText();
  const { pile } = useTableText();
  const named = useMoveName();
  const told = useTold();
  const { slip } = mark;
  const { played, top_discard: top } = slip;
  const { cause } = played;
  return (
    <article class="paper slip">
      <header>
        <h3>{cause && coach.kinds[cause.kind]}</h3>
        <p>
          <GradeTag mark={mark} /> <span class="soft">{t.cost(played.loss)}</span>
        </p>
      </header>
      <div class="slip-seen">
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
      </div>
      <div class="slip-why">
        <p>
          <b>{t.played(named(played.move, top))}</b> {!own && <i>{t.inTheirPlace} </i>}
          {told(cause?.fault)}
        </p>
        <p>
          <b>{coach.better(named(slip.better, top))}</b> {told(slip.reason)}
        </p>
      </div>
      <div class="row fill">{children}</div>
    </article>
  );
}
