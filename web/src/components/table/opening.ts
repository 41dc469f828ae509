import { useEffect, useReducer, useRef } from "preact/hooks";
import { reducedMotion } from "../../device/settings";
import type { Position } from "./position";
import { inPlay, roundKey } from "./position";

/** What is acted out before a round's first turn, with its length in milliseconds. */
export const STAGES = { draw: 2400, cut: 900, deal: 1500 };
export type Stage = keyof typeof STAGES;

export function openingStages(before: Position | null, position: Position): Stage[] {
  const justDealt = before ? roundKey(before) !== roundKey(position) : position.history.length <= 1;
  if (!inPlay(position) || !justDealt || reducedMotion()) return [];
  return position.round === 1 && position.dealer_draw?.length ? ["draw", "cut", "deal"] : ["cut", "deal"];
}

export function useOpening(position: Position, enabled: boolean): Stage | undefined {
  const opening = useRef({ position: null as Position | null, stages: [] as Stage[] }).current;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  if (!opening.position || roundKey(opening.position) !== roundKey(position)) {
    opening.stages = enabled ? openingStages(opening.position, position) : [];
    opening.position = position;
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
