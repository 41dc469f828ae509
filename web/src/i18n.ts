import { type Dialect, dialect, type Language, language } from "./device/settings";
import { allReworded, reworded } from "./glossary";

/**
 * A feature's words in both languages. English must have exactly the shape of Spanish, so a missing
 * translation does not compile. Call the result as a hook; outside a component use its `now()`.
 * Write Spanish as in Spain: both give it in the words of the house, by the glossary.
 */
export function texts<T>(words: { es: T; en: NoInfer<T> }): { (): T; now(): T; es: T; en: T } {
  const spanish: { [D in Dialect]?: T } = {};
  function spoken(language: Language, dialect: Dialect) {
    if (language === "en") return words.en;
    spanish[dialect] ??= allReworded(words.es, dialect);
    return spanish[dialect];
  }
  const useWords = () => spoken(language.use(), dialect.use());
  return Object.assign(useWords, words, { now: () => spoken(language.get(), dialect.get()) });
}

/** A sentence that a host sent in the player's language, in the words of the house. */
export const told = (sentence: string, quoted?: string[]) =>
  language.get() === "es" ? reworded(sentence, dialect.get(), quoted) : sentence;

/** Gives the function that reads a sentence which a host sent in both languages. */
export function useTold() {
  const spoken = language.use();
  dialect.use();
  return (sentence?: Record<Language, string> | string) =>
    sentence && told(typeof sentence === "string" ? sentence : sentence[spoken]);
}

export const useGameName = texts({ es: "Chinchón", en: "Chinchón" });

/** Points with a true minus sign. */
export const signed = (points: number | string) => String(points).replace("-", "−");

/** "+12" or "−7". */
export const gained = (points: number) => (points < 0 ? signed(points) : `+${points}`);

/** "1 ronda", "3 rondas". */
export const amount = (number: number, one: string, many: string) => `${number} ${number === 1 ? one : many}`;

/** "1:05". */
export const minutes = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** "Ana, Luis y Marta". */
export const listed = (items: string[]) => new Intl.ListFormat(language.get()).format(items);

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

const when = (seconds: number, parts: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat(language.get(), parts).format(seconds * 1000);

/** "25 de diciembre de 2026", from Unix seconds. */
export const day = (seconds: number) => when(seconds, { dateStyle: "long" });

/** "25 dic 2026", with the time if asked. */
export const dateOf = (seconds: number, timeStyle?: "short") =>
  when(seconds, { dateStyle: "medium", timeStyle });

/** "25 dic, 21:30", with the year if it is not this one. */
export function dated(seconds: number) {
  const year = new Date(seconds * 1000).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return when(seconds, { year, day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
}

// Made once: `localeCompare` would make one for each pair, and a table of eight compares a thousand.
const COLLATORS = {
  accent: new Intl.Collator("es", { sensitivity: "accent" }),
  base: new Intl.Collator("es", { sensitivity: "base" }),
};

/** Whatever the case and, unless the `sensitivity` says otherwise, the accents. */
export const alike = (a: string, b: string, sensitivity: "accent" | "base" = "base") =>
  COLLATORS[sensitivity].compare(a.trim(), b.trim()) === 0;
