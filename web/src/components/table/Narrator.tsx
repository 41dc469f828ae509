import { useRef } from "preact/hooks";
import type { StepView, TableView } from "../../transport/types";
import { useCardText } from "../cards/text";
import { nameAt, nameUnlessOwn, roundKey, stepsSince } from "./facts";
import { useTableText } from "./text";

/** Puts into words the steps that the viewer did not play. */
export function useTelling(view: TableView) {
  const t = useTableText();
  const cards = useCardText();
  const highest = view.dealer_draw.findLast(({ seat }) => seat === view.dealer);
  function tell({ action, seat, card }: StepView) {
    if (action === "turn_up" && highest)
      return t.highest(nameUnlessOwn(view, view.dealer), cards.the(highest.card));
    if (seat !== null && seat === view.seat && action !== "reshuffle") return "";
    return t.steps[action](nameAt(view, seat), card ? cards.the(card) : "");
  }
  return (steps: StepView[]) => steps.map(tell).join(" ").trim();
}

/** A move in words, as in "tirar el 7 de oros". */
export function useMoveName() {
  const { moves } = useTableText();
  const cards = useCardText();
  return (move: string, top: string | null) => {
    const [action, card = top] = move.split(" ");
    return moves[action as keyof typeof moves](card ? cards.the(card) : "");
  };
}

/** Tells a screen reader what the others did, and what the player should do now. */
export function Narrator({ view, drawn, now }: { view: TableView; drawn?: string; now: string }) {
  const t = useTableText();
  const cards = useCardText();
  const tell = useTelling(view);
  const memory = useRef({ view, steps: view.history.slice(-1) }).current;
  if (memory.view !== view) {
    const sameRound = roundKey(memory.view) === roundKey(view);
    const steps = sameRound ? stepsSince(memory.view, view) : view.history.slice(-1);
    if (steps.length) memory.steps = steps;
    memory.view = view;
  }
  return (
    <p class="unseen narrator" role="status">
      {[tell(memory.steps), drawn && t.youDrew(cards.the(drawn)), now].filter(Boolean).join(" ")}
    </p>
  );
}
