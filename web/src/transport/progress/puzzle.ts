import * as v from "valibot";
import { RULES } from "../../device/houseRules";
import type { NoteOf } from "../../device/notebook";
import { NUMBERS, STRINGS } from "../../device/shapes";
import type { Schemas } from "../types";

const WORDS = v.object({ es: v.string(), en: v.string() });
const CAUSE = v.looseObject({ fault: WORDS, cards: STRINGS });
const OPTION = v.looseObject({ move: v.string(), cause: v.optional(CAUSE) });
const CARDS = { groups: v.array(STRINGS), loose: STRINGS, top_discard: v.nullable(v.string()) };

/** What the table and the coach cannot be drawn without. */
const PUZZLE = v.object({
  position: v.looseObject({
    ...CARDS,
    ...v.entriesFromList(["hand", "legal_moves"], STRINGS),
    ...v.entriesFromList(["players", "history", "closes"], v.array(v.looseObject({}))),
    rules: RULES,
    scores: NUMBERS,
  }),
  slip: v.looseObject({
    ...CARDS,
    played: OPTION,
    options: v.array(OPTION),
    better: v.string(),
    reason: WORDS,
    known: v.fallback(v.array(STRINGS), []),
  }),
});

/** Nothing once it is solved, or if it is damaged. */
export function puzzleOf({ puzzle }: NoteOf<"mistake">) {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), PUZZLE), puzzle);
  return success ? (output as { position: Schemas["Position"]; slip: Schemas["SlipReport"] }) : undefined;
}
