/** Where the keyboard is, for screens whose controls come and go. */
import { useEffect } from "preact/hooks";

let last: HTMLElement | undefined;
addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLElement) last = target;
});

/** Whoever is giving commands by ear stays where they give them. Anyone else goes to `target`. */
export function moveFocus(target: HTMLElement | null | undefined) {
  if (document.activeElement?.closest(".by-ear")) return;
  const keys = last?.matches(".key-place") && document.querySelector<HTMLElement>(".key-place");
  if (target && target.tabIndex < 0) target.tabIndex = -1;
  (keys || target)?.focus({ preventScroll: true });
}

/** When the control with the focus goes away, gives it to the first of these that is on the page. */
export function useFocusKept(...selectors: string[]) {
  useEffect(() => {
    let timer = 0;
    function look() {
      const { activeElement, body } = document;
      const gone = last && (!last.isConnected || last.matches(":disabled, [inert] *"));
      if (!gone || (activeElement !== body && activeElement !== last)) return;
      moveFocus(selectors.map((each) => document.querySelector<HTMLElement>(each)).find(Boolean));
    }
    const changes = new MutationObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(look); // after a window that closes has given it back
    });
    changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
    return () => {
      changes.disconnect();
      clearTimeout(timer);
    };
  }, []);
}
