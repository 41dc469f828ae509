import { useEffect } from "preact/hooks";
import { links } from "../../../addresses";
import { LinkButton, type Looks } from "../../../components/controls/Button";
import type { Position } from "../../../components/table/position";
import { refreshTurns, useWaitingGames } from "../../../transport/turns";
import type { TableView } from "../../../transport/types";
import { useTurnsText } from "./text";

/** The table of the game that has waited longest for this person, other than this one and its rematch. */
export function useNextGame(view: TableView) {
  const waiting = useWaitingGames();
  useEffect(refreshTurns, []);
  // The phone's list is its owner's.
  if (view.seat === null || (view as Position).borrower) return undefined;
  return waiting.find(({ table }) => table !== view.table && table !== view.rematch)?.table ?? undefined;
}

export function NextGame({ table, look }: { table: string; look?: Looks["look"] }) {
  return (
    <LinkButton look={look} class="next-game" href={links.table(table)}>
      {useTurnsText().nextGame}
    </LinkButton>
  );
}
