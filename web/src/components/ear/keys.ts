import { useLayoutEffect, useRef } from "preact/hooks";
import { singleKeys } from "../../device/settings";
import { inMemory } from "../../device/store";
import type { Schemas } from "../../transport/types";
import { toast } from "../controls/toast";
import { announce, repeat as sayAgain } from "./announce";
import { useEarText } from "./text";
import { hush } from "./voice";

export interface Key {
  /** As `KeyboardEvent.key` has it, with letters in lower case. Several keys that do one thing are a list, and an empty list is for what only words ask. */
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

/** Shows and says at once why a key did not act. The voice says `aloud` in its place. */
export function refuse(why: string, aloud = why) {
  hush();
  toast(why, why, aloud);
}

/** Long enough to hear a question out, and think. */
const ARMED_MS = 20_000;
/** What the key before this one made ready, and what this one does. */
let armed: { act: string; at: number } | undefined;
let arming: typeof armed;

/** Lets the very next key do this. */
export function arm(act: string) {
  arming = { act, at: performance.now() };
}

/** Whether the key before this one asked for the same. A button, or words, need no second time. */
export function confirmed(key: string, act: string) {
  if (!key || (armed?.act === act && performance.now() - armed.at < ARMED_MS)) return true;
  arm(act);
  return false;
}

const declared = inMemory<{ current: Key[] }[]>([]);
export const listing = inMemory(false);

export const labelOf = ({ key, written }: Key) => written ?? `${key}`.toUpperCase();

function list() {
  hush();
  listing.set(true);
  const keys = allKeys().map((key) => `${labelOf(key)}: ${key.does}.`);
  setTimeout(() => announce(keys.slice(0, -1).join(" "))); // after the window's title
}

/** The screen's keys, and then those that every screen has. */
export const allKeys = () => allCommands().filter(({ key }) => key.length);

export function allCommands(): Key[] {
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

export const keyFor = (pressed: string) => allKeys().find(({ key }) => [key].flat().includes(pressed));

export function pressKey(found: Key, pressed: string, card?: string) {
  if (found.command !== "repeat" && found.command !== "hush") [armed, arming] = [arming, undefined];
  found.press(pressed, card);
}

/** Someone who types a sentence here by mistake is not giving commands, until they pause for this long. */
const PAUSE_MS = 1200;
/** A key that was pressed while its code was on its way still counts. */
const FRESH_MS = 3000;
let typed = { at: -Infinity, prose: false };

/** Prose begins at a character that is no key of the screen, or at a space after any. */
function isProse({ key, timeStamp }: KeyboardEvent, known: boolean) {
  const going = timeStamp - typed.at < PAUSE_MS;
  if (key === "Enter" || (key === " " && !going)) return going && typed.prose;
  if (key.length > 1 && key !== "Dead" && key !== "Backspace") return false;
  typed = { at: timeStamp, prose: !known || (going && typed.prose) };
  return typed.prose;
}

/** Whether the key was taken as a command. */
function take(event: KeyboardEvent, fresh: boolean) {
  const { ctrlKey, altKey, metaKey, repeat, isComposing, defaultPrevented, target } = event;
  if (ctrlKey || altKey || metaKey || isComposing || defaultPrevented) return false;
  // An arrow is never typed or dictated by mistake, and may be held down.
  const character = event.key.length === 1;
  if (character && (repeat || !singleKeys.get())) return false;
  if (target instanceof Element && target.closest(TYPED_IN)) return false;
  const pressed = character ? event.key.toLowerCase() : event.key;
  const found = keyFor(pressed);
  const covered = document.querySelector("dialog[open]");
  if (!covered && isProse(event, !!found)) {
    if (fresh) arming = undefined;
    // Nor do its spaces press the button that has the focus.
    if (pressed === " " || pressed === "Enter") event.preventDefault();
    return false;
  }
  if (!found || !fresh || (covered && !found.reads)) return false;
  event.preventDefault();
  pressKey(found, pressed);
  return true;
}

function onKey(event: KeyboardEvent) {
  // As with a screen reader.
  if (event.key === "Control") hush();
  take(event, true);
}

/** Goes through keys that came before they were declared. Gives whether any was a command. */
export function takeEarly(events: KeyboardEvent[]) {
  typed = { at: -Infinity, prose: false };
  const isFresh = ({ timeStamp, target }: KeyboardEvent) =>
    performance.now() - timeStamp < FRESH_MS && (target as Node).isConnected;
  return events.filter((event) => take(event, isFresh(event))).length > 0;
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
