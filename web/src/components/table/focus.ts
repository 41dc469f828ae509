import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Turn } from "./turn";

let byKeyboard = false;
addEventListener("keydown", () => {
  byKeyboard = true;
});
// A screen reader clicks without a pointer.
addEventListener("click", ({ detail }) => {
  byKeyboard = detail === 0;
});

/** Takes the keyboard to where the next choice is, unless the player is busy elsewhere. */
export function useFollowingFocus(root: RefObject<HTMLElement | null>, { drawing, throwing }: Turn) {
  useLayoutEffect(() => {
    const { activeElement, body } = document;
    if (!byKeyboard || !(activeElement === body || activeElement?.matches(".pile, .held, .action"))) return;
    const next = drawing ? ['.pile[aria-disabled="false"]'] : throwing ? [".held[data-fresh]", ".held"] : [];
    const target = next.map((selector) => root.current?.querySelector<HTMLElement>(selector)).find(Boolean);
    target?.focus({ preventScroll: true });
  }, [root, drawing, throwing]);
}
