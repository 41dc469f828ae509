import { useMemo } from "preact/hooks";
import { isGuest } from "../../device/guest";
import { Inked } from "../deck/pen";
import { unnumbered } from "../score/names";
import { colourOf, initialOf } from "../score/Token";
import type { Mood } from "./moods";
import { Portrait } from "./Portrait";
import { Sun } from "./Sun";

interface Props {
  name?: string;
  portrait?: string | null;
  /** The portrait is only one that a table had free. */
  faceless?: boolean;
  seat?: number;
  mood?: Mood;
  /** Everyone at the table, by seat, so that two with one initial are told apart. */
  among?: { name: string }[];
}

/** A person. One who has chosen no face is the sun, whose cards have their name's colour and initial on every screen. */
export function Likeness({ name = "", portrait, faceless, seat, mood, among = [] }: Props) {
  if (portrait && portrait !== "sol" && !faceless)
    return <Portrait portrait={portrait} seat={seat} mood={mood} />;
  const sum = Array.from(unnumbered(name)).reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  const colour = colourOf(sum % 8);
  const others = among.filter((_, each) => each !== seat).map((other) => other.name);
  const initial = isGuest(name) ? "" : initialOf([name, ...others], 0);
  return (
    <i
      class="portrait"
      aria-hidden="true"
      data-face={`plain ${sum % 8}`}
      data-initial={initial}
      style={{ "--colour": seat === undefined ? colour : colourOf(seat) }}
    >
      <PlainSun colour={colour} letters={initial.length} />
    </i>
  );
}

function PlainSun({ colour, letters }: { colour?: string; letters: number }) {
  return useMemo(
    () => (
      <svg viewBox="-30 -31 61 61" aria-hidden="true">
        <Inked>
          <Sun colour={colour} letters={letters} />
        </Inked>
      </svg>
    ),
    [colour, letters],
  );
}
