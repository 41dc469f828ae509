/** The order of a hand in which cards that go together lie side by side. */
import { rankOf, suitOf } from "../cards/text";

/** A card in the hand. The key tells twins apart, and follows the card as the hand is rearranged. */
export interface Held {
  key: number;
  /** Empty while it is face down: drawn, and not yet named by the host. */
  card: string;
  /** Its group, from 1; 0 when it is loose. */
  group: number;
  /** Shared by the cards that go together: a group, or loose cards that pairs join. */
  cluster: number;
  /** Where it was last laid. */
  row?: number;
}

const rank = ({ card }: Held) => (card === "J" ? 99 : rankOf(card));
const suit = ({ card }: Held) => (card === "J" ? 99 : suitOf(card));
export const byRank = (a: Held, b: Held) => rank(a) - rank(b) || suit(a) - suit(b);
export const bySuit = (a: Held, b: Held) => suit(a) - suit(b) || rank(a) - rank(b);

/** Removes from `pool` and returns one held card for each of `cards` that it has. */
export function claim(pool: Held[], cards: string[]): Held[] {
  return cards.flatMap((card) => {
    const index = pool.findIndex((held) => held.card === card);
    return index < 0 ? [] : pool.splice(index, 1);
  });
}

/** What the referee says of a hand. */
export interface Ties {
  groups: string[][];
  pairs: string[][];
}

const paired = (a: Held, b: Held, pairs: string[][]) =>
  pairs.some(([x, y]) => (x === a.card && y === b.card) || (x === b.card && y === a.card));

/** Marks each card's group and cluster. Gives the order of a new deal: groups, large clusters, single cards. */
export function gather(cards: Held[], { groups, pairs }: Ties): Held[] {
  // Of two twins, the one that was in a group stays in it.
  const loose = [...cards].sort((a, b) => b.group - a.group);
  const grouped = groups.map((group) => claim(loose, group));
  const clusters: Held[][] = [];
  for (const held of loose.sort(byRank)) {
    const met = clusters.filter((cluster) => cluster.some((other) => paired(held, other, pairs)));
    for (const cluster of met) clusters.splice(clusters.indexOf(cluster), 1);
    clusters.push([...met.flat(), held]);
  }
  return [...grouped, ...clusters.sort((a, b) => b.length - a.length)].flatMap((members, index) =>
    members.map((held) => Object.assign(held, { cluster: index, group: groups[index] ? index + 1 : 0 })),
  );
}

// Each outweighs any number of the next.
const [STRANGERS, MOVED, DESCENDING] = [100, 10, 1];

/**
 * Every cluster in one piece, with as many pairs touching as can be, and as few of the cards that lay in the
 * order `before` moved as that allows. `dealt` is what `gather` gave.
 */
export function lineUp(dealt: Held[], before: Held[], pairs: string[][]): Held[] {
  const isSet = ({ cluster }: Held) =>
    new Set(dealt.filter((held) => held.cluster === cluster && held.card !== "J").map(rank)).size === 1;
  function beside(left: Held, right: Held) {
    if (left.cluster !== right.cluster) return 0;
    const descending = byRank(left, right) > 0 ? DESCENDING : 0;
    if (!left.group) return paired(left, right, pairs) ? descending : STRANGERS + descending;
    if (isSet(left)) return descending;
    return dealt.indexOf(right) === dealt.indexOf(left) + 1 ? 0 : Number.POSITIVE_INFINITY;
  }
  const costs = new Map(
    dealt.map((left) => [left, new Map(dealt.map((held) => [held, beside(left, held)]))]),
  );

  let best = { cost: Number.POSITIVE_INFINITY, line: dealt };
  /** `ends[n]` is the earliest old place at which `n + 1` cards of the line can end, if none of them moves. */
  function extend(line: Held[], rest: Held[], ends: number[], cost: number) {
    if (cost >= best.cost) return;
    if (!rest.length) best = { cost, line };
    const last = line.at(-1);
    const mates = rest.filter(({ cluster }) => cluster === last?.cluster);
    for (const held of mates.length ? mates : rest) {
      const was = before.indexOf(held);
      const passed = was < 0 ? -1 : ends.findIndex((end) => end > was);
      extend(
        [...line, held],
        rest.filter((other) => other !== held),
        was < 0 ? ends : passed < 0 ? [...ends, was] : ends.map((end, at) => (at === passed ? was : end)),
        cost + (passed < 0 ? 0 : MOVED) + ((last && costs.get(last)?.get(held)) ?? 0),
      );
    }
  }
  // Of equal lines the first is kept, so a card that may go anywhere stays where it joins.
  const arriving = dealt.filter((held) => !before.includes(held));
  extend([], joined(before, arriving), [], 0);
  return best.line;
}

/** With the new cards at the end of the shorter of two rows. */
export function joined(before: Held[], arriving: Held[]) {
  const upper = before.filter(({ row }) => !row).length;
  const opening = upper * 2 < before.length ? upper : before.length;
  return [...before.slice(0, opening), ...arriving, ...before.slice(opening)];
}
