import { useRef } from "preact/hooks";
import * as v from "valibot";
import { storedList } from "../../device/collections";
import { STRINGS } from "../../device/shapes";
import { stored } from "../../device/store";
import { rankOf, suitOf } from "../cards/text";
import { ownCards, type Position, roundKey } from "./position";

/** A card in the hand. The key tells twins apart, and follows the card as the hand is rearranged. */
export interface Held {
  key: number;
  card: string;
  /** Its group, from 1; 0 when it is loose. */
  group: number;
}

const ORDERS = ["groups", "suit", "rank"] as const;
export type Order = (typeof ORDERS)[number] | "own";

const preferred = stored("order", v.picklist(ORDERS), "groups");

/** The orders that were dragged. */
const dragged = storedList("ownOrder", v.object({ round: v.string(), cards: STRINGS }), 30);

function keepOrder({ table, round }: Position, cards: string[] | null) {
  const others = dragged.get().filter((order) => !order.round.startsWith(`${table}/`));
  const own = cards ? [{ round: roundKey({ table, round }), cards }] : [];
  dragged.set([...own, ...others]);
}

const rank = ({ card }: Held) => (card === "J" ? 99 : rankOf(card));
const suit = ({ card }: Held) => (card === "J" ? 99 : suitOf(card));
const byRank = (a: Held, b: Held) => rank(a) - rank(b) || suit(a) - suit(b);
const bySuit = (a: Held, b: Held) => suit(a) - suit(b) || rank(a) - rank(b);

/** Removes from `pool` and returns one held card for each of `cards` that it has. */
function claim(pool: Held[], cards: string[]): Held[] {
  return cards.flatMap((card) => {
    const index = pool.findIndex((held) => held.card === card);
    return index < 0 ? [] : pool.splice(index, 1);
  });
}

let lastKey = 0;

export function useHand(position: Position) {
  const memory = useRef({ round: "", held: [] as Held[], thrown: 0 }).current;
  const round = roundKey(position);
  const { hand, groups } = ownCards(position);
  const custom = dragged.use().find((order) => order.round === round);
  const chosen = preferred.use();
  const order: Order = custom ? "own" : chosen;

  // Of two twins, the one that the player threw is the one that leaves.
  const before = memory.round === round ? memory.held : [];
  const pool = [...before].sort((a, b) => Number(a.key === memory.thrown) - Number(b.key === memory.thrown));
  const staying = new Set(claim(pool, hand));
  const kept = before.filter((held) => staying.has(held));
  const arriving = hand.map((card) => ({ key: 0, card, group: 0 }));
  claim(arriving, cardsOf(kept));
  for (const held of arriving) held.key = ++lastKey;

  const all = [...kept, ...arriving];
  const loose = [...all];
  const grouped = groups.flatMap((cards, index) => {
    const members = claim(loose, cards);
    for (const held of members) held.group = index + 1;
    return members;
  });
  for (const held of loose) held.group = 0;

  const arrangements = {
    groups: () => [...grouped, ...loose.sort(bySuit)],
    suit: () => all.sort(bySuit),
    rank: () => all.sort(byRank),
    own: () => (before.length ? all : [...claim(all, custom?.cards ?? []), ...all]),
  };
  memory.round = round;
  memory.held = arrangements[order]();

  return {
    cards: memory.held,
    order,
    /** The key of the card just drawn, or 0. */
    fresh: Math.max(0, ...memory.held.filter(({ card }) => card === position.drawn).map(({ key }) => key)),
    nextOrder() {
      if (order !== "own") preferred.set(ORDERS[(ORDERS.indexOf(order) + 1) % ORDERS.length] ?? "groups");
      keepOrder(position, null);
    },
    reorder(cards: Held[]) {
      memory.held = cards;
      keepOrder(position, cardsOf(cards));
    },
    willThrow(held: Held) {
      memory.thrown = held.key;
    },
    /** Notes the hand as it stands, so that a reload finds drawn cards where they were. */
    remember() {
      if (order === "own") keepOrder(position, cardsOf(memory.held));
    },
  };
}

const cardsOf = (held: Held[]) => held.map(({ card }) => card);
