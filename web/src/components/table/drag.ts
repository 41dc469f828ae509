import { useRef, useState } from "preact/hooks";

export interface Drag<What> {
  what: What;
  dx: number;
  dy: number;
  /** The pointer, on the screen. */
  x: number;
  y: number;
}

// An unsteady finger still taps.
const SLOP = 12;

/** Dragging by finger or mouse. What is dragged stays where it was let go until `onDrop` settles. */
export function useDrag<What>(onDrop: (drag: Drag<What>) => unknown) {
  const [drag, setDrag] = useState<Drag<What> | null>(null);
  const latest = useRef({ onDrop, droppedAt: Number.NEGATIVE_INFINITY }).current;
  latest.onDrop = onDrop;

  function begin(down: PointerEvent, what: What) {
    if (!down.isPrimary || down.button !== 0) return;
    const listening = new AbortController();
    let current: Drag<What> | null = null;
    const follow = ({ clientX: x, clientY: y, pointerId }: PointerEvent) => {
      const [dx, dy] = [x - down.clientX, y - down.clientY];
      if (pointerId !== down.pointerId || (!current && Math.hypot(dx, dy) < SLOP)) return;
      current = { what, dx, dy, x, y };
      setDrag(current);
    };
    const end = async (up: PointerEvent) => {
      if (up.pointerId !== down.pointerId) return;
      listening.abort();
      if (current && up.type === "pointerup") {
        latest.droppedAt = up.timeStamp;
        await latest.onDrop(current);
      }
      setDrag(null);
    };
    const { signal } = listening;
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", end, { signal });
    addEventListener("pointercancel", end, { signal });
  }

  /** A mouse also clicks at the end of a drag. */
  const isTap = (click: Event) => click.timeStamp - latest.droppedAt > 30;
  return { drag, begin, isTap };
}
