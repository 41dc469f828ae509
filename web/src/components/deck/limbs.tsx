import { GOLD, INK, SKIN, WHITE } from "./palette";
import { At, Band, Line, type Place, Shape, Wash } from "./pen";
import { Pip } from "./pips";
import type { Suit } from "./suits";

/** Shade that suits cloth of any colour. */
export function Fold({ d }: { d: string }) {
  return <Wash d={d} fill={INK} opacity={0.24} />;
}

export function Fist({ place }: { place: Place }) {
  return (
    <At place={place}>
      <Shape d="M-9-3Q-6-8 0-7.5L5-7Q8-6 7.5-3V4Q7 8 2 7.5-6 8-9 4Z" fill={SKIN} />
      <Line d="M0-3H7M0 .5H7M0 4H7" width={0.7} />
    </At>
  );
}

/** A slashed, puffed shoulder. */
export function Puff({ place, fill, slash }: { place: Place; fill: string; slash: string }) {
  return (
    <At place={place}>
      <Shape d="M0-14C15-14 16 7 8 13H-8C-16 7-15-14 0-14Z" fill={fill} />
      <Wash d="M0-11Q4 0 0 11-4 0 0-11ZM6-9Q13 0 6 10 7.5 0 6-9ZM-6-9Q-13 0-6 10-7.5 0-6-9Z" fill={slash} />
      <Band d="M-7.5 13H7.5" fill={GOLD} width={2.5} />
    </At>
  );
}

/** A hand that holds up the suit's emblem. The wrist comes from the left, at the origin. */
export function Emblem({ suit, place }: { suit: Suit; place: Place }) {
  return (
    <At place={place}>
      {suit === "o" && <Pip name="coin" place={[9, -33, 0.55]} />}
      {suit === "c" && <Pip name="cup" place={[10, -21, 0.66]} />}
      {suit === "e" && <Pip name="long-sword" place={[13, -56, 0.74, 3]} />}
      {suit === "b" && <Pip name="cudgel" place={[9, -50, 0.94]} />}
      {suit === "o" ? (
        <>
          <Shape d="M0-4 3-11Q6-13 7-9V-6Q14-6 20-12 24-13 23-9C19 1 10 5 1 5Z" fill={SKIN} />
          <Line d="M11-2Q17-4 20-8" width={0.7} />
        </>
      ) : (
        <Fist place={[9, -1]} />
      )}
      <Band d="M-2-5 1 6" fill={WHITE} width={3.5} />
    </At>
  );
}

/** The turf that a figure stands on. */
export function Ground() {
  return (
    <>
      <Wash d="M18 286C24 272 70 273 100 274S154 274 154 285C154 297 14 298 18 286Z" fill="#d5dc96" />
      <Line d="M27 284l-3-7m5 7v-9m2 9 4-7M42 290h12M96 293h14" ink="#6f923c" width={1.2} />
    </>
  );
}
