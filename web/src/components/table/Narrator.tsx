import { useRef } from "preact/hooks";
import { useCardText } from "../cards/text";
import { nameAt, nameUnlessOwn, type Position, roundKey, type Step, stepsSince } from "./position";
import { useTableText } from "./text";

/** Puts into words the steps that the viewer did not play. */
export function useTelling(position: Position) {
  const t = useTableText();
  const cards = useCardText();
  const highest = position.dealer_draw?.findLast(({ seat }) => seat === position.dealer);
  function tell({ action, seat, card }: Step) {
    if (action === "turn_up" && highest)
      return t.highest(nameUnlessOwn(position, position.dealer), cards.the(highest.card));
    if (seat !== null && seat === position.seat && action !== "reshuffle") return "";
    return t.steps[action](nameAt(position, seat), card ? cards.the(card) : "");
  }
  return (steps: Step[]) => steps.map(tell).join(" ").trim();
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
export function Narrator({
  position,
  drawn,
  now,
}: {
  position: Position;
  drawn?: string | null;
  now: string;
}) {
  const t = useTableText();
  const cards = useCardText();
  const tell = useTelling(position);
  const memory = useRef({ position, steps: position.history.slice(-1) }).current;
  if (memory.position !== position) {
    const sameRound = roundKey(memory.position) === roundKey(position);
    const steps = sameRound ? stepsSince(memory.position, position) : position.history.slice(-1);
    if (steps.length) memory.steps = steps;
    memory.position = position;
  }
  return (
    <p class="unseen narrator" role="status">
      {[tell(memory.steps), drawn && t.youDrew(cards.the(drawn)), now].filter(Boolean).join(" ")}
    </p>
  );
}
