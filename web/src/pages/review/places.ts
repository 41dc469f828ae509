/** Places in a finished game: their addresses, and what the review has to say of each. */
import { links, type Query } from "../../addresses";
import type { SlipReport } from "../../components/coach/slips";
import type { Review, Schemas, TableView } from "../../transport/types";

/** A frame of a round: 0 is the deal, and each other follows one move. */
export interface Place {
  round: number;
  step: number;
}

/** As a step, the last of its round. */
export const END = Number.MAX_SAFE_INTEGER;

export const compare = (a: Place, b: Place) => a.round - b.round || a.step - b.step;

/** All that a link or a reload keeps. */
export interface Bookmark {
  /** Null until the reader has gone anywhere. */
  place: Place | null;
  /** Whose slips are gone through. */
  seat: number;
  /** The one seat whose cards are shown; null shows them all. */
  eyes: number | null;
}

export function bookmarkIn(query: Record<string, string | undefined>, view: TableView): Bookmark {
  const within = (number: number, low: number, high: number) =>
    Math.min(Math.max(Math.trunc(number) || low, low), high);
  const seatIn = (text?: string) => (text && view.players[Number(text)] ? Number(text) : null);
  const firstPerson = view.players.findIndex(({ bot }) => !bot);
  // Links that were shared name a slip by the step before its move.
  const [round, before] = query.slip?.split("-") ?? [query.round];
  const step = before ? Number(before) + 1 : Number(query.step);
  return {
    place:
      round || query.step
        ? { round: within(Number(round), 1, view.round), step: within(step, 0, END) }
        : null,
    seat: seatIn(query.seat) ?? view.seat ?? Math.max(firstPerson, 0),
    eyes: seatIn(query.only),
  };
}

export function linkTo(table: string, { place, seat, eyes }: Bookmark) {
  const named = Object.entries({ seat, only: eyes, round: place?.round, step: place?.step });
  const query = named.flatMap(
    ([name, value]): Query => (typeof value === "number" ? [[name, `${value}`]] : []),
  );
  return links.review(table, query);
}

/** A graded move, at the frame that follows it. */
export interface Mark extends Place {
  seat: number;
  /** Among that seat's, from 0 for the costliest. */
  rank: number;
  slip: SlipReport;
}

/** Everyone's, in the order of the game. */
export const marksOf = ({ players }: Review): Mark[] =>
  players
    .flatMap(({ costliest, further }, seat) =>
      [...costliest, ...further].map((slip, rank) => ({
        round: slip.round,
        step: slip.step + 1,
        seat,
        rank,
        slip,
      })),
    )
    .sort(compare);

export const byCost = (marks: Mark[]) => [...marks].sort((a, b) => a.rank - b.rank);

/** The nearest on either side of a place. */
export const around = (marks: Mark[], place: Place) => ({
  previous: marks.findLast((mark) => compare(mark, place) < 0),
  next: marks.find((mark) => compare(mark, place) > 0),
});

export const gradeOf = ({ slip }: Mark) => slip.played.grade ?? "inaccuracy";

/**
 * Which point of the graph holds at a place. There is one after each whole turn, but none between a round's
 * scoring and a deal that follows at once, so a round that is `over` may have that deal's.
 */
export function pointAt(points: Schemas["PointReport"][], place: Place, over = false) {
  if (!over) return points.findLastIndex((point) => compare(point, place) <= 0);
  const last = points.findLastIndex(({ round }) => round === place.round);
  return (points[last]?.step ?? 0) < place.step && points[last + 1] ? last + 1 : last;
}

/** The frame for the board: this one, or else the nearest decision of a seat whose cards are on show. */
export function decisionAt(frames: Schemas["Frame"][], step: number, eyes: number | null) {
  const open = ({ position, turn }: Schemas["Frame"]) => position && (eyes ?? turn) === turn;
  return frames.slice(0, step + 1).findLast(open) ?? frames.find(open);
}
