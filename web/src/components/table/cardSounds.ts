import { useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion } from "../../device/settings";
import { playSound, type SoundName } from "../../device/sounds";
import { type Ahead, inPlay, movesSince, type Position, roundKey } from "./position";
import { STEP_GAP, STEPS_ACTED, type Stage, tempo } from "./tempo";

type Cue = [name: SoundName, afterMs: number];

/** A card has all but landed after this much of its flight, the rest of which is its settling. */
const LANDING = 0.6;
/** Each step's sound, and when in its flight. */
const OF_STEP: Partial<Record<Ahead["action"], Cue>> = {
  draw: ["slide", 0],
  take: ["slide", 0],
  discard: ["snap", LANDING],
  close: ["knock", LANDING],
  reshuffle: ["riffle", 0],
};
const DEALING_GAP_MS = 85;

/** In step with the flights of `motion.tsx`. Of more steps than it shows, only the last is heard. */
export function stepCues(steps: Ahead[], flight: number): Cue[] {
  return steps.slice(steps.length > STEPS_ACTED || !flight ? -1 : 0).flatMap(({ action }, index): Cue[] => {
    const cue = OF_STEP[action];
    return cue ? [[cue[0], (index * STEP_GAP + cue[1]) * flight]] : [];
  });
}

export function stageCues(stage: Stage, { deal, flight } = tempo()): Cue[] {
  if (stage !== "deal") return [[stage === "cut" ? "riffle" : "flip", 0]];
  const cards = Math.floor((deal - flight) / DEALING_GAP_MS);
  const dealt = Array.from({ length: cards }, (_, card): Cue => ["deal", card * DEALING_GAP_MS]);
  return [...dealt, ["snap", deal - flight + LANDING * flight]];
}

/** Makes the sound of what has just moved on the table. */
export function useCardSounds(position: Position & { skipping?: boolean }, stage: Stage | undefined) {
  const last = useRef({ position, stage: undefined as Stage | undefined }).current;
  useLayoutEffect(() => {
    const newRound = roundKey(last.position) !== roundKey(position) && inPlay(position);
    let cues = stepCues(movesSince(last.position, position).steps, reducedMotion() ? 0 : tempo().flight);
    if (stage && stage !== last.stage) cues = stageCues(stage);
    else if (newRound && reducedMotion()) cues = [["riffle", 0]];
    Object.assign(last, { position, stage });
    if (!position.skipping) for (const cue of cues) playSound(...cue);
  }, [position, stage, last]);
}
