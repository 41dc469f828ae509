import { useRef } from "preact/hooks";
import type { StepView, TableView } from "../api/types";
import { useCardText } from "../cards/text";
import { nameAt, stepsSince } from "./facts";
import { useTableText } from "./text";

export function useStepText(view: TableView) {
  const t = useTableText();
  const cards = useCardText();
  return ({ action, seat, card }: StepView) =>
    t.steps[action](nameAt(view, seat), card ? cards.the(card) : "");
}

/** Tells a screen reader what the others did, and what the player should do now. */
export function Narrator({ view, drawn, now }: { view: TableView; drawn?: string; now: string }) {
  const t = useTableText();
  const cards = useCardText();
  const describe = useStepText(view);
  const memory = useRef({ view, steps: view.history.slice(-1) }).current;
  if (memory.view !== view) {
    const steps = memory.view.round === view.round ? stepsSince(memory.view, view) : view.history.slice(-1);
    if (steps.length) memory.steps = steps;
    memory.view = view;
  }
  const told = memory.steps.filter(({ seat }) => seat === null || seat !== view.seat).map(describe);
  return (
    <p class="unseen narrator" role="status">
      {[...told, drawn && t.youDrew(cards.the(drawn)), now].filter(Boolean).join(" ")}
    </p>
  );
}
