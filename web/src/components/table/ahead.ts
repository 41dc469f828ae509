/** The table as it will look when the host has accepted the player's move. Only the card moves: nothing is judged. */
import { useMemo } from "preact/hooks";
import type { Ahead, Position } from "./position";

export function aheadOf(position: Position, move: string | undefined): Position {
  const [action, thrown = null] = move?.split(" ") ?? [];
  const { seat, top_discard: top, under_discard: under } = position;
  const after = (step: Omit<Ahead, "seat">, piles: Partial<Position>) => ({
    ...position,
    ...piles,
    ahead: { ...step, seat },
  });
  if (action === "draw")
    return after({ action, card: null }, { stock_size: Math.max(position.stock_size - 1, 0) });
  if (action === "take") return after({ action, card: top }, { top_discard: under, under_discard: null });
  if (action === "discard")
    return after({ action, card: thrown }, { top_discard: thrown, under_discard: top });
  return action === "close" ? after({ action, card: thrown }, { closed: true }) : position;
}

export const useAhead = (position: Position, move: string | undefined) =>
  useMemo(() => aheadOf(position, move), [position, move]);
