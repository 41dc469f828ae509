import {
  BLUE, GOLD, GOLD_DARK, GOLD_LIGHT, GREEN, GREEN_DARK, GREEN_LIGHT, RED, RED_DARK, STEEL, STEEL_LIGHT,
} from "./palette";
import { Around, At, Beads, Dot, Line, Mirrored, type Place, ring, Shape, Wash } from "./pen";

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
        <Around times={8}>
          <path d="M0-29 5-14H-5Z" transform="rotate(22.5)" fill={RED} stroke="none" />
        </Around>
        <Around times={8}>
          <Shape d="M0-30C8-22 8-15 3-8H-3C-8-15-8-22 0-30Z" fill={GOLD} />
        </Around>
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
      <Shape d={`M-8 ${guard}V${26 - half}Q-8 ${12 - half} 0 ${-half}Q8 ${12 - half} 8 ${26 - half}V${guard}`} fill="none" />
      <g transform={`translate(0 ${guard})`}>
        <Shape d="M-4 4Q-6 15-3.5 27H3.500Q6 15 4 4Z" fill={RED} />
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
  "M-5 68C-4 50-5 36-7 24L-13 16-9 11C-10 0-9-8-11-17L-18-27-13-32C-14-40-17-46-15-56-13-74 13-74 15-57 16-51 14-46 14-42L19-39 13-27C11-18 12-10 10-2L15 1 8 12C6 30 4 50 6 68Q0 72-5 68Z";

/** Thick end upwards, 140 long. */
function Cudgel() {
  return (
    <>
      <Wash d={CUDGEL} fill={GREEN} />
      <Wash d="M5-68C19-62 14-48 14-42L19-39 13-27 10-2 15 1 8 12C6 30 4 50 6 68L2 70C0 30 5 0 6-30 7-45 11-58 5-68Z" fill={GREEN_DARK} />
      <Wash d="M-5-64C-15-58-8-42-7-30S-5 10-2 40C-2 10-2-20-3-38-4-50-8-56-5-64Z" fill={GREEN_LIGHT} />
      <Shape d={CUDGEL} fill="none" />
      <Line d="M2-40Q3-33 1-26M0 2Q2 10 0 18M1 40V52" />
      <g fill={GOLD}>
        <ellipse rx="4.6" ry="2.6" transform="translate(-15 -29.5)rotate(-45)" />
        <ellipse rx="4" ry="2.3" transform="translate(-11 13.5)rotate(-48)" />
        <ellipse rx="4.4" ry="2.6" transform="translate(17 -41)rotate(40)" />
        <ellipse rx="3.8" ry="2.3" transform="translate(13 -1)rotate(40)" />
        <ellipse cx="1" cy="-53" rx="3" ry="4.5" />
        <ellipse cx="1" cy="-14" rx="2.3" ry="3.6" />
        <ellipse cx=".5" cy="68" rx="5.5" ry="2.5" />
      </g>
    </>
  );
}

export type PipName = "coin" | "cup" | "sword" | "long-sword" | "cudgel" | "long-cudgel";

/** Drawn once; every card refers to them. */
export function PipDefs() {
  return (
    <>
      <g id="deck-coin"><Coin /></g>
      <g id="deck-cup"><Cup /></g>
      <g id="deck-sword"><Sword half={66} /></g>
      <g id="deck-long-sword"><Sword half={95} /></g>
      <g id="deck-cudgel"><Cudgel /></g>
      <use id="deck-long-cudgel" href="#deck-cudgel" transform="scale(1 1.36)" />
    </>
  );
}

export function Pip({ name, place }: { name: PipName; place: Place }) {
  return (
    <At place={place}>
      <use href={`#deck-${name}`} />
    </At>
  );
}
