/**
 * Double taps, solved for every control, card and pile at once: the spot that was just tapped is covered
 * for a moment, so that a second tap reaches neither the same control nor whatever has taken its place.
 * Taps elsewhere and the keyboard are not held up. `data-repeats` marks keys that take quick taps.
 */
import { inMemory } from "../../device/store";

const DOUBLE_TAP_MS = 500;
/** A touch becomes a click just after the finger lifts. */
const LIFT_MS = 80;
/** As in `.tap-shield`. */
const RADIUS = 32;
const REPEATING = "[data-repeats], select, textarea, input:not([type=checkbox], [type=radio])";

const covered = inMemory<{ left: number; top: number; since: number } | null>(null);
let timer = 0;
let last: { at: number; x: number; y: number; field?: Element | null } = { at: -Infinity, x: 0, y: 0 };

function uncoverIn(ms: number) {
  clearTimeout(timer);
  timer = setTimeout(() => covered.set(null), ms);
}

addEventListener(
  "click",
  (event) => {
    const { target, detail, clientX, clientY, timeStamp } = event;
    const byKeyboard = detail === 0;
    if (byKeyboard || (target as Element).closest(`.tap-shield, ${REPEATING}`)) return;
    // A label passes its tap on to its field.
    if (target === last.field) {
      last.field = null;
      return;
    }
    // A busy page may hear of a second tap only when the shield has gone.
    if (timeStamp - last.at < DOUBLE_TAP_MS && Math.hypot(clientX - last.x, clientY - last.y) < RADIUS) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
    last = { at: timeStamp, x: clientX, y: clientY, field: (target as Element).closest("label")?.control };
    covered.set({ left: clientX, top: clientY, since: performance.now() });
    uncoverIn(DOUBLE_TAP_MS);
  },
  { capture: true },
);

/** One goes on the page, and one in each modal window, outside which nothing can be touched. */
export function TapShield() {
  const spot = covered.use();
  if (!spot) return null;
  const lift = () => uncoverIn(Math.max(spot.since + DOUBLE_TAP_MS - performance.now(), LIFT_MS));
  return (
    <div
      class="tap-shield"
      aria-hidden="true"
      style={{ left: `${spot.left}px`, top: `${spot.top}px` }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        // A finger that rests here while its window closes never reports lifting.
        uncoverIn(2 * DOUBLE_TAP_MS);
      }}
      onPointerUp={lift}
      onPointerCancel={lift}
      onMouseDown={(event) => event.preventDefault()}
      onClick={(event) => event.stopPropagation()}
    />
  );
}
