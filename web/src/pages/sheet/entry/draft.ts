import type { RoundScore } from "../../../transport/outbox";

/** A round while it is being entered. */
export interface Draft {
  step: "who" | "how" | "points";
  closer: number | null;
  chinchon: boolean;
  /** By player: null for one who is not playing, absent until entered. */
  points: Record<number, number | null>;
}

export const BLANK_DRAFT: Draft = { step: "who", closer: null, chinchon: false, points: {} };

/** A written round, to correct. With `optional`, a null stands for "not playing" rather than "missing". */
export function draftOf(score: RoundScore, seats: number[], optional: boolean): Draft {
  const entered = seats.filter((seat) => optional || score.points[seat] !== null);
  return {
    step: score.closer === null || seats.includes(score.closer) ? "points" : "who",
    closer: score.closer,
    chinchon: score.chinchon,
    points: Object.fromEntries(entered.map((seat) => [seat, score.points[seat] ?? null])),
  };
}

/** The points of a close belong to the closer, so they go when another is named. */
export function withCloser(draft: Draft, closer: number | null): Draft {
  const points = { ...draft.points };
  if (draft.closer !== null && draft.closer !== closer) delete points[draft.closer];
  return { ...draft, closer, points, chinchon: false, step: closer === null ? "points" : "how" };
}
