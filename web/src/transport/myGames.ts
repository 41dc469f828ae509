import { useEffect } from "preact/hooks";
import { type Saved, savedSheets, savedTables } from "../device/savedGames";
import { disown, isOnDevice } from "./pocket/rooms";
import { erase } from "./pocket/storage";
import { api } from "./request";
import { sheetPath } from "./sheets";
import { isOut, tablePath } from "./tables";
import type { ApiError } from "./transport";
import type { SheetView, TableView } from "./types";

const MOST_ASKED = 8;

/** A game is over for one who is out of it, even while the others play on. */
export function tableFacts(view: TableView, seat: number | null | undefined) {
  const { players, phase, winner } = view;
  const names = players.map(({ name }) => name);
  return { names, over: phase === "over" || isOut(view, seat), winner: names[winner ?? -1] ?? null };
}

export const sheetFacts = ({ players, winner }: SheetView) => ({
  names: players,
  over: winner !== null,
  winner: players[winner ?? -1] ?? null,
});

function refresh<View>(
  shelf: typeof savedTables,
  path: (id: string) => string,
  facts: (view: View, saved: Saved) => Partial<Saved>,
) {
  const undecided = Object.entries(shelf.all()).filter(
    ([id, { winner }]) => winner === null && !isOnDevice(id),
  );
  for (const [id, saved] of undecided.slice(0, MOST_ASKED)) {
    // With the token, the table would take its player to be there, and start their clock.
    api<View>("GET", path(id)).then(
      (view) => shelf.amend(id, facts(view, saved)),
      ({ code }: ApiError) => code?.startsWith("unknown_") && shelf.amend(id, { over: true }),
    );
  }
}

/** Takes a game off its shelf, and frees whatever the device stores of it. */
export function forgetGame(shelf: typeof savedTables, id: string) {
  shelf.forget(id);
  disown(id);
  erase(id).catch(() => null);
}

/** Finds out which of this browser's games have ended since it last looked. */
export function useFreshGames() {
  useEffect(() => {
    const look = () => {
      if (document.hidden) return;
      refresh<TableView>(savedTables, tablePath, (view, { seat }) => tableFacts(view, seat));
      refresh<SheetView>(savedSheets, sheetPath, sheetFacts);
    };
    look();
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, []);
}
