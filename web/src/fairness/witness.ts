import * as v from "valibot";
import { storedById } from "../device/collections";
import { randomHex } from "../device/random";
import { maybe, recordOf, STRINGS } from "../device/shapes";
import type { TableView } from "../transport/types";

/** What this browser saw for itself, against which a finished game's shuffles can be checked. */
const WITNESSED = v.object({
  commitment: v.string(),
  /** Made only after the commitment was kept. Null if the game had started by then. */
  contribution: v.nullable(v.string()),
  /** Whether the table showed that it had taken that contribution. */
  taken: maybe(v.boolean()),
  /** By round: the first hand seen, how many of the round's steps had been played by then, and whose it was. */
  hands: recordOf(v.object({ cards: STRINGS, steps: v.number(), seat: v.nullish(v.number()) })),
});
export type Witnessed = v.InferOutput<typeof WITNESSED>;

const { get: witnessed, put: keep } = storedById("witnessed", WITNESSED, 50);

export { witnessed };

/** Keeps the server's commitment and only then picks this player's share of the shuffle. */
export function contributionFor(table: string, commitment: string): string {
  const facts = witnessed(table) ?? { commitment, contribution: null, hands: {} };
  keep(table, facts);
  const contribution = facts.contribution ?? randomHex();
  keep(table, { ...facts, contribution });
  return contribution;
}

export function witness({ table, commitment, contribution, round, hand, history, seat }: TableView) {
  const facts = { ...(witnessed(table) ?? { commitment, contribution: null, hands: {} }) };
  if (!facts.taken && contribution && contribution === facts.contribution) {
    facts.taken = true;
    keep(table, facts);
  }
  if (!hand.length || facts.hands[round]) return;
  const steps = (history.at(-1)?.number ?? -1) + 1;
  keep(table, { ...facts, hands: { ...facts.hands, [round]: { cards: hand, steps, seat } } });
}
