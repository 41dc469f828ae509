import { Button } from "../../components/controls/Button";
import { Problem } from "../../components/controls/fields";
import { nameUnlessOwn } from "../../components/table/position";
import type { TableView } from "../../transport/types";
import type { useReview } from "./finished";
import { noSlips, verdict } from "./reading";
import { useReviewText } from "./text";

interface Props {
  view: TableView;
  names: string[];
  state: ReturnType<typeof useReview>;
  seat: number;
  /** Whether its button is the next thing to do. */
  leads: boolean;
  /** Leads to that seat's costliest slip, if it has any. */
  onCostliest?(): void;
}

/** Who played best, and the way to the costliest slip; until then, how the review is getting on. */
export function Verdict({ view, names, state, seat, leads, onCostliest }: Props) {
  const t = useReviewText();
  const { review, progress, queued, error, retry } = state;
  const absent = names.filter((_, seat) => view.players[seat]?.absent);
  return (
    <section class="paper stack tight summing-up">
      {view.void && <p class="note">{t.void}.</p>}
      {absent.length > 0 && <p class="note">{t.absent(absent)}</p>}
      {review ? (
        <>
          <p class="verdict-reason">{verdict(view, review)}</p>
          {onCostliest ? (
            <Button look={leads ? "primary" : undefined} icon="bulb" onClick={onCostliest}>
              {t.toCostliest(nameUnlessOwn(view, seat))}
            </Button>
          ) : (
            <p>
              {seat !== view.seat && `${names[seat]}: `}
              {noSlips(review, seat)}
            </p>
          )}
        </>
      ) : error ? (
        <>
          <Problem>{error.message}</Problem>
          <Button onClick={retry}>{t.retry}</Button>
        </>
      ) : (
        <>
          <p>
            {queued ? t.queued : t.working} <span class="soft">{t.meanwhile}</span>
          </p>
          <progress key={!progress} aria-label={t.review} {...(progress ? { value: progress } : {})} />
        </>
      )}
    </section>
  );
}
