import { Bow, Wreath } from "./ornaments";
import type { Place } from "./pen";
import { Pip, type PipName } from "./pips";
import type { Suit } from "./suits";

/** Right of the card's middle, which balances the large index and keeps the pips clear of it. */
const AXIS = 106;

function row(count: number, y: number, scale: number, step = 0, angle = 0): Place[] {
  return Array.from({ length: count }, (_, i) => [AXIS + (i - (count - 1) / 2) * step, y, scale, angle]);
}

function pairs(heights: number[], scale: number): Place[] {
  return heights.flatMap((y) => row(2, y, scale, 63));
}

type Layouts = Record<number, Place[]>;

const COINS: Layouts = {
  2: [
    [102, 86, 1.04],
    [102, 224, 1.04],
  ],
  3: [
    [134, 66, 0.84],
    [100, 155, 0.84],
    [66, 244, 0.84],
  ],
  4: pairs([66, 244], 0.59),
  5: [...pairs([66, 244], 0.58), [AXIS, 155, 0.8]],
  6: pairs([66, 155, 244], 0.58),
  7: [...pairs([54, 180, 254], 0.58), [AXIS, 117, 0.58]],
  8: pairs([50, 120, 190, 260], 0.57),
  9: [...pairs([45, 105, 205, 265], 0.55), [AXIS, 155, 0.55]],
};

const CUPS: Layouts = {
  2: [
    [102, 86, 1.12],
    [102, 224, 1.12],
  ],
  3: [
    [102, 82, 0.98],
    [58, 208, 0.98],
    [143, 208, 0.98],
  ],
  4: pairs([86, 224], 0.74),
  5: [...pairs([62, 248], 0.72), [AXIS, 155, 0.8]],
  6: pairs([62, 155, 248], 0.72),
  7: [...pairs([62, 248], 0.68), ...row(3, 155, 0.65, 54)],
  8: pairs([50, 120, 190, 260], 0.62),
  9: [62, 155, 248].flatMap((y) => row(3, y, 0.52, 41)),
};

/** Swords and cudgels lie alike: side by side when few, then in two ranks with the odd one across. */
const ARMS: Layouts = {
  2: [
    [75, 155, 1.3],
    [131, 155, 1.3, 180],
  ],
  3: [
    [104, 180, 1.1, 32],
    [104, 180, 1.1, -32],
    [104, 155, 1.36],
  ],
  4: [...row(2, 85, 0.94, 60), ...row(2, 225, 0.94, 60, 180)],
  5: [...row(2, 76, 0.84, 60), ...row(2, 234, 0.84, 60, 180), [AXIS, 155, 0.9, 90]],
  6: [...row(3, 85, 0.88, 41), ...row(3, 225, 0.88, 41, 180)],
  7: [...row(3, 76, 0.82, 41), ...row(3, 234, 0.82, 41, 180), [AXIS, 155, 0.9, 90]],
  8: [...row(3, 68, 0.71, 41), ...row(3, 242, 0.71, 41, 180), [AXIS, 139, 0.76, 90], [AXIS, 171, 0.76, 270]],
  9: [...row(3, 61, 0.64, 41), ...row(3, 155, 0.64, 41), ...row(3, 249, 0.64, 41, 180)],
};

const PIPS: Record<Suit, [layouts: Layouts, many: PipName, few: PipName]> = {
  o: [COINS, "coin", "coin"],
  c: [CUPS, "cup", "cup"],
  e: [ARMS, "sword", "long-sword"],
  b: [ARMS, "cudgel", "long-cudgel"],
};

/** The pips of a card from 2 to 9. */
export function PipLayout({ rank, suit }: { rank: number; suit: Suit }) {
  const [layouts, many, few] = PIPS[suit];
  return (
    <>
      {(layouts[rank] ?? []).map((place) => (
        <Pip key={place.join()} name={rank <= 3 ? few : many} place={place} />
      ))}
      {rank === 4 && suit === "o" && <Wreath place={[AXIS, 155]} />}
      {rank === 3 && layouts === ARMS && <Bow place={[104, 180, 1.1]} />}
    </>
  );
}
