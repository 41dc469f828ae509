import "./results.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Suit, SuitIcon } from "../deck";
import { ShowDown } from "../score/ShowDown";
import type { Position } from "./position";
import { nameUnlessOwn } from "./position";
import { useTableText } from "./text";

interface Props {
  position: Position;
  /** Replaces "so-and-so closes". */
  title?: string;
  /** Showers the table with coins and cups. A chinchón always does. */
  festive?: boolean;
  /** Buttons beside the title. */
  corner?: ComponentChildren;
  /** Go over and under the hands. */
  lead?: ComponentChildren;
  more?: ComponentChildren;
  /** The buttons at the foot. */
  children?: ComponentChildren;
}

/** The paper laid on the table at a round's end. */
export function Results({ position, title, festive, corner, lead, more, children }: Props) {
  const t = useTableText();
  const heading = useRef<HTMLHeadingElement>(null);
  // Tried again once the paper has appeared, since nothing hidden can take the focus.
  const announce = () => heading.current?.focus({ preventScroll: true });
  useEffect(announce, []);
  const { result } = position;
  const closer = nameUnlessOwn(position, result?.closer ?? null);
  const chinchon = result?.close === "chinchon";
  const outcome = chinchon ? t.chinchonBy(closer) : result?.close ? t.closedBy(closer) : t.noClose;
  return (
    <div class="results" onAnimationEnd={(event) => event.target === event.currentTarget && announce()}>
      <section class="paper" data-crowded={(result?.hands.length ?? 0) > 4}>
        <div class="results-head" data-festive={chinchon || festive}>
          <h1 ref={heading} tabIndex={-1}>
            <small>{title && chinchon ? outcome : t.round(position.round)}</small> {title ?? outcome}
          </h1>
          {corner}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long list */}
        <section class="results-body stack" aria-label={t.hands} tabIndex={0}>
          {lead}
          {result && (
            <ShowDown
              result={result}
              names={position.players.map(({ name }) => name)}
              row={position.sheet?.at(-1)}
              own={position.seat}
            />
          )}
          {more}
        </section>
        <div class="results-foot stack tight">{children}</div>
      </section>
      {(chinchon || festive) && <Shower word={chinchon ? t.chinchonBy(null) : null} />}
    </div>
  );
}

function Shower({ word }: { word: string | null }) {
  return (
    <div class="shower" aria-hidden="true">
      {Array.from({ length: 40 }, (_, index) => (
        <span
          key={index}
          style={{ "--x": (index * 37) % 100, "--late": (index * 53) % 17, "--spin": (index % 7) - 3 }}
        >
          <SuitIcon suit={"ocoeob"[index % 6] as Suit} />
        </span>
      ))}
      {word && <strong>{word}</strong>}
    </div>
  );
}
