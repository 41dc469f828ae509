/** What one visit to the board has done: the position asked about, the moves tried from it, and any entering. */
import { useState } from "preact/hooks";
import * as v from "valibot";
import { useDraft } from "../../device/draft";
import { shown, thisVisit } from "../../navigation";
import { ENTRY } from "./entry";

const LINE = v.object({
  /** The position asked about; null until there is one. */
  start: v.nullable(v.string()),
  /** Each with the position that it led to, and the card that was drawn, taken or left face up. */
  tried: v.array(v.object({ move: v.string(), card: v.string(), position: v.string() })),
  entry: v.nullable(ENTRY),
  /** The entry is on show in place of the answer. */
  changing: v.boolean(),
  /** The visit began with no cards, so Back goes from the answer to entering them. */
  blank: v.boolean(),
  /** It came from another of our pages. */
  linked: v.boolean(),
});
export type Line = v.InferOutput<typeof LINE>;

export const positionOf = ({ start, tried }: Line) => tried.at(-1)?.position ?? start;

/** It outlives a reload, and a return by Back. The address holds only the position on show. */
export function useLine(opening: string | null) {
  const [{ visit, linked }] = useState(() => ({ visit: thisVisit(), linked: shown.get().fresh }));
  const [kept, keep] = useDraft<Line | null>(`board ${visit}`, null, LINE);
  const line = kept ?? { start: opening, tried: [], entry: null, changing: false, blank: !opening, linked };
  // Back may close several layers, and an answer may come, before the page is drawn again.
  const [latest] = useState({ line });
  latest.line = line;
  function change(changes: Partial<Line>) {
    // Leaving the page closes its layers too, and that undoes nothing.
    if (thisVisit() !== visit) return;
    latest.line = { ...latest.line, ...changes };
    keep(latest.line);
  }
  return [line, change] as const;
}
