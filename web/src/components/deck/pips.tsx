import {
  BLUE,
  GOLD,
  GOLD_DARK,
  GOLD_LIGHT,
  GREEN,
  GREEN_DARK,
  GREEN_LIGHT,
  RED,
  RED_DARK,
  STEEL,
  STEEL_LIGHT,
} from "./palette";
import { At, Beads, Dot, Line, Mirrored, type Place, ring, Shape, spun, Wash } from "./pen";

/** 100 across. */
function Coin() {
  return (
    <>
      <Dot r={49} fill={GOLD} />
      <Wash d="M34-34A48 48 0 0 1-34 34 56 56 0 0 0 34-34Z" fill={GOLD_DARK} opacity={0.55} />
      <Line d="M-43-12A45 45 0 0 1-12-43" ink={GOLD_LIGHT} width={3} />
      <Beads d={ring(40)} fill="#8f4e08" size={4} gap={8.976} />
      <Dot r={33} fill={GOLD_LIGHT} />
      <g stroke="#8f4e08" stroke-width="1.4">
        <Wash d={spun("M0,-29 5,-14 -5,-14Z", 8, 0.5)} fill={RED} />
        <Shape d={spun("M0,-30C8,-22 8,-15 3,-8L-3,-8C-8,-15 -8,-22 0,-30Z", 8)} fill={GOLD} />
        <Dot r={9} fill={RED} />
        <Dot r={3.5} fill={GOLD_LIGHT} />
      </g>
    </>
  );
}

/** 76 wide and 100 high. */
function Cup() {
  return (
    <>
      <Shape d="M-5 8H5V26C7 36 16 39 24 42H-24C-16 39-7 36-5 26Z" fill={GOLD} />
      <Wash d="M1 12H4V26C6 36 14 39 20 41H8Q1 35 1 26Z" fill={GOLD_DARK} />
      <Shape d="M-24 42H24Q29 44 28 50H-28Q-29 44-24 42Z" fill={RED} />
      <ellipse cy="22" rx="11" ry="5" fill={GREEN} />
      <Shape d="M-31-12H31C33 4 16 13 0 13S-33 4-31-12Z" fill={GOLD} />
      <Wash d="M20-11H30C31 3 17 11 4 12Q20 4 20-11Z" fill={GOLD_DARK} />
      <Line d="M-20-9Q-19 5-7 11M-7-9Q-7 4-2 12M7-9Q7 4 2 12M20-9Q19 5 7 11" width={1.5} />
      <Shape d="M-35-42H35Q28-28 30-13H-30Q-28-28-35-42Z" fill={RED} />
      <Wash d="M22-41H33Q27-28 29-13H19Q18-28 22-41Z" fill={RED_DARK} />
      <Wash d="M0-35 6-27 0-19-6-27ZM-16-32-12-27-16-22-20-27ZM16-32 20-27 16-22 12-27Z" fill={GOLD_LIGHT} />
      <rect x="-33" y="-16" width="66" height="7" rx="3.5" fill={GREEN} />
      <rect x="-38" y="-49" width="76" height="10" rx="5" fill={GOLD} />
      <Line d="M-31-45H-8" ink={GOLD_LIGHT} width={2.5} />
    </>
  );
}

