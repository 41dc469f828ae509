import * as v from "valibot";
import { borrowed } from "../device/borrowed";
import { storedById } from "../device/collections";
import { randomHex } from "../device/random";
import { savedTables } from "../device/savedGames";
import { inMemory } from "../device/store";
import { type Job, sendNow } from "./sender";
import { type SeatApi, seatApi, sharedSeatApi } from "./tables";
import type { ApiError } from "./transport";
import type { TableView } from "./types";

/** The moment in the game that a move answers. A new name or another's "next" changes only the version. */
export const moment = (view: TableView) => `${view.phase}/${view.round}/${view.history.at(-1)?.number}`;

const UNSENT = v.object({
  id: v.string(),
  move: v.string(),
  version: v.number(),
  moment: v.string(),
  seat: v.nullish(v.number()),
  paused: v.optional(v.boolean()),
});
type Unsent = v.InferOutput<typeof UNSENT>;

// Everyone else at a full table may get in first.
const TRIES = 10;

/** By table, the move that has been chosen and not yet answered. It outlives the page. */
export const unsentMoves = storedById("unsentMoves", UNSENT, 30);
/** Those whose tables this page has open. */
const awaited = new Map<string, Job>();

export type Refused = { table: string; moment: string; error: ApiError };
/** The last that was refused, until its table has said why. */
export const refusedMove = inMemory<Refused | null>(null);

type Accept = (view: TableView) => void;

/**
 * Plays the move that was chosen while looking at `seen`, however long the network or the database is away.
 * The id makes a resend harmless. If the table changed meanwhile, it is sent again only while it means the same.
 */
export function sendMove(call: SeatApi, seen: TableView, move: string, accept: Accept) {
  const { table, version, seat, paused } = seen;
  unsentMoves.put(table, { id: randomHex(), move, version, moment: moment(seen), seat, paused });
  resumeMove(call, table, accept);
}

/** Sends the table's waiting move from this page, which may not be the one that chose it. */
export function resumeMove(call: SeatApi, table: string, accept: Accept) {
  const unsent = unsentMoves.get(table);
  if (!unsent || awaited.has(unsent.id)) return;
  awaited.set(unsent.id, jobOf(table, unsent, call, accept));
  void sendNow(unsent.id);
}

function jobOf(table: string, unsent: Unsent, call: SeatApi, accept?: Accept): Job {
  const { id, move } = unsent;
  async function play(version: number, tries: number): Promise<void> {
    try {
      const view = await call("POST", "/moves", { move, version, id }, true);
      accept?.(view);
    } catch (error) {
      const { code, details } = error as ApiError;
      const now = details?.view as TableView | undefined;
      if (!now) throw error;
      accept?.(now);
      // A move ends a live table's pause, so one that was chosen before it is not played.
      const pausedSince = now.paused && !unsent.paused && !now.by_turns;
      const same = moment(now) === unsent.moment && now.legal_moves.includes(move) && !pausedSince;
      if (move === "next" && !same) return;
      if (code !== "stale" || !same || tries === 1) throw error;
      return play(now.version, tries - 1);
    }
  }
  function end(error?: ApiError) {
    awaited.delete(id);
    if (unsentMoves.get(table)?.id === id) unsentMoves.forget(table);
    if (error) refusedMove.set({ table, moment: unsent.moment, error });
  }
  return { id, send: () => play(unsent.version, TRIES).then(() => end()), refused: end };
}

/** Also those that a reload interrupted, if this browser holds their seats. */
export const waitingMoves = (): Job[] => [
  ...awaited.values(),
  ...Object.entries(unsentMoves.all()).flatMap(([table, unsent]) => {
    const { token, tokens, seat } = savedTables.get(table) ?? {};
    const lent = borrowed.get(table);
    if (lent) return jobOf(table, unsent, seatApi(table, lent.token));
    if (tokens) return jobOf(table, unsent, sharedSeatApi(table, tokens, unsent.seat ?? 0));
    return token && seat === (unsent.seat ?? seat) ? jobOf(table, unsent, seatApi(table, token)) : [];
  }),
];

/** The move that answers this view, while it waits. */
export function useWaitingMove(view: TableView) {
  const unsent = unsentMoves.use()[view.table];
  const own = view.seat !== null && view.seat === (unsent?.seat ?? view.seat);
  return own && unsent?.moment === moment(view) ? unsent.move : undefined;
}
