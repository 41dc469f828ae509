import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { links } from "../../addresses";
import { Button, LinkButton } from "../../components/controls/Button";
import { Problem, Select } from "../../components/controls/fields";
import type { IconName } from "../../components/controls/Icon";
import { Page } from "../../components/controls/Page";
import { ShareButton } from "../../components/controls/ShareButton";
import { answer } from "../../components/ear/announce";
import { AskButton, ByEar } from "../../components/ear/ByEar";
import { useKeys } from "../../components/ear/keys";
import { ShowDown } from "../../components/score/ShowDown";
import { namesAt, nameUnlessOwn } from "../../components/table/position";
import { useTableText } from "../../components/table/text";
import { useAddress } from "../../navigation";
import { isOnDevice } from "../../transport/pocket/rooms";
import { fileLink } from "../../transport/request";
import { tablePath } from "../../transport/tables";
import type { TableView } from "../../transport/types";
import { Finished, lastToMove, replayLink, useRound } from "./finished";
import { OpenTable } from "./OpenTable";
import {
  frameInWords,
  handsInWords,
  type Moment,
  pilesInWords,
  placeInWords,
  scoresInWords,
  seatInWords,
  stepInWords,
  turnsInWords,
} from "./telling";
import { useReviewText } from "./text";

export default function ReplayPage({ id }: { id: string }) {
  return <Finished id={id}>{(view) => <Replay view={view} />}</Finished>;
}

const END = Number.MAX_SAFE_INTEGER;

function Replay({ view }: { view: TableView }) {
  const t = useReviewText();
  const table = useTableText();
  const { query } = useLocation();
  const within = (text: string | undefined, low: number, high: number) =>
    Math.min(Math.max(Math.trunc(Number(text)) || low, low), high);
  const [place, go] = useState({
    round: within(query.round, 1, view.round),
    step: within(query.step, 0, END),
  });
  const [eyes, setEyes] = useState<number | null>(null);
  const { answer: replay, error } = useRound(view.table, place.round);
  const names = namesAt(view);

  const last = (replay?.frames.length ?? 1) - 1;
  const loaded = replay?.round === place.round;
  // Until another round has loaded, the end of this one that leads to it stays on show, and is stepped from.
  const round = replay?.round ?? place.round;
  const step = loaded ? Math.min(place.step, last) : round < place.round ? last : 0;
  const to = (allowed: boolean, round: number, step: number) =>
    allowed && replay ? () => go({ round, step }) : undefined;
  const back = step > 0 ? to(true, round, step - 1) : to(round > 1, round - 1, END);
  const forward = step < last ? to(true, round, step + 1) : to(round < view.round, round + 1, 0);
  const earlier = step > 0 ? to(true, round, 0) : to(round > 1, round - 1, 0);
  const later = step < last ? to(true, round, last) : forward;
  const link = replayLink(view.table, { round, step });

  // Safari refuses to rewrite the address more than a few times a second.
  useAddress(loaded ? link : null, 400);

  const moment = replay && { view, replay, step, eyes };
  // Stepping breaks the voice off, as it does a screen reader's.
  useEffect(() => moment && answer(frameInWords(moment)), [round, step, !moment]);
  const reading = (words: (moment: Moment) => string) => ({
    reads: true,
    press: () => moment && answer(words(moment)),
  });
  const going = (act: (() => void) | undefined, why: string) => () => (act ? act() : answer(why));
  const { keys, heard } = t;
  const frame = replay?.frames[step];
  const holder = eyes ?? (replay && frame && lastToMove(replay, frame)) ?? view.seat ?? frame?.turn ?? 0;
  useKeys([
    { ...keys.hand, ...reading((moment) => seatInWords(moment, holder)) },
    { ...keys.piles, ...reading(pilesInWords) },
    { ...keys.turns, ...reading(turnsInWords) },
    { ...keys.totals, ...reading(scoresInWords) },
    { ...keys.place, ...reading(placeInWords) },
    { ...keys.hands, ...reading(handsInWords) },
    { ...keys.onward, press: going(forward, heard.end) },
    { key: ["k", "ArrowRight"], written: "K, →", does: t.forward, press: going(forward, heard.end) },
    { key: ["j", "ArrowLeft"], written: "J, ←", does: t.back, press: going(back, heard.start) },
    { key: keys.roundStart, does: t.earlier, press: going(earlier, heard.start) },
    { key: keys.roundEnd, does: t.later, press: going(later, heard.end) },
    {
      key: [..."12345678"],
      written: `1–${names.length}`,
      does: keys.seat,
      press: (digit) => moment && answer(seatInWords(moment, Number(digit) - 1)),
    },
  ]);

  const control = (icon: IconName, label: string, act?: () => void, look?: "primary") => (
    <Button icon={icon} look={look} aria-label={label} title={label} aria-disabled={!act} onClick={act} />
  );
  const rounds = Array.from({ length: view.round }, (_, index) => index + 1);
  return (
    <Page title={t.replay} wide>
      <ByEar />
      <div class="replay stack tight">
        <div class="replay-choices">
          <Select
            label={t.round}
            value={place.round}
            options={rounds.map((round) => [round, table.round(round, view.round)])}
            onChange={(round) => go({ round, step: 0 })}
          />
          <Select<number | null>
            label={t.cardsShown}
            value={eyes}
            options={[
              [null, t.everyone],
              ...names.map((_, seat): [number, string] => [seat, t.only(nameUnlessOwn(view, seat))]),
            ]}
            onChange={setEyes}
          />
        </div>
        <Problem>{error?.passing ? t.offlineNote : error?.message}</Problem>
        {replay && frame && (
          <div class="stack replay-stage">
            {step === last && replay.result ? (
              <section class="paper" aria-label={table.hands}>
                <h2 class="unseen">{table.hands}</h2>
                <ShowDown
                  result={replay.result}
                  names={names}
                  row={view.sheet[replay.round - 1]}
                  own={view.seat}
                />
              </section>
            ) : (
              <OpenTable replay={replay} frame={frame} names={names} own={view.seat} eyes={eyes} />
            )}
          </div>
        )}
        <div class="replay-dock">
          <p>{moment && stepInWords(moment)}</p>
          <input
            type="range"
            aria-label={t.step}
            max={last}
            value={step}
            onInput={(event) => go({ round, step: event.currentTarget.valueAsNumber })}
          />
          <div class="row fill" data-repeats>
            {control("first", t.earlier, earlier)}
            {control("back", t.back, back)}
            {control("forward", t.forward, forward, "primary")}
            {control("last", t.later, later)}
          </div>
        </div>
      </div>
      <div class="row fill">
        <AskButton />
        <LinkButton icon="bulb" href={links.review(view.table)}>
          {t.toReview}
        </LinkButton>
        {!isOnDevice(view.table) && <ShareButton label={t.share} path={link} />}
        <LinkButton icon="download" {...fileLink(`${tablePath(view.table)}/record`)}>
          {t.download}
        </LinkButton>
      </div>
    </Page>
  );
}
