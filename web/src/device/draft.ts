import { useMemo } from "preact/hooks";
import * as v from "valibot";
import { storedById } from "./collections";
import { fitting, listOf, type Shape } from "./shapes";

export const drafts = storedById("drafts", v.object({ from: v.string(), value: v.unknown() }), 20);

/** The shape of a form, told from its first state. An empty list is one of texts, and a number may be none. */
function shapeOf(model: unknown): Shape<unknown> {
  if (Array.isArray(model)) return listOf(shapeOf(model[0] ?? ""));
  if (typeof model === "string") return v.string();
  if (!model || typeof model !== "object") return v.nullish(v.union([v.string(), v.number(), v.boolean()]));
  const fields = Object.entries(model).map(([key, first]) => [key, v.fallback(shapeOf(first), first)]);
  return v.looseObject(Object.fromEntries(fields));
}

/**
 * Like `useState`, for what is typed or chosen and not yet saved: it outlives Back, Escape and a reload,
 * for as long as `initial` stays what it was. Call the third item once it has been saved.
 */
export function useDraft<T>(name: string, initial: T, shape?: Shape<T>) {
  const from = JSON.stringify(initial);
  const kept = drafts.use()[name];
  const [draft = initial] = useMemo(
    () => (kept?.from === from ? fitting(shape ?? (shapeOf(initial) as Shape<T>), kept.value) : []),
    [kept, from],
  );
  return [draft, (value: T) => drafts.put(name, { from, value }), () => drafts.forget(name)] as const;
}
