import * as v from "valibot";
import { listOf } from "./shapes";
import { stored, storedFlag } from "./store";

export type Language = "es" | "en";
/** Whose Spanish words are used: see `glossary.ts`. */
export type Dialect = "spain" | "argentina" | "uruguay";
export type Speed = "slow" | "normal" | "fast";

const preferred = navigator.languages
  .map((tag) => tag.slice(0, 2))
  .find((code) => /es|ca|gl|eu|en/.test(code));

export const language = stored(
  "language",
  v.picklist(["es", "en"]),
  preferred && preferred !== "en" ? "es" : "en",
);

/** The browser's region says it. Phones all over America are set to es-419 or es-US, so then the time zone does. */
function guessDialect(): Dialect {
  const tag = navigator.languages.find((tag) => /^es-(?!419|US)|-(AR|UY)$/.test(tag));
  const place = tag ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (/-UY|Montevideo/.test(place)) return "uruguay";
  return /-AR|Argentina|Buenos_Aires|Catamarca|Cordoba|Jujuy|Mendoza/.test(place) ? "argentina" : "spain";
}
export const dialect = stored("dialect", v.picklist(["spain", "argentina", "uruguay"]), guessDialect());

export const largeCards = storedFlag("largeCards");
export const fanned = storedFlag("fan");
export const speed = stored("speed", v.picklist(["slow", "normal", "fast"]), "normal");
export const quickThrow = storedFlag("quickThrow");
export const vibration = storedFlag("vibration");
export const sound = storedFlag("sound", true);
/** Whether bots have their words and expressions. */
export const rivalsTalk = storedFlag("rivalsTalk", true);
export const speaksAloud = storedFlag("speaksAloud");
/** Whether the voice says one's own cards without being asked each time. */
export const speaksCards = storedFlag("speaksCards");
export const voiceName = stored("voice", v.string(), "");
export const voiceRate = stored("voiceRate", v.picklist([0.8, 1, 1.4]), 1);
export const singleKeys = storedFlag("singleKeys", true);
/** A page cannot tell that there is one, so its user says so. */
export const screenReader = storedFlag("screenReader");
/** True until the lesson has been finished, left or turned down. */
export const lessonOffered = storedFlag("lessonOffered", true);
export const playerName = stored("name", v.string(), "");

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Seconds that a bot waits before each move, so that a person can follow it. */
export const botPace = () => ({ slow: 1.4, normal: 0.7, fast: 0.2 })[speed.get()];

/** Strangers whose phrases this device does not show. */
export const mutedPlayers = stored("mutedPlayers", listOf(v.string()), []);
