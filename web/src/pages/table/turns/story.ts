/** From the views that a seat has missed, those that are worth showing, and for how long. */
import { openingStages } from "../../../components/table/opening";
import { type Step, stepsSince } from "../../../components/table/position";
import { tempo } from "../../../components/table/tempo";
import { reducedMotion } from "../../../device/settings";
import { moment } from "../../../transport/moves";
import { isOut } from "../../../transport/tables";
import type { TableView } from "../../../transport/types";
import type { Shown } from "../pace";

/** In flights of a card: the longest that one turn stays, and that all those of a round do. */
const TURN = 3;
const ROUND = 10;
/** Once round a full table, and the view that it starts from. */
const MOST_IN_A_ROUND = 9;
/** Long enough to be drawn, which is all that the results of someone who goes out need. */
const GLANCE_MS = 1;

/** The seats whose turn the limit played between two views. */
const lapsed = (before: TableView, view: TableView) =>
  view.players.flatMap(({ missed_turns }, seat) =>
    missed_turns > (before.players[seat]?.missed_turns ?? 0) ? [seat] : [],
  );

const pairs = (views: TableView[]) =>
  views.slice(1).map((view, index) => [views[index] as TableView, view] as const);

/** A seat may have played on another device, where it saw all that came before. */
export function sinceOwnMove(views: TableView[]) {
  const last = pairs(views).findLastIndex(
    ([before, view]) =>
      !view.players[view.seat ?? -1]?.missed_turns &&
      stepsSince(before, view).some(({ seat }) => seat !== null && seat === view.seat),
  );
  return views.slice(last + 1);
}

/** The seats whose turns the limit has played. */
export const lapsedIn = (views: TableView[]) => [
  ...new Set(pairs(views).flatMap(([before, view]) => lapsed(before, view))),
];

/** What has been played in the present round. */
export function stepsIn(views: TableView[]): Step[] {
  return pairs(views)
    .filter(([, view]) => view.round === views.at(-1)?.round)
    .flatMap(([before, view]) => (before.round === view.round ? stepsSince(before, view) : view.history));
}

/** A round's results as they stood once every re-entry had been answered, which the `next` view tells. */
function showDown(view: TableView, next: TableView): Shown {
  const players = view.players.map((player, seat) => ({
    ...player,
    out: player.out && !!next.players[seat]?.out,
  }));
  const settled = { ...view, players, sheet: next.sheet.slice(0, view.round), offers: [], waiting: [] };
  return isOut(settled, view.seat) && settled.sheet.at(-1)?.went_out.includes(view.seat ?? -1)
    ? { ...settled, went_out: next.went_out, stay: GLANCE_MS }
    : { ...settled, legal_moves: ["next"], stay: Infinity };
}

/**
 * The views to show before the last, which is the present. A turn is one view, and a round's end is held.
 * `start` says whether the first has been shown: never, on an earlier visit, or just now.
 */
export function storyOf(views: TableView[], start: "new" | "seen" | "onShow"): Shown[] {
  const onShow = start === "onShow";
  const [first, present] = [views[0], views.at(-1)];
  if (!first || !present) return [];
  // Whoever was asked about a re-entry had that show-down before them.
  const read = start !== "new" && first.offers[0] === first.seat ? first.round : 0;
  const worthShowing = (view: TableView, next: TableView) => {
    if (view.result) return next.round !== view.round && view.round !== read;
    if (view === first) return !onShow && moment(view) !== moment(present);
    const drawing = /draw|take/.test(view.history.at(-1)?.action ?? "") && !next.result;
    return !drawing && moment(view) !== moment(next) && (!onShow || moment(view) !== moment(first));
  };
  const past = pairs(views).filter(([view, next]) => worthShowing(view, next));
  const playedIn = (round: number) => past.filter(([view]) => view.round === round && !view.result);

  const story = past.flatMap((pair, index): Shown[] => {
    const [view, next] = pair;
    if (view.result) return [showDown(view, next)];
    const round = playedIn(view.round).slice(-MOST_IN_A_ROUND);
    if (!round.includes(pair) || reducedMotion()) return [];
    const before = past[index - 1]?.[0] ?? (start === "new" ? null : first);
    const opening = openingStages(round[0] === pair ? before : view, view);
    const flights = view === first ? TURN / 2 : Math.min(TURN, ROUND / round.length);
    const stay = opening.reduce((sum, stage) => sum + tempo()[stage], flights * tempo().flight);
    return [{ ...view, legal_moves: [], closes: [], stay }];
  });
  // What the others went on to play is nothing to someone who is out.
  const end = story.findIndex((view) => isOut(view, view.seat));
  if (end < 0 || (onShow && isOut(first, first.seat))) return story;
  return story.slice(0, story[end]?.stay === GLANCE_MS ? end + 1 : end);
}
