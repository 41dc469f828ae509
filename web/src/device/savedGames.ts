import { stored } from "./store";

/** What this browser remembers of a table or a score sheet: its key, and enough to list it. */
export interface Saved {
  token: string | null;
  /** Those of all the people, by seat, when they pass this phone round. */
  tokens?: string[];
  /** The player who has claimed it with that token; null if the server refused. */
  player?: string | null;
  /** Whether it, or a table that it follows, was gathered in a lobby. */
  friends?: boolean;
  placings?: number[] | null;
  totals?: number[];
  names: string[];
  /** The player's own place among the names, at a table. */
  seat?: number;
  over: boolean;
  winner: string | null;
  seen: number;
}

const KEPT = 100;

function shelf(name: string) {
  const store = stored<Record<string, Saved>>(name, {});
  return {
    use: store.use,
    all: store.get,
    get: (id: string): Saved | undefined => store.get()[id],
    keep(id: string, facts: Partial<Saved>) {
      const known = store.get()[id] ?? { token: null, names: [], over: false, winner: null };
      const entries = Object.entries({ ...store.get(), [id]: { ...known, ...facts, seen: Date.now() } });
      entries.sort(([, a], [, b]) => b.seen - a.seen);
      store.set(Object.fromEntries(entries.filter(([, entry], index) => index < KEPT || !entry.over)));
    },
    /** Updates one that is still listed, without moving it up the list. */
    amend(id: string, facts: Partial<Saved>) {
      const all = store.get();
      if (all[id]) store.set({ ...all, [id]: { ...all[id], ...facts } });
    },
    forget(id: string) {
      const { [id]: _, ...rest } = store.get();
      store.set(rest);
    },
  };
}

export const savedTables = shelf("tables");
export const savedSheets = shelf("sheets");
