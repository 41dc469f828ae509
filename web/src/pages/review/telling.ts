/** A replay in words. */
import { useCardText } from "../../components/cards/text";
import { handInWords } from "../../components/ear/hands";
import { showDownInWords } from "../../components/ear/showDown";
import { namesAt, nameUnlessOwn } from "../../components/table/position";
import { useTableText } from "../../components/table/text";
import { signed } from "../../i18n";
import type { Schemas, TableView } from "../../transport/types";
import type { RoundReplay } from "./finished";
import { useReviewText } from "./text";

/** Where a replay stands. */
export interface Moment {
  view: TableView;
  replay: RoundReplay;
  step: number;
  /** The one seat whose cards are shown; null shows them all. */
  eyes: number | null;
}

const withName = (view: TableView, seat: number, points: number) =>
  `${nameUnlessOwn(view, seat) ?? useTableText.now().you}, ${signed(points)}`;

export const isLast = ({ replay, step }: Moment) => step === replay.frames.length - 1;

/** The card that a draw brought to this frame, unless that hand is face down. */
const drawnBy = ({ replay, step, eyes }: Moment, seat: number | null) =>
  ((eyes ?? seat) === seat && replay.frames[step]?.hands[seat ?? -1]?.hand.at(-1)) || null;

const stepsTo = ({ replay: { frames, history }, step }: Moment) =>
  history.slice(frames[step - 1]?.steps ?? 0, frames[step]?.steps);

export interface ListedMove {
  /** The frame that follows it. */
  step: number;
  seat: number;
  action: Exclude<Schemas["StepView"]["action"], "turn_up" | "reshuffle">;
  card: string | null;
}

/** The whole round. A turn is a draw or a take and what followed it; a resignation stands alone. */
export function turnsListed(moment: Moment) {
  const turns: [ListedMove, ...ListedMove[]][] = [];
  for (const step of moment.replay.frames.keys())
    for (const { seat, action, card } of stepsTo({ ...moment, step })) {
      if (seat === null || action === "turn_up" || action === "reshuffle") continue;
      const move = {
        step,
        seat,
        action,
        card: action === "draw" ? drawnBy({ ...moment, step }, seat) : card,
      };
      const turn = turns.at(-1);
      if (turn?.[0].seat === seat && (action === "discard" || action === "close")) turn.push(move);
      else turns.push([move]);
    }
  return turns;
}

/** What led to this frame. */
export function stepInWords(moment: Moment) {
  const { view, replay, step } = moment;
  const [t, table, cards] = [useReviewText.now(), useTableText.now(), useCardText.now()];
  const { frames, result } = replay;
  const said = stepsTo(moment).map(({ action, seat, card }) => {
    const drawn = action === "draw" && drawnBy(moment, seat);
    const name = nameUnlessOwn(view, seat);
    const named = card ? cards.the(card) : "";
    if (drawn) return t.draws(name, cards.the(drawn));
    if (name !== null || action === "turn_up" || action === "reshuffle")
      return t.steps[action](name ?? "", named);
    return t.ownSteps[action](named);
  });
  if (step === 0) said.unshift(`${table.deals(nameUnlessOwn(view, replay.dealer))}.`);
  if (frames[step]?.automatic) said.push(t.automatic);
  if (isLast(moment)) {
    if (result && !result.close) said.push(`${table.noClose}.`);
    for (const { action, seat, total, automatic } of replay.sequels) {
      said.push(t.sequels[action](nameUnlessOwn(view, seat), signed(total)));
      if (automatic) said.push(t.automatic);
    }
    if (replay.round === replay.rounds && view.winner !== null)
      said.push(`${view.void ? t.void : t.wins(nameUnlessOwn(view, view.winner))}.`);
  }
  return said.join(" ");
}

/** All that is new in this frame. */
export function frameInWords(moment: Moment) {
  const { view, replay, step } = moment;
  const round = step === 0 && `${useTableText.now().round(replay.round)}.`;
  const scored = isLast(moment) && replay.result?.hands;
  const points =
    scored &&
    useReviewText
      .now()
      .heard.points(scored.map(({ seat, points }) => withName(view, seat, points)).join("; "));
  return [round, stepInWords(moment), points, scored && scoresInWords(moment)].filter(Boolean).join(" ");
}

/** Once round the table, at two frames a turn. */
export function turnsInWords(moment: Moment) {
  const playing = moment.replay.frames[0]?.hands.filter(({ hand }) => hand.length).length ?? 0;
  const steps = Array.from({ length: moment.step + 1 }, (_, step) => stepInWords({ ...moment, step }));
  return steps.slice(-2 * playing).join(" ");
}

export function seatInWords({ view, replay, step, eyes }: Moment, seat: number) {
  const { heard } = useReviewText.now();
  const held = replay.frames[step]?.hands[seat];
  if (!held) return heard.seats(view.players.length);
  const whose = heard.cardsOf(nameUnlessOwn(view, seat));
  if (!held.hand.length) return `${whose}: ${heard.none}`;
  if ((eyes ?? seat) !== seat) return `${whose}: ${heard.faceDown}`;
  return `${whose}. ${handInWords(held.groups, held.loose, held.points)}`;
}

export function handsInWords(moment: Moment) {
  const { view, replay } = moment;
  if (isLast(moment) && replay.result) return showDownInWords(replay.result, namesAt(view), view.seat);
  return view.players.map((_, seat) => seatInWords(moment, seat)).join(" ");
}

export function pilesInWords({ replay, step }: Moment) {
  const { top_discard: top = null, stock_size: stock = 0 } = replay.frames[step] ?? {};
  return useReviewText.now().heard.piles(top && useCardText.now().the(top), stock);
}

const totalsInWords = (view: TableView, totals: number[]) =>
  useReviewText.now().heard.totals(totals.map((total, seat) => withName(view, seat, total)).join("; "));

export function scoresInWords(moment: Moment) {
  const { view, replay } = moment;
  const row = isLast(moment) && view.sheet[replay.round - 1];
  return totalsInWords(
    view,
    row ? row.totals.map((total, seat) => row.restarts[seat] ?? total) : replay.scores,
  );
}

export function placeInWords(moment: Moment) {
  const { view, replay, step } = moment;
  const { heard } = useReviewText.now();
  const turn = replay.frames[step]?.turn ?? null;
  const place = heard.place(replay.round, view.round, step, replay.frames.length - 1);
  return turn === null || isLast(moment) ? place : `${place} ${heard.turn(nameUnlessOwn(view, turn))}`;
}
