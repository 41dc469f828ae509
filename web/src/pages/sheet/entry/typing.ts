/** Entering a round from the keyboard, by ear. */
import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../../components/ear/announce";
import { hush, speak } from "../../../components/ear/voice";
import { screenReader } from "../../../device/settings";

/** For a step's element. In browse mode NVDA and JAWS keep the digits for themselves. */
export const usePassingKeys = (label: string) =>
  screenReader.use() ? ({ role: "application", "aria-label": label } as const) : {};

/** For what has just taken the focus, which a screen reader says by itself. */
export function speakFocused(words: string) {
  hush();
  speak(words);
}

/** Asks a step's question aloud, and tells someone who came by the keyboard which keys answer it. */
export function useQuestion(question: string, keys: string) {
  useEffect(() => {
    speakFocused(question);
    if (document.activeElement?.matches(":focus-visible")) announce(keys);
  }, []);
}

/** Typing takes the focus to the button whose `data-typed` fits, and Enter then presses it. */
export function useTypeAhead() {
  const typed = useRef("");
  return (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.key.length > 1) return;
    const buttons = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>("[data-typed]")];
    const key = event.key.toLowerCase();
    for (const text of [typed.current + key, key]) {
      const found =
        buttons.find(({ dataset }) => dataset.typed === text) ??
        buttons.find(({ dataset }) => dataset.typed?.startsWith(text));
      if (!found) continue;
      typed.current = text;
      event.preventDefault();
      if (found === document.activeElement) return;
      found.focus();
      return speakFocused(found.dataset.said ?? "");
    }
  };
}
