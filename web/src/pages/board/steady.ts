/** The longer answer may put the moves in another order, and must not do it under a finger. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Analysis } from "../../transport/board";

export const STILL_MS = 1000;
/** A tap that comes sooner was aimed at what was there before. */
const REACTION_MS = 400;
const STIRS = ["touchstart", "touchend", "touchcancel", "pointerdown", "keydown", "wheel", "scroll"];

/** All of an answer that takes up room, or decides what a tap does. */
const layoutOf = ({ moves, reason }: Analysis) =>
  JSON.stringify([reason, moves.map(({ move, level }) => [move, level])]);

/**
 * The answer to show. New figures come at once, and a new order when the screen has been left alone. The move
 * that is being looked at then stays where it is, and `moved` holds for a moment.
 */
export function useSteady(latest: Analysis | undefined) {
  const [moved, setMoved] = useState(false);
  const held = useRef({ shown: latest, stirred: -Infinity, touching: false, restore: () => {} }).current;
  if (!held.shown || (latest && layoutOf(latest) === layoutOf(held.shown))) held.shown = latest;
  const waiting = held.shown !== latest;

  useEffect(() => {
    function stir(event: Event) {
      held.stirred = performance.now();
      if (event.type.startsWith("touch")) held.touching = event.type === "touchstart";
    }
    for (const type of STIRS) addEventListener(type, stir, { capture: true, passive: true });
    return () => {
      for (const type of STIRS) removeEventListener(type, stir, { capture: true });
    };
  }, []);

  useEffect(() => {
    if (!waiting) return;
    const timer = setInterval(() => {
      if (held.touching || performance.now() - held.stirred < STILL_MS) return;
      const row = document.querySelector(".ranking [aria-expanded=true]");
      const [top, focused] = [row?.getBoundingClientRect().top ?? 0, document.activeElement as HTMLElement];
      held.restore = () => {
        // An element that is moved among others loses the focus.
        if (focused?.isConnected) focused.focus({ preventScroll: true });
        if (row && top < innerHeight) scrollBy(0, row.getBoundingClientRect().top - top);
      };
      held.shown = latest;
      setMoved(true);
    }, 100);
    return () => clearInterval(timer);
  }, [waiting, latest]);

  useLayoutEffect(() => {
    if (!moved) return;
    held.restore();
    const timer = setTimeout(setMoved, REACTION_MS, false);
    return () => clearTimeout(timer);
  }, [moved]);
  return { analysis: held.shown, moved };
}
