import { useEffect, useReducer, useRef } from "preact/hooks";
import { reducedMotion } from "../../device/settings";
import { inPlay, type Position, roundKey } from "./position";
import { STAGES, type Stage, tempo } from "./tempo";

export function openingStages(before: Position | null, position: Position): Stage[] {
  const justDealt = before ? roundKey(before) !== roundKey(position) : position.history.length <= 1;
  if (!inPlay(position) || !justDealt || reducedMotion()) return [];
  const drawing = position.round === 1 && !!position.dealer_draw?.length;
  return STAGES.filter((stage) => tempo()[stage] > 0 && (drawing || stage !== "draw"));
}

export function useOpening(position: Position, enabled: boolean): Stage | undefined {
  const opening = useRef({ position: null as Position | null, stages: [] as Stage[] }).current;
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  if (!opening.position || roundKey(opening.position) !== roundKey(position)) {
    opening.stages = enabled ? openingStages(opening.position, position) : [];
    opening.position = position;
  }
  if (!enabled && opening.stages.length) opening.stages = [];
  const { stages } = opening;
  useEffect(() => {
    if (!stages[0]) return;
    const timer = setTimeout(() => {
      opening.stages = stages.slice(1);
      redraw(null);
    }, tempo()[stages[0]]);
    return () => clearTimeout(timer);
  }, [opening, stages]);
  return stages[0];
}
