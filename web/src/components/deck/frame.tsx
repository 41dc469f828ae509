import type { ComponentChildren } from "preact";
import { CREAM, PAPER } from "./palette";
import { Inked, Line, Wash } from "./pen";

/** The blank card. */
export function Pasteboard({ children }: { children: ComponentChildren }) {
  return (
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 310" aria-hidden="true">
      <rect
        x=".6"
        y=".6"
        width="198.8"
        height="308.8"
        rx="13"
        fill={PAPER}
        stroke="#b9ae98"
        stroke-width="1.2"
      />
      <Inked>{children}</Inked>
    </svg>
  );
}

function gaps(count: number, middle: number, y: number): string {
  const first = middle - 7 - (count - 1) * 18;
  return Array.from({ length: count }, (_, i) => `M${first + i * 36} ${y - 1}h14v2h-14z`).join("");
}

/** The frame, stepped round both indices. Its breaks (la pinta) tell the suit from the edge alone. */
export function Frame({ breaks, wide }: { breaks: number; wide: boolean }) {
  const top = wide ? 56 : 43;
  const bottom = wide ? 157 : 167;
  const d = `M${top} 10H190V270H${bottom + 7}q-7 0-7 7V300H10V95H${top - 9}q9 0 9-9Z`;
  return (
    <>
      <Wash d={d} fill={CREAM} />
      <Line d={d} width={1.6} />
      {breaks > 0 && (
        <Wash d={gaps(breaks, (top + 190) / 2, 10) + gaps(breaks, (10 + bottom) / 2, 300)} fill={PAPER} />
      )}
    </>
  );
}
