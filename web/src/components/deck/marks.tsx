import { BLUE, BROWN, GOLD, GOLD_DARK, GREEN, PAPER, RED, STEEL } from "./palette";
import { Around, Dot, Inked, Shape, Wash } from "./pen";
import type { Suit } from "./suits";

/** The suits reduced to silhouettes that read at twelve pixels; each fits 32 × 32 about the origin. */
const MARKS = {
  o: () => (
    <>
      <Dot r={14} fill={GOLD} />
      <circle r="9.5" fill="none" stroke={GOLD_DARK} stroke-width="2" />
      <Around times={4}>
        <Wash d="M0-7 3 0H-3Z" fill="#9a5b00" />
      </Around>
    </>
  ),
  c: () => (
    <>
      <Shape d="M-12-14H12C13-3 8 2 3 4V8Q4 11 9 12V15H-9V12Q-4 11-3 8V4C-8 2-13-3-12-14Z" fill={RED} />
      <Wash d="M-11.4-10.5H11.4L11-7H-11Z" fill={GOLD} />
    </>
  ),
  e: () => (
    <g transform="rotate(40)">
      <Shape d="M0-20 4.5-12V7H-4.5V-12Z" fill={STEEL} />
      <Wash d="M0-19 4-12V7H0Z" fill={BLUE} />
      <Shape d="M-10 6H10V10.5H2.5V15A3.2 3.2 0 1 1-2.5 15V10.5H-10Z" fill={BLUE} />
    </g>
  ),
  // A long handle, a heavy head and knots: anything lobed or veined reads as a leaf.
  b: () => (
    <g transform="rotate(36)">
      <Shape d="M-3.6 18-4 7-7.6-12C-9-21 9-21 7.6-12L4 7 3.6 18Z" fill={GREEN} />
      <Wash d="M-3.4 7H3.4L3 17.5H-3Z" fill={BROWN} />
      <Dot x={-2} y={-13} r={2.4} fill={GOLD} />
      <Dot x={2} y={-4} r={2} fill={GOLD} />
    </g>
  ),
};

export function SuitMark({ suit }: { suit: Suit }) {
  const Mark = MARKS[suit];
  return <Mark />;
}

/** The small suit mark alone, 1em square, for buttons and text. */
export function SuitIcon({ suit }: { suit: Suit }) {
  return (
    <svg viewBox="-18 -18 36 36" width="1em" height="1em" aria-hidden="true">
      <Inked>
        {/* A pale rim keeps the green cudgel visible on green felt. */}
        <g stroke={PAPER} stroke-width="4.5">
          <SuitMark suit={suit} />
        </g>
        <SuitMark suit={suit} />
      </Inked>
    </svg>
  );
}
