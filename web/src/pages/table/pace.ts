import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { toastError } from "../../components/controls/toast";
import { useChange } from "../../components/controls/useChange";
import { catchUp, hush, speaking } from "../../components/ear/voice";
import { revealLength } from "../../components/table/acts";
import { openingStages } from "../../components/table/opening";
import { stepsSince } from "../../components/table/position";
import { tempo } from "../../components/table/tempo";
import { botPace, reducedMotion, speaksAloud, speed } from "../../device/settings";
import { allows, type SeatApi } from "../../transport/tables";
import type { TableView } from "../../transport/types";

// Past this, catching up matters more than seeing each card travel.
const LONGEST_QUEUE = 8;
const READING_MS = 1500;
/** Time for a view to be put into words, and between two looks at whether the voice has finished. */
const VOICE_MS = 60;

/** A past view says how long it stays on the table. With Infinity, that is until its reader goes on. */
export type Shown = TableView & { stay?: number };

/** How long a view is held on the table before the next is shown. */
function timeToWatch(before: TableView | null, view: Shown) {
  if (view.stay !== undefined) return view.stay;
  if (reducedMotion() || document.hidden || view.skipping) return 0;
  // Nothing waits for an onlooker, who would otherwise lose the show-down to the next deal.
  if (view.seat === null && view.result && before && !before.result)
    return revealLength(view.result) + READING_MS;
  const opening = openingStages(before, view).reduce((sum, stage) => sum + tempo()[stage], 0);
  const steps = stepsSince(before, view).filter(({ seat }) => seat !== view.seat);
  return opening + tempo().flight * Math.min(steps.length, 3);
}

/** Whether anyone, or a clock, would be kept waiting while this seat listens. */
const isPressed = (view: TableView) =>
  !view.by_turns &&
  (view.clock !== null || view.players.some(({ bot, out }, seat) => !bot && !out && seat !== view.seat));

/** Others' moves wait for the voice, except for an onlooker, and once a table that is pressed waits for this seat. */
function waitsForVoice(before: TableView | null, next: TableView, latest: TableView) {
  const steps = stepsSince(before, next);
  if (!speaking.get() || !steps.length || steps.some(({ seat }) => seat === next.seat)) return false;
  return next.hand.length > 0 && !latest.skipping && !(isPressed(latest) && latest.legal_moves.length > 0);
}

/**
 * Follows the table one view at a time, so that quick moves are seen one after another. The `missed` views come
 * before `latest`. `onward` leaves a view that is held, or else skips to the next such, or to the present.
 */
export function usePaced(latest: TableView, missed: Shown[] = []) {
  const [shown, show] = useState<Shown>(missed[0] ?? latest);
  const line = useRef({ waiting: [] as Shown[], last: null as Shown | null, timer: 0 }).current;
  function advance() {
    const [next] = line.waiting;
    line.timer = 0;
    if (!next) return;
    if (waitsForVoice(line.last, next, line.waiting.at(-1) ?? next)) {
      line.timer = setTimeout(advance, VOICE_MS);
      return;
    }
    line.waiting.shift();
    const wait = Math.max(timeToWatch(line.last, next), speaksAloud.get() ? VOICE_MS : 0);
    line.last = next;
    show(next);
    if (!wait) advance();
    else if (wait < Infinity) line.timer = setTimeout(advance, wait);
  }
  const isHeld = () => line.last?.stay === Infinity;
  useLayoutEffect(() => {
    const patient = latest.by_turns || (speaksAloud.get() && !isPressed(latest) && latest.hand.length);
    line.waiting = [...line.waiting, ...missed, latest].slice(patient ? 0 : -LONGEST_QUEUE);
    if (!line.timer && !isHeld()) advance();
  }, [latest, line]);
  useEffect(() => () => clearTimeout(line.timer), [line]);
  useChange(shown.legal_moves.includes("draw"), (before) => !before && isPressed(shown) && catchUp());

  function onward() {
    if (line.last !== shown) return;
    if (!isHeld()) line.waiting.splice(0, line.waiting.findIndex(isStop));
    hush();
    clearTimeout(line.timer);
    advance();
  }
  const view: Shown = latest.skipping ? latest : shown;
  return { view, onward };
}

const isStop = (view: Shown, index: number, all: Shown[]) => !!view.result || index === all.length - 1;

/** Passes a speed that is chosen during the game on to its bots. */
export function useChosenPace(view: TableView, call: SeatApi) {
  useChange(speed.use(), () => {
    if (view.seat !== null && view.phase !== "over" && allows(view, "pace") && view.pace !== botPace())
      call("PUT", "/pace", { pace: botPace() }, true).catch(toastError);
  });
}
