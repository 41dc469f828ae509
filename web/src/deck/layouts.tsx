import type { Place } from "./pen";
import { Pip, type PipName } from "./pips";
import type { Suit } from "./suits";

/** `count` pips side by side, centred on the card. */
function row(count: number, y: number, scale: number, step = 0, angle = 0): Place[] {
  return Array.from({ length: count }, (_, i) => [100 + (i - (count - 1) / 2) * step, y, scale, angle]);
}

function pairs(heights: number[], scale: number, step: number): Place[] {
  return heights.flatMap((y) => row(2, y, scale, step));
}

type Layouts = Record<number, Place[]>;

const COINS: Layouts = {
  2: [[100, 88, 1], [100, 222, 1]],
  3: [[100, 63, 0.82], [100, 155, 0.82], [100, 247, 0.82]],
  4: pairs([95, 215], 0.54, 56),
  5: [...pairs([68, 242], 0.54, 56), [100, 155, 0.76]],
  6: pairs([68, 155, 242], 0.54, 56),
  7: [...pairs([54, 186, 256], 0.54, 56), [100, 120, 0.54]],
  8: pairs([50, 120, 190, 260], 0.54, 56),
  9: [...pairs([47, 106, 204, 263], 0.54, 56), [100, 155, 0.54]],
};

const CUPS: Layouts = {
  2: [[100, 88, 1.1], [100, 222, 1.1]],
  3: [[100, 82, 0.95], ...row(2, 208, 0.95, 84)],
  4: pairs([88, 222], 0.69, 57),
  5: [...pairs([62, 248], 0.69, 57), [100, 155, 0.8]],
  6: pairs([62, 155, 248], 0.69, 57),
  7: [...pairs([62, 248], 0.67, 57), ...row(3, 155, 0.67, 57)],
  8: pairs([50, 120, 190, 260], 0.62, 57),
  9: [...pairs([46, 105, 205, 264], 0.54, 62), [100, 155, 0.54]],
};

/** Swords and cudgels lie alike: side by side when few, then in two ranks with the odd one across. */
const ARMS: Layouts = {
  2: [[72, 155, 1.25], [128, 155, 1.25, 180]],
  3: [[100, 160, 1.22, 20], [100, 160, 1.22, -20], [100, 155, 1.3]],
  4: [...row(2, 85, 0.94, 56), ...row(2, 225, 0.94, 56, 180)],
  5: [...row(2, 77, 0.85, 56), ...row(2, 233, 0.85, 56, 180), [100, 155, 0.92, 90]],
  6: [...row(3, 85, 0.88, 38), ...row(3, 225, 0.88, 38, 180)],
  7: [...row(3, 77, 0.83, 38), ...row(3, 233, 0.83, 38, 180), [100, 155, 0.92, 90]],
  8: [...row(3, 69, 0.72, 38), ...row(3, 241, 0.72, 38, 180), [100, 140, 0.76, 90], [100, 170, 0.76, 270]],
  9: [...row(3, 62, 0.64, 38), ...row(3, 155, 0.64, 38), ...row(3, 248, 0.64, 38, 180)],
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
    </>
  );
}
