import { BROWN, GOLD, GOLD_DARK, GOLD_LIGHT, GREEN, GREEN_LIGHT, RED, RED_DARK, WHITE } from "./palette";
import { At, Band, Beads, Dot, Line, Mirrored, type Place, Shape, Wash } from "./pen";

/** A branch of laurel that curves up and to the right of the origin. */
export function Laurel({ place }: { place: Place }) {
  return (
    <At place={place}>
      <Line d="M0 0A70 70 0 0 0 68-54" ink={BROWN} width={2.2} />
      {[76, 61, 46, 31, 16].map((angle) => (
        <g key={angle} transform={`rotate(${angle - 90} 0 -70)`}>
          <Shape d="M0 0Q4-12 19-12 14 0 0 0Z" fill={GREEN_LIGHT} />
          <Shape d="M0 0Q7 11 21 6 13-3 0 0Z" fill={GREEN} />
        </g>
      ))}
    </At>
  );
}

/** A bow with two swallow-tailed ends, tied at the origin. */
export function Bow({ place }: { place: Place }) {
  return (
    <At place={place}>
      <Mirrored>
        <Shape d="M2 2C16 4 18 18 36 20L31 24 34 30C14 28 12 12 0 7Z" fill={RED} />
        <Shape d="M2-2C14-16 30-14 27-3S12 5 2 3Z" fill={RED} />
        <Wash d="M5 0Q16-7 22-5 18 1 5 0Z" fill={RED_DARK} />
      </Mirrored>
      <Dot y={1} r={5} fill={GOLD} />
    </At>
  );
}

export function OakLeaf({ place }: { place: Place }) {
  return (
    <At place={place}>
      <Shape
        d="M0-6Q-11-8-7-16-15-21-7-26-10-35-3-35 0-46 3-35 10-35 7-26 15-21 7-16 11-8 0-6Z"
        fill={GREEN_LIGHT}
      />
      <Line d="M0 6V-32M-5-17 0-12 5-17M-4-26 0-21 4-26" />
    </At>
  );
}

/** With the middle of its lower edge at the origin. A closed crown has a cap, arches and a cross. */
export function Crown({ place, closed }: { place: Place; closed: boolean }) {
  return (
    <At place={place}>
      {closed && (
        <>
          <Shape d="M-16-8C-24-28 24-28 16-8Z" fill={RED} />
          <Band d="M0-14V-31M-3.5-27.5H3.5" fill={GOLD} width={2} />
        </>
      )}
      <Shape d="M-15-3-21-20Q-14-10-10.5-20-5-9 0-23 5-9 10.5-20 14-10 21-20L15-3Z" fill={GOLD} />
      <Wash d="M11-5 15-13 19-17 15-4Z" fill={GOLD_DARK} />
      <Mirrored>
        <Dot x={21} y={-21} r={2.3} fill={WHITE} />
        <Dot x={10.5} y={-21} r={2.3} fill={WHITE} />
      </Mirrored>
      <Dot y={-23} r={2.6} fill={WHITE} />
      <Shape d="M-16.5-6Q0-10 16.5-6L15.5 1Q0-3-15.5 1Z" fill={GOLD_LIGHT} />
      <Beads d="M-12-3.4Q0-6 13-3.3" fill={RED} size={3.8} gap={12.05} />
      <Beads d="M-6-4.4H7" fill={GREEN} size={3} gap={12} />
    </At>
  );
}

/** A crown in laurels, for the middle of the four of coins, where printed decks carry an emblem. */
export function Wreath({ place }: { place: Place }) {
  return (
    <At place={place}>
      <Mirrored>
        <Laurel place={[0, 30, 0.62]} />
      </Mirrored>
      <Bow place={[0, 30, 0.55]} />
      <Crown place={[0, 8, 1.15]} closed />
    </At>
  );
}
