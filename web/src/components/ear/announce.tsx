/** The one way to tell something by ear: to a screen reader, and aloud if the device is set to speak. */
import { useEffect } from "preact/hooks";
import { screenReader, speaksCards } from "../../device/settings";
import { minusInWords } from "./minus";
import { hush, speak } from "./voice";

/** A window that opens or closes with the news has done so by then, and a screen reader has seen its region. */
const SETTLE_MS = 120;
/** Long enough for a screen reader to take a line, which must not be found later by someone else. */
const KEPT_MS = 5000;

let unwritten: string[] = [];
/** The latest line, as it was written and as it was spoken. */
let last = { written: "", aloud: "" };
let lines = 0;

function write() {
  if (!unwritten.length) return;
  const regions = [...document.querySelectorAll(".announcer")];
  // A modal window makes all else inert, so each has a region, and the one with the focus is on top.
  const top = document.activeElement?.closest("dialog");
  const region =
    regions.find(({ parentElement }) => parentElement === top) ??
    regions.findLast((region) => region.closest("dialog[open]")) ??
    regions.at(-1);
  const line = document.createElement("p");
  // VoiceOver skips a line that is the same as the last.
  line.textContent = minusInWords(unwritten.join(" ")) + (lines++ % 2 ? "\u00a0" : "");
  unwritten = [];
  region?.append(line);
  setTimeout(() => line.remove(), KEPT_MS);
}

/** Says news once. The voice says `aloud` in its place, which may be nothing. */
export function announce(sentence: string, aloud = sentence) {
  if (!sentence) return;
  const same = unwritten.length ? last : { written: "", aloud: "" };
  last = { written: `${same.written} ${sentence}`.trim(), aloud: `${same.aloud} ${aloud}`.trim() };
  if (unwritten.push(sentence) === 1) setTimeout(write, SETTLE_MS);
  speak(aloud);
}

/** News of one's own cards. Others may be in the room, so the voice says `instead`, unless it is set to say them. */
export const confide = (sentence: string, instead = "") =>
  announce(sentence, speaksCards.get() ? sentence : instead);

/** What was asked for: the voice breaks off, and says it even if it is private. */
export function answer(sentence: string) {
  hush();
  announce(sentence);
}

/** What was asked for by a button that reads aloud: it is spoken whatever the setting, unless a screen reader will. */
export function readOut(sentence: string) {
  hush();
  announce(sentence, "");
  speak(sentence, !screenReader.get());
}

/** Says the latest line again, with no more to the voice than it said before. */
export function repeat(otherwise: string) {
  const { written, aloud } = last;
  hush();
  unwritten = [];
  announce(written || otherwise, aloud || otherwise);
}

/** For when the device changes hands. */
export function forgetSaid() {
  hush();
  unwritten = [];
  last = { written: "", aloud: "" };
  for (const region of document.querySelectorAll(".announcer")) region.replaceChildren();
}

/** Announces a text when it appears, and whenever it changes. */
export function useAnnounced(sentence: string | false | null | undefined, say = announce) {
  useEffect(() => void (sentence && say(sentence)), [sentence]);
}

/** One goes on the page, and one in each modal window. */
export const Announcer = () => <div class="announcer unseen" aria-live="polite" aria-relevant="additions" />;
