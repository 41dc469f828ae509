import { useRef } from "preact/hooks";
import type { TableView } from "../../transport/types";
import { useRound } from "./finished";
import { END, type Place } from "./places";

export type Stepping = ReturnType<typeof useStepping>;

/** The frame on show for the place that is `wanted`, and where each way leads from it, if anywhere. */
export function useStepping(view: TableView, wanted: Place) {
  const { answer: replay, error } = useRound(view.table, wanted.round);
  const last = (replay?.frames.length ?? 1) - 1;
  const loaded = replay?.round === wanted.round;
  // Until another round has loaded, the same frame stays on show, and is stepped from.
  const shown = useRef(wanted);
  if (loaded) shown.current = { round: wanted.round, step: Math.min(wanted.step, last) };
  const { round, step } = shown.current;
  const to = (round: number, step: number): Place | undefined =>
    replay && round >= 1 && round <= view.round ? { round, step } : undefined;
  return {
    replay,
    error,
    loaded,
    here: shown.current,
    last,
    back: step > 0 ? to(round, step - 1) : to(round - 1, END),
    forward: step < last ? to(round, step + 1) : to(round + 1, 0),
    earlier: step > 0 ? to(round, 0) : to(round - 1, 0),
    later: step < last ? to(round, last) : to(round + 1, 0),
  };
}
