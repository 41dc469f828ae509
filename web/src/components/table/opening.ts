import { useEffect, useReducer, useRef } from "preact/hooks";
import { reducedMotion } from "../../device/settings";
import type { TableView } from "../../transport/types";
import { roundKey } from "./facts";

/** What is acted out before a round's first turn, with its length in milliseconds. */
export const STAGES = { draw: 2400, cut: 900, deal: 1500 };
export type Stage = keyof typeof STAGES;

export function openingStages(before: TableView | null, view: TableView): Stage[] {
  const justDealt = before ? roundKey(before) !== roundKey(view) : view.history.length <= 1;
  if (view.phase !== "playing" || !justDealt || reducedMotion()) return [];
  return view.round === 1 && view.dealer_draw.length ? ["draw", "cut", "deal"] : ["cut", "deal"];
}

export function useOpening(view: TableView, enabled: boolean): Stage | undefined {
  const opening = useRef({ view: null as TableView | null, stages: [] as Stage[] }).current;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  if (!opening.view || roundKey(opening.view) !== roundKey(view)) {
    opening.stages = enabled ? openingStages(opening.view, view) : [];
    opening.view = view;
  }
  const { stages } = opening;
  useEffect(() => {
    if (!stages[0]) return;
    const timer = setTimeout(() => {
      opening.stages = stages.slice(1);
      redraw(null);
    }, STAGES[stages[0]]);
    return () => clearTimeout(timer);
  }, [opening, stages]);
  return stages[0];
}
