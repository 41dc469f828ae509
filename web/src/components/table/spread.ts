import type { Held } from "./order";
import { TALL } from "./spots";

export interface Place {
  x: number;
  y: number;
  row: number;
  /** How much of the card's height the next row leaves in sight. */
  seen: number;
}

/** In pixels. `label` is the height kept above each row for its groups' names. */
export interface Box {
  width: number;
  height: number;
  label: number;
}

interface Options {
  /** Wider cards, of which only the upper part is shown. */
  large: boolean;
  /** Leave a gap between one group and the next. */
  gaps: boolean;
}

/** The least of each card that a finger is given. */
export const TOUCH = 44;
// Sized for a hand that has drawn, so that no card grows or shrinks during a turn.
const FULL_HAND = 8;
// Rather than be whole and smaller than the first, cards overlap and are as large as the second.
const SMALL = 56;
const READABLE = 66;
const LARGEST = 170;
// The part of a card that says what it is, in widths: all that shows of a row tucked behind another.
const UPPER = 0.85;
const HAIR = 3;

const gapFor = (width: number) => Math.min(Math.max(width * 0.03, 14), 34);

function sizeIn(rows: number, { width, height, label }: Box, large: boolean) {
  const across = Math.ceil(FULL_HAND / rows);
  const room = width - gapFor(width) * (rows === 1 ? 2 : 1);
  const whole = room / across - HAIR;
  const high = (front: number, behind: number) => (height - rows * label) / (front + (rows - 1) * behind);
  const upright = high(TALL, TALL) >= SMALL ? high(TALL, TALL) : Math.min(high(TALL, UPPER), READABLE);
  const byHeight = large ? high(UPPER, UPPER) : upright;
  const byTouch = room - TOUCH * (across - 1);
  return Math.min(byHeight, byTouch, large ? whole * 1.5 : whole >= SMALL ? whole : READABLE, LARGEST);
}

/** Every way to fold the cards into so many rows. */
function foldings(cards: Held[], rows: number): Held[][][] {
  if (rows === 1 || cards.length === 1) return [[cards]];
  return cards
    .slice(1)
    .flatMap((_, at) =>
      foldings(cards.slice(at + 1), rows - 1).map((rest) => [cards.slice(0, at + 1), ...rest]),
    );
}

/** Rows that fit, with no card alone, with groups unbroken, and as even as may be: in that order. */
function fold(cards: Held[], rows: number, longest: number) {
  const flaws = (folding: Held[][]) =>
    folding.reduce((sum, row, index) => {
      const broken = !!row[0]?.group && row[0].group === folding[index - 1]?.at(-1)?.group;
      const crowded = Math.max(row.length - longest, 0);
      return sum + crowded * 1000 + Number(row.length === 1) * 100 + Number(broken) * 10 + row.length ** 2;
    }, 0);
  return foldings(cards, rows).sort((a, b) => flaws(a) - flaws(b))[0] ?? [];
}

/** Lays the hand out in a box, in as many rows as give the largest cards. */
export function spread(cards: Held[], box: Box, { large, gaps }: Options) {
  const { width, height, label } = box;
  const merit = (rows: number) => sizeIn(rows, box, large) * (rows === 1 ? 1.15 : 1);
  const [rows = 1] = [1, 2, 3].sort((a, b) => merit(b) - merit(a));
  const size = Math.max(sizeIn(rows, box, large), 0);
  const tall = large ? Math.min(size * TALL, height / rows - label) : size * TALL;
  const pitch = Math.min(tall + label, (height - tall - label) / Math.max(rows - 1, 1));
  const top = (height - tall - label - (rows - 1) * pitch) / 2;
  const gap = gapFor(width);

  const longest = 1 + Math.floor((width - size) / TOUCH);
  const places = fold(cards, rows, longest).flatMap((row, index) => {
    const apart = row.map((held, at) => gaps && at > 0 && held.group !== row[at - 1]?.group);
    const breaks = apart.filter(Boolean).length;
    const joins = row.length - 1 - breaks;
    const roomy = (width - size - breaks * (size + gap)) / Math.max(joins, 1);
    const step = Math.min(size + HAIR, Math.max(roomy, TOUCH));
    const leap = Math.min(size + gap, (width - size - joins * step) / Math.max(breaks, 1));
    let x = (width - size - joins * step - breaks * leap) / 2 - step;
    return apart.map((isApart): Place => {
      x += isApart ? leap : step;
      return { x, y: top + index * pitch + label, row: index, seen: index < rows - 1 ? pitch - label : tall };
    });
  });
  return { size, tall, places };
}

/** The stretches of neighbouring cards that belong to one group. */
export function stretches(cards: Held[], places: Place[], size: number) {
  const found: { group: number; place: Place; width: number; count: number }[] = [];
  cards.forEach(({ group }, index) => {
    const place = places[index] as Place;
    const next = places[index + 1];
    const end = Math.min(place.x + size, next?.row === place.row ? next.x - 2 : Number.POSITIVE_INFINITY);
    const last = found.at(-1);
    if (last?.group === group && last.place.row === place.row) {
      last.width = end - last.place.x;
      last.count++;
    } else found.push({ group, place, width: end - place.x, count: 1 });
  });
  return found.filter(({ group }) => group > 0);
}
