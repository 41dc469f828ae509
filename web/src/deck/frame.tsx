import type { ComponentChildren } from "preact";
import { CREAM, PAPER } from "./palette";
import { Inked, Line, Wash } from "./pen";

/** The blank card, filling its parent's width. */
export function Pasteboard({ children }: { children: ComponentChildren }) {
  return (
    <svg viewBox="0 0 200 310" aria-hidden="true" style={{ display: "block", width: "100%" }}>
      <rect x=".6" y=".6" width="198.8" height="308.8" rx="13" fill={PAPER} stroke="#b9ae98" stroke-width="1.2" />
      <Inked>{children}</Inked>
    </svg>
  );
}

/** The frame, stepped round both indices. Its breaks (la pinta) tell the suit from the edge alone. */
export function Frame({ breaks, wide }: { breaks: number; wide: boolean }) {
  const top = wide ? 54 : 43;
  const bottom = wide ? 157 : 167;
  const d = `M${top} 10H190V270H${bottom + 7}q-7 0-7 7V300H10V95H${top - 9}q9 0 9-9Z`;
  const gaps = (middle: number, y: number) =>
    Array.from({ length: breaks }, (_, i) => `M${middle - 7 + (i - (breaks - 1) / 2) * 36} ${y - 2}h14v4h-14z`).join("");
  return (
    <>
      <Wash d={d} fill={CREAM} />
      <Line d={d} width={1.6} />
      {breaks > 0 && <Wash d={gaps((top + 190) / 2, 10) + gaps((10 + bottom) / 2, 300)} fill={PAPER} />}
    </>
  );
}
