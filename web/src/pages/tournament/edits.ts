/** What the organiser changes in a list as it was read. It is kept apart, so the pasted text can change too. */
import * as v from "valibot";
import type { Schemas } from "../../transport/types";

type Line = Schemas["ListLine"];
export type Row = Line & { key: string };

export const EDITS = v.object({
  answers: v.record(v.string(), v.number()),
  rows: v.record(v.string(), v.object({ name: v.optional(v.string()), taken: v.optional(v.boolean()) })),
});
export type Edits = v.InferOutput<typeof EDITS>;
export const UNEDITED: Edits = { answers: {}, rows: {} };

/** An edit follows its line wherever that moves, and ends when the line is rewritten or read another way. */
export function rowsOf(lines: Line[], edits: Edits): Row[] {
  const seen = new Map<string, number>();
  return lines.map((line) => {
    const what = JSON.stringify([line.pasted.slice(0, 80), line.name, line.taken]);
    seen.set(what, (seen.get(what) ?? 0) + 1);
    const key = `${what}${seen.get(what)}`;
    return { ...line, ...edits.rows[key], key };
  });
}

export const namesOf = (lines: Line[], edits: Edits) =>
  rowsOf(lines, edits).flatMap(({ name, taken }) => (taken && name.trim() ? [name.trim()] : []));

export const edited = (edits: Edits, { key }: Row, change: Edits["rows"][string]): Edits => ({
  ...edits,
  rows: { ...edits.rows, [key]: { ...edits.rows[key], ...change } },
});
