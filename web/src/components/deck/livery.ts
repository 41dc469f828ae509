import { BLUE, BROWN, GOLD, GREEN, RED } from "./palette";
import type { Suit } from "./suits";

/** What a suit's three figures wear. */
export interface Livery {
  tunic: string;
  cloak: string;
  sleeve: string;
  hose: string;
  hair: string;
  beard: string;
}

export const LIVERY: Record<Suit, Livery> = {
  o: { tunic: GREEN, cloak: RED, sleeve: GOLD, hose: BLUE, hair: "#dd9a2f", beard: "#f1ede4" },
  c: { tunic: RED, cloak: BLUE, sleeve: GREEN, hose: GOLD, hair: BROWN, beard: "#a9632c" },
  e: { tunic: BLUE, cloak: GOLD, sleeve: RED, hose: RED, hair: "#51362a", beard: "#b9b7b6" },
  b: { tunic: GOLD, cloak: GREEN, sleeve: RED, hose: RED, hair: "#b4531f", beard: "#6b4631" },
};
