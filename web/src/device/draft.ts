import { stored } from "./store";

const KEPT = 20;
const drafts = stored<Record<string, { from: string; value: unknown }>>("drafts", {});

/**
 * Like `useState`, for what is typed or chosen and not yet saved: it outlives Back, Escape and a reload,
 * for as long as `initial` stays what it was. Call the third item once it has been saved.
 */
export function useDraft<T>(name: string, initial: T) {
  const from = JSON.stringify(initial);
  const kept = drafts.use()[name];
  const others = () => Object.entries(drafts.get()).filter(([other]) => other !== name);
  return [
    kept?.from === from ? (kept.value as T) : initial,
    (value: T) => drafts.set(Object.fromEntries([...others().slice(1 - KEPT), [name, { from, value }]])),
    () => drafts.set(Object.fromEntries(others())),
  ] as const;
}
