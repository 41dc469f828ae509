import { Face } from "../deck/head";
import { BLUE, GOLD, PAPER, RED } from "../deck/palette";
import { At, Dot, Inked, Shape } from "../deck/pen";
import { colourOf } from "../score/Token";
import { BLACK, Parted, Shoulders } from "./features";
import { Portrait } from "./Portrait";

const HAIRS = [BLACK, "#7a4424", "#b9b2a6"];
const FAN = [
  [-26, BLUE],
  [0, RED],
  [26, GOLD],
] as const;

/** A person away from any table. One who has chosen no portrait peers over their cards, in their name's colours. */
export function Likeness({ name, portrait }: { name: string; portrait?: string | null }) {
  if (portrait) return <Portrait portrait={portrait} />;
  const sum = Array.from(name).reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  const colour = colourOf(sum % 8) ?? BLUE;
  return (
    <svg class="portrait" viewBox="-30 -31 61 61" aria-hidden="true" style={{ "--colour": colour }}>
      <Inked>
        <Face />
        <Shoulders fill={colour} />
        <Parted fill={HAIRS[sum % HAIRS.length] ?? BLACK} />
        {FAN.map(([angle, ink]) => (
          <At key={angle} place={[1, 40, 1, angle]}>
            <Shape d="M-8-36H8V-10H-8Z" fill={PAPER} />
            <Dot x={-1} y={-28} r={3} fill={ink} />
          </At>
        ))}
      </Inked>
    </svg>
  );
}
