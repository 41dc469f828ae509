import "./review.css";
import { useEffect, useState } from "preact/hooks";
import { links } from "../../addresses";
import { Button } from "../../components/controls/Button";
import { useDismiss } from "../../components/controls/dismiss";
import { Problem, Select } from "../../components/controls/fields";
import { Icon } from "../../components/controls/Icon";
import { Page } from "../../components/controls/Page";
import { isOnDevice } from "../../transport/pocket/rooms";
import { api } from "../../transport/request";
import { tablePath } from "../../transport/tables";
import type { ApiError } from "../../transport/transport";
import type { Schemas, TableView } from "../../transport/types";
import { Accounts } from "./Accounts";
import { Chances } from "./Chances";
import { Finished } from "./finished";
import { QuickReviewNote } from "./QuickReviewNote";
import { Slip, type SlipReport } from "./Slip";
import { TryAgain } from "./TryAgain";
import { useHindsightText } from "./text";

export default function ReviewPage({ id }: { id: string }) {
  return (
    <Finished key={id} id={id}>
      {(view) => <Review view={view} />}
    </Finished>
  );
}

const ASK_EVERY_MS = 600;

function useReview(table: string) {
  const [state, setState] = useState<Schemas["ReviewState"]>({ progress: 0, queued: false, review: null });
  const [error, setError] = useState<ApiError | null>(null);
  useEffect(() => {
    if (state.review || error) return;
    const ask = () => api<typeof state>("GET", `${tablePath(table)}/review`, { resend: true });
    const timer = setTimeout(
      () => ask().then(setState, setError),
      state.progress || state.queued ? ASK_EVERY_MS : 250,
    );
    return () => clearTimeout(timer);
  }, [state, error]);
  return { ...state, error, retry: () => setError(null) };
}

function Review({ view }: { view: TableView }) {
  const t = useHindsightText();
  const { review, progress, queued, error, retry } = useReview(view.table);
  const firstPerson = view.players.findIndex(({ bot }) => !bot);
  const [seat, setSeat] = useState(view.seat ?? Math.max(firstPerson, 0));
  const [trying, tryAgain] = useState<SlipReport | null>(null);
  const names = view.players.map(({ name }) => name);
  const slips = review?.players[seat]?.costliest ?? [];

  useDismiss(() => tryAgain(null), !!trying);

  if (trying) return <TryAgain view={view} seat={seat} slip={trying} onLeave={() => tryAgain(null)} />;
  return (
    <Page title={t.review} wide={!!review}>
      {isOnDevice(view.table) && <QuickReviewNote view={view} />}
      {review ? (
        <div class="review" data-crowded={names.length > 2}>
          <section class="paper stack tight">
            <h2>{t.chances}</h2>
            <Chances table={view.table} points={review.chances} names={names} seat={seat} slips={slips} />
          </section>
          <section class="paper stack tight luck-and-skill">
            <h2>{t.luckAndSkill}</h2>
            <Accounts players={review.players} />
          </section>
          <section class="paper stack costliest">
            <div class="slips-head">
              <h2>{t.costliest}</h2>
              <Select
                label={t.player}
                value={seat}
                options={names.map((name, seat) => [seat, name])}
                onChange={setSeat}
              />
            </div>
            {slips.length === 0 && <p>{t.faultless}</p>}
            <ol class="slips plain-list">
              {slips.map((slip) => (
                <Slip
                  key={`${slip.round}/${slip.step}`}
                  table={view.table}
                  slip={slip}
                  onTry={() => tryAgain(slip)}
                />
              ))}
            </ol>
            <p class="soft">{t.method}</p>
          </section>
        </div>
      ) : (
        <div class="paper stack centered">
          {error ? (
            <>
              <Problem>{error.message}</Problem>
              <Button onClick={retry}>{t.retry}</Button>
            </>
          ) : (
            <>
              <p role="status">{queued ? t.queued : t.working}</p>
              <progress key={!progress} aria-label={t.review} {...(progress ? { value: progress } : {})} />
            </>
          )}
        </div>
      )}
      <div class="row fill">
        <a class="button" href={links.replay(view.table)}>
          <Icon name="eye" />
          {t.toReplay}
        </a>
        <a class="button" href={links.table(view.table)}>
          <Icon name="deck" />
          {t.toTable}
        </a>
      </div>
    </Page>
  );
}
