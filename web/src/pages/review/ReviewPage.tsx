import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { links } from "../../addresses";
import type { SlipReport } from "../../components/coach/slips";
import { Button, LinkButton } from "../../components/controls/Button";
import { useDismiss } from "../../components/controls/dismiss";
import { Problem, Select } from "../../components/controls/fields";
import { Page } from "../../components/controls/Page";
import { ShareButton } from "../../components/controls/ShareButton";
import { useChange } from "../../components/controls/useChange";
import { announce, useAnnounced } from "../../components/ear/announce";
import { AskButton, ByEar } from "../../components/ear/ByEar";
import { moveFocus, useFocusKept } from "../../components/ear/place";
import { toldApart } from "../../components/score/names";
import { useTableText } from "../../components/table/text";
import { rewriteAddress } from "../../navigation";
import { isOnDevice } from "../../transport/pocket/rooms";
import { useQuery } from "../../transport/query";
import { tablePath } from "../../transport/tables";
import type { ReviewState, TableView } from "../../transport/types";
import { Accounts } from "./Accounts";
import { Chances } from "./Chances";
import { Finished } from "./finished";
import { QuickReviewNote } from "./QuickReviewNote";
import { ReviewKeys } from "./ReviewKeys";
import { accountInWords, verdict } from "./reading";
import { Slip, slipKey } from "./Slip";
import { TryAgain } from "./TryAgain";
import { useReviewText } from "./text";

export default function ReviewPage({ id }: { id: string }) {
  return <Finished id={id}>{(view) => <Review view={view} />}</Finished>;
}

/** The last finished review, so that Back finds the page whole. */
let kept: [table: string, state: ReviewState] | undefined;

function useReview(table: string) {
  const known = kept?.[0] === table ? kept[1] : undefined;
  const every = ({ review, progress, queued }: ReviewState) =>
    review ? null : progress || queued ? 600 : 250;
  const { answer = known, error, refresh } = useQuery(known ? null : `${tablePath(table)}/review`, { every });
  if (answer?.review) kept = [table, answer];
  return { ...answer, error, retry: refresh };
}

function Review({ view }: { view: TableView }) {
  const t = useReviewText();
  const { query } = useLocation();
  const { review, progress, queued, error, retry } = useReview(view.table);
  const firstPerson = view.players.findIndex(({ bot }) => !bot);
  const asked = view.players[Number(query.seat ?? -1)] && Number(query.seat);
  const [seat, setSeat] = useState(asked ?? view.seat ?? Math.max(firstPerson, 0));
  /** The slip that the reader was last at. */
  const [place, setPlace] = useState(query.slip);
  const [trying, tryAgain] = useState<SlipReport | null>(null);
  /** Counts the times that the reader was taken to a slip, rather than tapping it. */
  const [visits, setVisits] = useState(0);
  const [unfolded, unfold] = useState(false);
  const names = toldApart(view.players.map(({ name }) => name));
  const { you } = useTableText();
  const labels = names.map((name, seat) => (seat === view.seat ? you : name));
  const absent = names.filter((_, seat) => view.players[seat]?.absent);
  const player = review?.players[seat];
  const further = player?.further ?? [];
  const [firstFolded] = further;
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
  function goTo(seat: number, slip?: string) {
    moveTo(seat, slip);
    setVisits(visits + 1);
  }
  useEffect(() => {
    if (trying || !place) return;
    const slip = document.querySelector(`[data-slip="${CSS.escape(place)}"]`);
    moveFocus(slip?.querySelector("button"));
    slip?.scrollIntoView({ block: "center" });
  }, [!review, !trying, visits]);
  useAnnounced(!review && !error && (queued ? t.queued : t.working));
  const greeting =
    review && player && `${verdict(view, review)} ${accountInWords(labels[seat] ?? "", player)}`;
  // Not on coming back to a slip.
  useEffect(() => void (greeting && !place && announce(greeting)), [!review]);
  useFocusKept(".key-place", "main h1");
  useChange(trying, () => !trying && announce(`${t.review}.`));
  useDismiss(() => tryAgain(null), !!trying);

  if (trying) return <TryAgain table={view.table} slip={trying} onLeave={() => tryAgain(null)} />;
  return (
    <Page title={t.review} wide={!!review}>
      <ByEar />
      {review && <ReviewKeys {...{ view, review, labels, seat, place }} onMove={goTo} onTry={tryAgain} />}
      {isOnDevice(view.table) && <QuickReviewNote view={view} />}
      {review ? (
        <div class="stack review" data-crowded={names.length > 2}>
          <section class="paper stack tight">
            <h2>{t.chances}</h2>
            {view.void && <p class="note">{t.void}.</p>}
            {absent.length > 0 && <p class="note">{t.absent(absent)}</p>}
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
            <div class="row apart slips-head">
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
            {!showsAll && firstFolded && (
              <Button onClick={() => goTo(seat, slipKey(firstFolded))}>{t.more(further.length)}</Button>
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
              <p>{queued ? t.queued : t.working}</p>
              <progress key={!progress} aria-label={t.review} {...(progress ? { value: progress } : {})} />
            </>
          )}
        </div>
      )}
      <div class="row fill">
        {review && <AskButton />}
        <LinkButton icon="eye" href={links.replay(view.table)}>
          {t.toReplay}
        </LinkButton>
        <LinkButton icon="deck" href={links.table(view.table)}>
          {t.toTable}
        </LinkButton>
        {review && !isOnDevice(view.table) && <ShareButton label={t.share} path={linkTo(seat, place)} />}
      </div>
    </Page>
  );
}
