import "./review.css";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { links } from "../../addresses";
import type { SlipReport } from "../../components/coach/slips";
import { Button } from "../../components/controls/Button";
import { useDismiss } from "../../components/controls/dismiss";
import { Problem, Select } from "../../components/controls/fields";
import { Icon } from "../../components/controls/Icon";
import { Page } from "../../components/controls/Page";
import { ShareButton } from "../../components/controls/ShareButton";
import { toldApart } from "../../components/score/names";
import { useTableText } from "../../components/table/text";
import { rewriteAddress } from "../../navigation";
import { isOnDevice } from "../../transport/pocket/rooms";
import { api } from "../../transport/request";
import { tablePath } from "../../transport/tables";
import type { ApiError } from "../../transport/transport";
import type { Schemas, TableView } from "../../transport/types";
import { Accounts } from "./Accounts";
import { Chances } from "./Chances";
import { Finished } from "./finished";
import { QuickReviewNote } from "./QuickReviewNote";
import { Slip, slipKey } from "./Slip";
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

const ASK_AGAIN_MS = 3000;
/** The last finished review, so that Back finds the page whole. */
let kept: [table: string, state: Schemas["ReviewState"]] | undefined;

function useReview(table: string) {
  const [state, setState] = useState(
    kept?.[0] === table ? kept[1] : { progress: 0, queued: false, review: null },
  );
  const [error, setError] = useState<ApiError | null>(null);
  useEffect(() => {
    if (state.review) kept = [table, state];
    if (state.review || (error && !error.passing)) return;
    const ask = () =>
      api<typeof state>("GET", `${tablePath(table)}/review`, { resend: true }).then((next) => {
        setError(null);
        setState(next);
      }, setError);
    const timer = setTimeout(ask, error ? ASK_AGAIN_MS : state.progress || state.queued ? ASK_EVERY_MS : 250);
    return () => clearTimeout(timer);
  }, [state, error]);
  return { ...state, error, retry: () => setError(null) };
}

function Review({ view }: { view: TableView }) {
  const t = useHindsightText();
  const { query } = useLocation();
  const { review, progress, queued, error, retry } = useReview(view.table);
  const firstPerson = view.players.findIndex(({ bot }) => !bot);
  const asked = view.players[Number(query.seat ?? -1)] && Number(query.seat);
  const [seat, setSeat] = useState(asked ?? view.seat ?? Math.max(firstPerson, 0));
  /** The slip that the reader was last at. */
  const [place, setPlace] = useState(query.slip);
  const [trying, tryAgain] = useState<SlipReport | null>(null);
  const [unfolded, unfold] = useState(false);
  const names = toldApart(view.players.map(({ name }) => name));
  const { you } = useTableText();
  const labels = names.map((name, seat) => (seat === view.seat ? you : name));
  const player = review?.players[seat];
  const further = player?.further ?? [];
  const showsAll = unfolded || further.some((slip) => slipKey(slip) === place);
  const slips = [...(player?.costliest ?? []), ...(showsAll ? further : [])];

  const linkTo = (seat: number, slip?: string) =>
    links.review(view.table, Object.entries({ seat: `${seat}`, ...(slip && { slip }) }));
  // At once, since the same tap may be leaving the page.
  function moveTo(seat: number, slip?: string) {
    setSeat(seat);
    setPlace(slip);
    unfold(showsAll);
    rewriteAddress(linkTo(seat, slip));
  }
  useEffect(() => {
    if (trying || !place) return;
    const slip = document.querySelector(`[data-slip="${CSS.escape(place)}"]`);
    slip?.querySelector("button")?.focus({ preventScroll: true });
    slip?.scrollIntoView({ block: "center" });
  }, [!review, !trying]);
  useDismiss(() => tryAgain(null), !!trying);

  if (trying) return <TryAgain table={view.table} slip={trying} onLeave={() => tryAgain(null)} />;
  return (
    <Page title={t.review} wide={!!review}>
      {isOnDevice(view.table) && <QuickReviewNote view={view} />}
      {review ? (
        <div class="review" data-crowded={names.length > 2}>
          <section class="paper stack tight">
            <h2>{t.chances}</h2>
            <Chances
              table={view.table}
              points={review.chances}
              names={labels}
              seat={seat}
              slips={slips}
              onLeave={() => moveTo(seat)}
            />
          </section>
          <section class="paper stack tight luck-and-skill">
            <h2>{t.luckAndSkill}</h2>
            <Accounts view={view} labels={labels} review={review} />
          </section>
          <section class="paper stack costliest">
            <div class="slips-head">
              <h2>{t.costliest}</h2>
              <Select
                label={t.player}
                value={seat}
                options={labels.map((name, seat) => [seat, name])}
                onChange={(seat) => moveTo(seat)}
              />
            </div>
            {slips.length === 0 && <p>{typeof player?.accuracy === "number" ? t.faultless : t.tooFew}</p>}
            <ol class="slips plain-list">
              {slips.map((slip) => (
                <Slip
                  key={slipKey(slip)}
                  names={names}
                  onVisit={() => moveTo(seat, slipKey(slip))}
                  table={view.table}
                  slip={slip}
                  onTry={() => tryAgain(slip)}
                />
              ))}
            </ol>
            {!showsAll && further.length > 0 && (
              <Button onClick={() => unfold(true)}>{t.more(further.length)}</Button>
            )}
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
        {review && !isOnDevice(view.table) && <ShareButton label={t.share} path={linkTo(seat, place)} />}
      </div>
    </Page>
  );
}
