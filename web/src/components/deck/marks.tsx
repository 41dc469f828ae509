import { BLUE, GOLD, GOLD_DARK, GREEN, GREEN_LIGHT, PAPER, RED, STEEL } from "./palette";
import { Around, Dot, Inked, Line, Shape, Wash } from "./pen";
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
  b: () => (
    <g transform="rotate(35)">
      <Shape d="M-3 17Q-2 10-4 5L-9 0-6-3-5-2C-12-22 10-22 6.5-10L9-12 11-8 5-2Q2 8 3.5 17Z" fill={GREEN} />
      <Line d="M-3-13Q-3-6-1 1" ink={GREEN_LIGHT} width={2.2} />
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
