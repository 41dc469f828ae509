import { useCoachText } from "../../components/coach/text";
import { Select } from "../../components/controls/fields";
import { useTableText } from "../../components/table/text";
import type { Review } from "../../transport/types";
import { byCost, type Mark } from "./places";
import { noSlips } from "./reading";
import { GradeTag } from "./Slip";
import { useReviewText } from "./text";

interface Props {
  review: Review;
  labels: string[];
  seat: number;
  /** That seat's. */
  marks: Mark[];
  onSeat(seat: number): void;
  onGo(mark: Mark): void;
}

/** One player's costliest slips, numbered as on the graph. */
export function Costliest({ review, labels, seat, marks, onSeat, onGo }: Props) {
  const t = useReviewText();
  const { kinds } = useCoachText();
  const { round } = useTableText();
  return (
    <section class="paper stack tight costliest">
      <h2>{t.costliest}</h2>
      <Select
        label={t.player}
        value={seat}
        options={labels.map((name, seat) => [seat, name])}
        onChange={onSeat}
      />
      {marks.length === 0 && <p>{noSlips(review, seat)}</p>}
      <ol class="plain-list stack tight">
        {byCost(marks)
          .slice(0, review.players[seat]?.costliest.length)
          .map((mark) => (
            <li key={mark.rank}>
              <button type="button" class="option" onClick={() => onGo(mark)}>
                <span class="rank">{mark.rank + 1}</span>{" "}
                <span>{mark.slip.played.cause && kinds[mark.slip.played.cause.kind]}</span>{" "}
                <span>
                  <GradeTag mark={mark} /> <span class="soft">{round(mark.round)}</span>
                </span>
              </button>
            </li>
          ))}
      </ol>
      <p class="soft">{t.method}</p>
    </section>
  );
}
