import { stored } from "./store";

export type Language = "es" | "en";
export type Speed = "slow" | "normal" | "fast";

const preferred = navigator.languages
  .map((tag) => tag.slice(0, 2))
  .find((code) => /es|ca|gl|eu|en/.test(code));

export const language = stored<Language>("language", preferred && preferred !== "en" ? "es" : "en");
export const largeCards = stored("largeCards", false);
export const speed = stored<Speed>("speed", "normal");
export const quickThrow = stored("quickThrow", false);
export const vibration = stored("vibration", false);
export const sound = stored("sound", false);
/** True until the lesson has been finished, left or turned down. */
export const lessonOffered = stored("lessonOffered", true);
export const playerName = stored("name", "");

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Seconds that a bot waits before each move, so that a person can follow it. */
export const botPace = () => ({ slow: 1.4, normal: 0.7, fast: 0.2 })[speed.get()];

/** Strangers whose phrases this device does not show. */
export const mutedPlayers = stored<string[]>("mutedPlayers", []);
