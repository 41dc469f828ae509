import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { storedById } from "../device/collections";
import { randomHex } from "../device/random";
import { pause } from "./request";
import type { SeatApi } from "./tables";
import type { ApiError } from "./transport";
import type { TableView } from "./types";

/** The moment in the game that a move answers. A new name or another's "next" changes only the version. */
export const moment = (view: TableView) => `${view.phase}/${view.round}/${view.history.at(-1)?.number}`;

const UNSENT = v.object({ id: v.string(), move: v.string(), version: v.number(), moment: v.string() });
type Unsent = v.InferOutput<typeof UNSENT>;
type Accept = (view: TableView) => void;

// Everyone else at a full table may get in first.
const TRIES = 10;
const RETRY_MS = 1000;

/** By table, the move that has been chosen and not yet answered. It outlives the page. */
const unsentMoves = storedById("unsentMoves", UNSENT);
const underWay = new Set<string>();

/**
 * Plays the move that was chosen while looking at `seen`, however long the network or the database is away.
 * The id makes a resend harmless. If the table changed meanwhile, it is sent again only while it means the same.
 */
export function sendMove(call: SeatApi, seen: TableView, move: string, accept: Accept) {
  const unsent = { id: randomHex(), move, version: seen.version, moment: moment(seen) };
  unsentMoves.put(seen.table, unsent);
  return deliver(call, seen.table, unsent, accept);
}

async function deliver(call: SeatApi, table: string, unsent: Unsent, accept: Accept) {
  const { id, move } = unsent;
  let { version } = unsent;
  underWay.add(id);
  try {
    for (let overtaken = 0; ; ) {
      try {
        return accept(await call("POST", "/moves", { move, version, id }, true));
      } catch (error) {
        const { code, details, passing } = error as ApiError;
        if (passing) {
          await pause(RETRY_MS);
          continue;
        }
        const now = details.view as TableView | undefined;
        if (!now) throw error;
        accept(now);
        const same = moment(now) === unsent.moment && now.legal_moves.includes(move);
        if (move === "next" && !same) return;
        if (code !== "stale" || !same || ++overtaken === TRIES) throw error;
        version = now.version;
      }
    }
  } finally {
    underWay.delete(id);
    if (unsentMoves.get(table)?.id === id) unsentMoves.forget(table);
  }
}

/** Whether a move at this table is still waiting. One that a reload interrupted is sent on. */
export function useWaitingMove(call: SeatApi, view: TableView, accept: Accept) {
  const all = unsentMoves.use();
  const unsent = view.seat === null ? undefined : all[view.table];
  useEffect(() => {
    if (unsent && !underWay.has(unsent.id)) deliver(call, view.table, unsent, accept).catch(() => null);
  }, []);
  return unsent?.moment === moment(view);
}
