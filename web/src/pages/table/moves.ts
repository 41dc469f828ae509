import { type ApiError, randomHex } from "../../transport/client";
import type { SeatApi } from "../../transport/tables";
import type { TableView } from "../../transport/types";

/** The moment in the game that a move answers. A new name or another's "next" changes only the version. */
export const moment = (view: TableView) => `${view.phase}/${view.round}/${view.history.at(-1)?.number}`;

// Everyone else at a full table may get in first.
const TRIES = 10;

/**
 * Plays the move that was chosen while looking at `seen`. The id makes a resend harmless. If the table
 * changed meanwhile, the move is sent again only while it still means the same.
 */
export async function sendMove(
  call: SeatApi,
  seen: TableView,
  move: string,
  accept: (view: TableView) => void,
) {
  const id = randomHex();
  let { version } = seen;
  for (let tries = 1; ; tries++) {
    try {
      return accept(await call("POST", "/moves", { move, version, id }, true));
    } catch (error) {
      const { code, details } = error as ApiError;
      const now = details.view as TableView | undefined;
      if (!now) throw error;
      accept(now);
      const same = moment(now) === moment(seen) && now.legal_moves.includes(move);
      if (move === "next" && !same) return;
      if (code !== "stale" || !same || tries === TRIES) throw error;
      version = now.version;
    }
  }
}