/** Point upwards, twice `half` long. The hilt keeps its size whatever the blade's length. */
function Sword({ half }: { half: number }) {
  const guard = half - 36;
  return (
    <>
      <Wash d={`M0 ${-half}Q-8 ${12 - half}-8 ${26 - half}V${guard}H0Z`} fill={STEEL_LIGHT} />
      <Wash d={`M0 ${-half}Q8 ${12 - half} 8 ${26 - half}V${guard}H0Z`} fill={BLUE} />
      <Wash d={`M0 ${8 - half}L-4.5 ${26 - half}V${guard}H0Z`} fill={STEEL} />
      <Shape
        d={`M-8 ${guard}V${26 - half}Q-8 ${12 - half} 0 ${-half}Q8 ${12 - half} 8 ${26 - half}V${guard}`}
        fill="none"
      />
      <g transform={`translate(0 ${guard})`}>
        <Shape d="M-4 4Q-6 15-3.5 27H3.5Q6 15 4 4Z" fill={RED} />
        <Line d="M-4.5 12 4.5 9M-4.5 17 4.5 14M-4 22 4.5 19" ink={GOLD_LIGHT} width={1.2} />
        <Shape d="M0-7Q6 0 15-5L17 1Q8 6 0 6T-17 1L-15-5Q-6 0 0-7Z" fill={GOLD} />
        <Mirrored>
          <Dot x={16} y={-3} r={3.8} fill={GOLD} />
        </Mirrored>
        <Wash d="M0-3 3 .5 0 4-3 .5Z" fill={RED} />
        <Dot y={30.5} r={5.5} fill={GOLD} />
      </g>
    </>
  );
}

const CUDGEL =
  "M-6 67Q-3 52-5 40-8 34-6 28L-7 19-14 10-9 5-7 7Q-6-6-9-14-12-19-10-25L-20-39-14-44-13-43Q-18-51-16-58-16-66-8-68-3-73 4-70 13-71 15-63 18-57 14-50L20-55 24-48 14-36Q11-26 13-20 14-14 11-9L16-13 19-7 9 4Q6 16 7 26 9 33 6 39 4 54 7 67Q0 72-6 67Z";

/** The pale wood where a branch was lopped. */
function Cut({ place: [x, y, scale, angle] }: { place: Required<Place> }) {
  return (
    <ellipse
      rx={4.6 * scale}
      ry={2.5 * scale}
      transform={`translate(${x} ${y})rotate(${angle})`}
      fill={GOLD}
    />
  );
}

/** A knotty bough, thick end upwards, 140 long. */
function Cudgel() {
  return (
    <>
      <Wash d={CUDGEL} fill={GREEN} />
      <Wash
        d="M6-70Q13-70 15-63 18-57 14-50L22-50 14-36Q11-26 13-20L11-9 18-8 9 4Q6 16 7 26L6 39Q4 54 7 67L2 69Q1 50 3 38 1 16 3 0 8-14 5-26 7-40 7-50 11-62 6-70Z"
        fill={GREEN_DARK}
      />
      <Wash
        d="M-7-65Q-15-60-12-51L-7-36-7-20-4-12L-3 22 0-10Q-4-24-3-36-10-52-7-65ZM-3 40-2 62 0 42Z"
        fill={GREEN_LIGHT}
      />
      <Shape d={CUDGEL} fill="none" />
      <Line d="M-8-68Q-5-67-4-64M2-63Q-7-55 0-43M-13-43-8-36M14-50 10-43M11-9 7-4M-7 7-4 12M2-32Q-5-21 1-11M2 0Q0 8 1 18M1 44V58" />
      <ellipse cx="3" cy="-22" rx="3" ry="4.6" fill={GOLD_DARK} />
      <ellipse cy="32" rx="2.2" ry="3.4" fill={GOLD_DARK} />
      <ellipse cx="3" cy="-54" rx="3.2" ry="4.8" fill={GOLD_DARK} />
      <Cut place={[0.5, 68, 1.3, 0]} />
      <Cut place={[-17, -41.5, 1, -40]} />
      <Cut place={[22, -51.5, 1, 58]} />
      <Cut place={[17.5, -10, 0.85, 60]} />
      <Cut place={[-11.5, 7.5, 0.85, -45]} />
    </>
  );
}

export const DRAWN = {
  coin: <Coin />,
  cup: <Cup />,
  sword: <Sword half={66} />,
  "long-sword": <Sword half={95} />,
  cudgel: <Cudgel />,
  "long-cudgel": (
    <g transform="scale(.92 1.34)">
      <Cudgel />
    </g>
  ),
};

export type PipName = keyof typeof DRAWN;

export function Pip({ name, place }: { name: PipName; place: Place }) {
  return <At place={place}>{DRAWN[name]}</At>;
}
