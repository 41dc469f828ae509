import { language } from "./device/settings";

/**
 * A feature's words in both languages. English must have exactly the shape of Spanish, so a missing
 * translation does not compile. Call the result as a hook; outside a component use its `now()`.
 */
export function texts<T>(words: { es: T; en: NoInfer<T> }): { (): T; now(): T } {
  const useWords = () => words[language.use()];
  return Object.assign(useWords, { now: () => words[language.get()] });
}

/** Points with a true minus sign. */
export const signed = (points: number | string) => String(points).replace("-", "−");

/** "Ana, Luis y Marta". */
export const listed = (items: string[]) => new Intl.ListFormat(language.get()).format(items);

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
