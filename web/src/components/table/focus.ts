import type { RefObject } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { inMemory } from "../../device/store";
import type { Turn } from "./turn";

/** The latest key, or null after a screen reader's click. It is undefined while a finger or a mouse is in use. */
export let lastKey: KeyboardEvent | null | undefined;
/** Kept for the code that obeys them, which comes later. */
export let recentKeys: KeyboardEvent[] = [];
/** Whether this page has been used without a pointer. */
export const keyed = inMemory(false);

addEventListener("keydown", (event) => {
  lastKey = event;
  recentKeys = [...recentKeys, event].slice(-40);
  if (event.key !== "Escape") keyed.set(true);
});
// A screen reader clicks without a pointer.
addEventListener("click", ({ detail }) => {
  lastKey = detail ? undefined : null;
  if (!detail) keyed.set(true);
});

/** Takes the keyboard to where the next choice is, unless the player is busy elsewhere. */
export function useFollowingFocus(root: RefObject<HTMLElement | null>, { drawing, throwing }: Turn) {
  useLayoutEffect(() => {
    const { activeElement, body } = document;
    if (lastKey === undefined || !(activeElement === body || activeElement?.matches(".pile, .held, .action")))
      return;
    const next = drawing ? ['.pile[aria-disabled="false"]'] : throwing ? [".held[data-fresh]", ".held"] : [];
    const target = next.map((selector) => root.current?.querySelector<HTMLElement>(selector)).find(Boolean);
    target?.focus({ preventScroll: true });
  }, [root, drawing, throwing]);
}

/** Where large text makes the table scroll, brings the next choice into sight. */
export function useTurnInSight(
  root: RefObject<HTMLElement | null>,
  { drawing, throwing }: Turn,
  prompted: boolean,
  advised: unknown,
) {
  useEffect(() => {
    if (!drawing && !throwing) return;
    for (const part of [".actions", prompted ? ".prompt" : drawing ? ".piles" : ".hand"]) {
      root.current?.querySelector(part)?.scrollIntoView({ block: "nearest" });
    }
  }, [root, drawing, throwing, prompted, advised]);
}
