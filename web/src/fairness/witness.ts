import { randomHex } from "../device/random";
import { stored } from "../device/store";
import type { TableView } from "../transport/types";

/** What this browser saw for itself, against which a finished game's shuffles can be checked. */
export interface Witnessed {
  commitment: string;
  /** Made only after the commitment was kept. Null if the game had started by then. */
  contribution: string | null;
  /** Whether the table showed that it had taken that contribution. */
  taken?: boolean;
  /** By round: the first hand seen, how many of the round's steps had been played by then, and whose it was. */
  hands: Record<number, { cards: string[]; steps: number; seat?: number | null }>;
}

const KEPT = 50;
const store = stored<Record<string, Witnessed>>("witnessed", {});

export const witnessed = (table: string): Witnessed | undefined => store.get()[table];

function keep(table: string, facts: Witnessed) {
  const others = Object.entries(store.get()).filter(([id]) => id !== table);
  store.set(Object.fromEntries([...others.slice(1 - KEPT), [table, facts]]));
}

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
