import { Face, Locks } from "./head";
import { Fold, Ground } from "./limbs";
import { SuitMark } from "./marks";
import { BROWN, GOLD, GREEN, PURPLE, RED, SKIN, WHITE } from "./palette";
import { At, Band, Beads, Dot, Line, type Place, Shape, Wash } from "./pen";

export function Star({ place, fill }: { place: Place; fill: string }) {
  return (
    <At place={place}>
      <Wash d="M0-19 5.5-7 18.5-5.5 9 3.5 11.5 16.5 0 10-11.5 16.5-9 3.5-18.5-5.5-5.5-7Z" fill={fill} />
    </At>
  );
}

/** The cap and bells, with the brow at y = -12. */
export function FoolsCap() {
  return (
    <>
      <Shape d="M-8-14C-12-32-2-48 16-46 7-40 7-28 9-14Z" fill={GOLD} />
      <Shape d="M0-14C-6-36-32-40-37-14-28-24-19-20-15-10Z" fill={PURPLE} />
      <Shape d="M0-14C6-36 32-40 37-14 28-24 19-20 15-10Z" fill={RED} />
      <Band d="M-15-11Q0-17 15-11" fill={GREEN} width={4} />
      <Dot x={-37} y={-11} r={4} fill={GOLD} />
      <Dot x={37} y={-11} r={4} fill={GOLD} />
      <Dot x={18} y={-45} r={4} fill={RED} />
    </>
  );
}

function OpenHand({ place }: { place: Place }) {
  return (
    <At place={place}>
      <Shape
        d="M-4 0Q-7-4-10-10-8-13-5-8L-5-17Q-3-20-2-16 0-21 2-16 5-19 5-14 8-16 8-11 7-4 4 0Z"
        fill={SKIN}
      />
      <Band d="M-5 0H5" fill={WHITE} width={3} />
    </At>
  );
}

/** A jester in motley, dancing as he juggles the four suits. */
export function Joker() {
  return (
    <>
      <Ground />
      <At place={[70, 36, 0.95, -10]}>
        <SuitMark suit="o" />
      </At>
      <At place={[150, 36, 0.95, 16]}>
        <SuitMark suit="c" />
      </At>
      <At place={[170, 90, 0.95, -10]}>
        <SuitMark suit="e" />
      </At>
      <At place={[34, 116, 0.9, -70]}>
        <SuitMark suit="b" />
      </At>
      <g transform="translate(102)">
        <Shape d="M-22 192H0C0 210-5 222-7 234-4 248-8 262-8 276H-16C-17 262-22 248-19 234Z" fill={RED} />
        <Shape
          d="M0 194 20 186Q40 196 48 208 52 216 44 223L24 244 18 238Q22 224 32 214 14 212 0 194Z"
          fill={PURPLE}
        />
        <Shape d="M-18 269-12 273-6 269-6 287H-28Q-42 285-39 274-32 283-17 276Z" fill={PURPLE} />
        <Shape d="M20 232 23 238 29 240Q27 254 38 257 26 266 19 256L11 242Z" fill={RED} />
        <Dot x={-39} y={272} r={3} fill={GOLD} />
        <Dot x={40} y={256} r={3} fill={GOLD} />
        <Shape d="M-20 116Q-32 130-40 150L-56 146-59 155Q-46 165-35 164L-17 140Z" fill={RED} />
        <Shape d="M20 116Q32 124 43 136L56 124 63 131Q56 146 44 152L18 138Z" fill={PURPLE} />
        <OpenHand place={[-58, 150, 0.95, -62]} />
        <OpenHand place={[60, 127, 0.95, 35]} />
        <Shape d="M0 110-22 116Q-22 146-16 168-28 182-33 204L-19 195-14 210 0 197Z" fill={PURPLE} />
        <Shape d="M0 110 22 116Q22 146 16 168 28 180 34 200L19 194 14 210 0 197Z" fill={RED} />
        <Wash
          d="M-10 140l5 9-5 9-5-9ZM10 140l5 9-5 9-5-9ZM-12 176l5 8-5 8-5-8ZM12 176l5 8-5 8-5-8Z"
          fill={GOLD}
        />
        <Fold d="M-22 120Q-22 146-16 168H-13Q-19 146-17 120Z" />
        <Band d="M-16 167Q0 171 16 167" fill={GREEN} width={5} />
        <Dot x={-33} y={206} r={3} fill={GOLD} />
        <Dot x={-14} y={212} r={3} fill={GOLD} />
        <Dot x={14} y={212} r={3} fill={GOLD} />
        <Dot x={35} y={202} r={3} fill={GOLD} />
        <At place={[0, 88, 1.15, -6]}>
          <Locks fill={BROWN} />
          <Face />
          <g stroke={RED}>
            <Shape d="M-4 8.5Q3 11 9 8 7 14.5 3 14.5T-4 8.5Z" fill={WHITE} />
          </g>
          <Line d="M-5 9l1.5-1.5" width={0.7} />
          <FoolsCap />
        </At>
        <Shape
          d="M-8 108Q2 116 11 107L33 120 19 122 20 136 7 127 0 141-7 127-20 136-19 122-33 121Z"
          fill={GOLD}
        />
        <Beads d="M-20 136 0 141 21 135.75" fill={WHITE} size={5} gap={20.6} />
      </g>
    </>
  );
}
