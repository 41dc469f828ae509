import { BLUE, GOLD, GOLD_DARK, GREEN, GREEN_LIGHT, RED, STEEL } from "./palette";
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
      <Wash d="M-11.4-10.500H11.400L11-7H-11Z" fill={GOLD} />
    </>
  ),
  e: () => (
    <g transform="rotate(40)">
      <Shape d="M0-20 4.5-12V7H-4.500V-12Z" fill={STEEL} />
      <Wash d="M0-19 4-12V7H0Z" fill={BLUE} />
      <Shape d="M-10 6H10V10.500H2.500V15A3.2 3.2 0 1 1-2.5 15V10.500H-10Z" fill={BLUE} />
    </g>
  ),
  b: () => (
    <g transform="rotate(35)">
      <Shape d="M-3 17Q-3 9-4 4L-8 0-5.5-2C-10-14-6-18 0-18S8-14 7-9L10-8 6-3Q3 6 3 17Q0 19-3 17Z" fill={GREEN} />
      <Line d="M-2.5-13Q-3-7-1 0" ink={GREEN_LIGHT} width={2.2} />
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
    <svg viewBox="-17 -17 34 34" width="1em" height="1em" aria-hidden="true">
      <Inked>
        <SuitMark suit={suit} />
      </Inked>
    </svg>
  );
}
