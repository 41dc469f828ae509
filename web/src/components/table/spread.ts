import type { Held } from "./order";

export interface Place {
  x: number;
  y: number;
  row: number;
}

/** Room above each row for its groups' labels, as a share of a card's width. */
export const HEADROOM = 0.2;
const TALL = 1.55;

/** Where to split a hand into two rows: near the middle, and between groups if possible. */
function fold(cards: Held[]) {
  const between = (at: number) => !cards[at]?.group || cards[at]?.group !== cards[at - 1]?.group;
  return [4, 3, 5].find((at) => between(at) && cards.length - at <= 5) ?? 4;
}

/** Fits the hand into a box. Its foot may run past the box, as if tucked under the table's edge. */
export function spread(
  cards: Held[],
  width: number,
  height: number,
  options: { large: boolean; gaps: boolean },
) {
  const twoRows = options.large && width / height < 2.3;
  const rows = twoRows ? [cards.slice(0, fold(cards)), cards.slice(fold(cards))] : [cards];
  const pitch = height / rows.length;
  const seen = twoRows ? 0.4 : options.large ? 0.6 : height > 200 ? 0.95 : 0.72;
  const size = Math.min(width * (twoRows ? 0.4 : 0.3), pitch / (HEADROOM + 0.08 + TALL * seen), 230);
  const gap = options.gaps ? size * 0.07 : 0;

  const places = rows.flatMap((row, index) => {
    const breaks = row.map((held, at) => at > 0 && held.group !== row[at - 1]?.group);
    const gaps = gap * breaks.filter(Boolean).length;
    const step = Math.min(size * 0.7, (width - size - gaps) / Math.max(row.length - 1, 1));
    let x = (width - size - gaps - step * (row.length - 1)) / 2 - step;
    return breaks.map((apart): Place => {
      x += step + (apart ? gap : 0);
      return { x, y: index * pitch + size * (HEADROOM + 0.08), row: index };
    });
  });
  return { size, places };
}

/** The stretches of neighbouring cards that belong to one group. */
export function stretches(cards: Held[], places: Place[], size: number) {
  const found: { group: number; place: Place; width: number; cards: Held[] }[] = [];
  cards.forEach((held, index) => {
    const { group } = held;
    const place = places[index] as Place;
    const next = places[index + 1];
    const end = next?.row === place.row ? next.x - 2 : place.x + size;
    const last = found.at(-1);
    if (last?.group === group && last.place.row === place.row) {
      last.width = end - last.place.x;
      last.cards.push(held);
    } else found.push({ group, place, width: end - place.x, cards: [held] });
  });
  return found.filter(({ group }) => group > 0);
}
