import { answer } from "../../components/ear/announce";
import { handInWords } from "../../components/ear/hands";
import { refuse, useKeys } from "../../components/ear/keys";
import type { Review, TableView } from "../../transport/types";
import { lastToMove } from "./finished";
import { around, byCost, type Mark, type Place } from "./places";
import { accountInWords, chancesAt, chancesInWords, noSlips, verdict } from "./reading";
import type { Stepping } from "./stepping";
import {
  handsInWords,
  type Moment,
  pilesInWords,
  placeInWords,
  scoresInWords,
  seatInWords,
  turnsInWords,
} from "./telling";
import { useReviewText } from "./text";

interface Props {
  view: TableView;
  labels: string[];
  stepping: Stepping;
  moment?: Moment;
  review?: Review | null;
  /** What to say while there is no review. */
  wanting: string;
  /** The graph's point at this step. */
  point: number;
  /** Whose slips are gone through, and those slips. */
  seat: number;
  marks: Mark[];
  /** The slip on show, whoever's it is. */
  mark?: Mark;
  onStep(place: Place): void;
  onSlip(mark: Mark): void;
  onSeat(seat: number): void;
  onTry(mark: Mark): void;
  onBoard?(): void;
}

/** Steps through the game and its slips, and reads out what is on the page. */
export function ReviewKeys(props: Props) {
  const { view, labels, stepping, moment, review, wanting, point, seat, marks, mark } = props;
  const t = useReviewText();
  const { keys, heard } = t;
  const { here, back, forward, earlier, later } = stepping;
  const slips = around(marks, here);

  const reading = (words: (moment: Moment) => string) => ({
    reads: true,
    press: () => moment && answer(words(moment)),
  });
  const going = (place: Place | undefined, why: string) => () => (place ? props.onStep(place) : answer(why));
  const reviewed = (act: (review: Review) => void) => () => (review ? act(review) : refuse(wanting));
  const toSlip = (to?: Mark) =>
    reviewed((review) =>
      to ? props.onSlip(to) : refuse(marks.length ? heard.noMore : noSlips(review, seat)),
    );

  function hand(moment: Moment) {
    if (mark) return `${heard.beforeMove} ${handInWords(mark.slip.groups, mark.slip.loose)}`;
    const frame = moment.replay.frames[moment.step];
    const mover = frame && lastToMove(moment.replay, frame);
    return seatInWords(moment, moment.eyes ?? mover ?? view.seat ?? frame?.turn ?? 0);
  }
  const accounts = ({ players }: Review) =>
    players.map((each, seat) => accountInWords(labels[seat] ?? "", each));
  function graph({ chances }: Review) {
    const now = heard.now(chancesAt(chances[point], labels));
    answer([`${t.chances}.`, now, ...chancesInWords(chances, labels)].join(" "));
  }
  function nextPlayer(review: Review) {
    const next = (seat + 1) % labels.length;
    props.onSeat(next);
    answer(accounts(review)[next] ?? "");
  }
  useKeys([
    { ...keys.hand, ...reading(hand) },
    { ...keys.piles, ...reading(pilesInWords) },
    { ...keys.turns, ...reading(turnsInWords) },
    { ...keys.totals, ...reading(scoresInWords) },
    { ...keys.place, ...reading(placeInWords) },
    { ...keys.hands, ...reading(handsInWords) },
    {
      ...keys.accounts,
      reads: true,
      press: reviewed((review) => answer([verdict(view, review), ...accounts(review)].join(" "))),
    },
    { ...keys.chances, reads: true, press: reviewed(graph) },
    { ...keys.onward, press: going(forward, heard.end) },
    { key: ["k", "ArrowRight"], written: "K, →", does: t.forward, press: going(forward, heard.end) },
    { key: ["j", "ArrowLeft"], written: "J, ←", does: t.back, press: going(back, heard.start) },
    { key: keys.roundStart, does: t.earlier, press: going(earlier, heard.start) },
    { key: keys.roundEnd, does: t.later, press: going(later, heard.end) },
    {
      ...keys.costliest,
      press: toSlip(byCost(marks)[mark?.seat === seat ? (mark.rank + 1) % marks.length : 0]),
    },
    { key: keys.nextSlip, does: t.nextSlip, press: toSlip(slips.next) },
    { key: keys.previousSlip, does: t.previousSlip, press: toSlip(slips.previous) },
    { ...keys.tryAgain, press: reviewed(() => (mark ? props.onTry(mark) : refuse(heard.firstToSlip))) },
    { ...keys.board, press: props.onBoard ?? (() => refuse(heard.noDecision)) },
    { ...keys.player, press: reviewed(nextPlayer) },
    {
      key: [..."12345678"],
      written: `1–${labels.length}`,
      does: keys.seat,
      press: (digit) => moment && answer(seatInWords(moment, Number(digit) - 1)),
    },
  ]);
  return null;
}
