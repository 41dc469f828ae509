import { useLayoutEffect, useRef } from "preact/hooks";
import { singleKeys } from "../../device/settings";
import { inMemory } from "../../device/store";
import type { Schemas } from "../../transport/types";
import { toast } from "../controls/toast";
import { answer, repeat as sayAgain } from "./announce";
import { useEarText } from "./text";
import { hush } from "./voice";

export interface Key {
  /** As `KeyboardEvent.key` has it, with letters in lower case. Several keys that do one thing are a list. */
  key: string | string[];
  /** How the list writes the key, if not as its capital. */
  written?: string;
  /** What it does, which is also the name of its button. */
  does: string;
  /** The `key` is empty when it was asked for by a button or in words. One that cannot act now calls `refuse`. */
  press(key: string, card?: string): unknown;
  /** What the host calls it, when it is typed or dictated. */
  command?: Schemas["Command"]["command"];
  /** Its button leaves the list open. */
  stays?: boolean;
  /** It only tells something. It also works under a window, and has a button for a phone's screen reader. */
  reads?: boolean;
}

/** Shows and says at once why a key did not act. */
export function refuse(why: string) {
  hush();
  toast(why);
}

const declared = inMemory<{ current: Key[] }[]>([]);
export const listing = inMemory(false);

export const labelOf = ({ key, written }: Key) => written ?? `${key}`.toUpperCase();

function list() {
  listing.set(true);
  answer(
    allKeys()
      .map((key) => `${labelOf(key)}: ${key.does}.`)
      .slice(0, -1)
      .join(" "),
  );
}

/** The screen's keys, and then those that every screen has. */
export function allKeys(): Key[] {
  const t = useEarText.now();
  return [
    ...declared.get().flatMap(({ current }) => current),
    { command: "repeat", key: "z", does: t.repeat, press: () => sayAgain(t.nothingSaid), reads: true },
    { command: "hush", key: "x", does: t.hush, press: hush, reads: true },
    { command: "help", key: ["?", "¿"], written: "?", does: t.list, press: list },
  ];
}

const TYPED_IN =
  "textarea, select, [contenteditable], input:not([type=checkbox], [type=radio], [type=range])";

export function onKey(event: KeyboardEvent) {
  // As with a screen reader.
  if (event.key === "Control") hush();
  const { ctrlKey, altKey, metaKey, repeat, isComposing, defaultPrevented, target } = event;
  if (ctrlKey || altKey || metaKey || isComposing || defaultPrevented) return;
  // An arrow is never typed or dictated by mistake, and may be held down.
  const character = event.key.length === 1;
  if (character && (repeat || !singleKeys.get())) return;
  if (target instanceof Element && target.closest(TYPED_IN)) return;
  const pressed = character ? event.key.toLowerCase() : event.key;
  const found = allKeys().find(({ key }) => [key].flat().includes(pressed));
  if (!found || (!found.reads && document.querySelector("dialog[open]"))) return;
  event.preventDefault();
  found.press(pressed);
}

/** Declares single keys for as long as a component is drawn. Its screen also draws one `ByEar`. */
export function useKeys(keys: Key[]) {
  const own = useRef(keys);
  own.current = keys;
  useLayoutEffect(() => {
    declared.set([...declared.get(), own]);
    addEventListener("keydown", onKey);
    return () => {
      declared.set(declared.get().filter((other) => other !== own));
      if (!declared.get().length) removeEventListener("keydown", onKey);
    };
  }, []);
}

export function useAllKeys() {
  declared.use();
  return allKeys();
}
