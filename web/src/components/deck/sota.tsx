import { YoungHead } from "./head";
import { Emblem, Fist, Fold, Ground, Puff } from "./limbs";
import { LIVERY } from "./livery";
import { BROWN, GOLD, RED, STEEL, STEEL_LIGHT, WHITE } from "./palette";
import { At, Band, Beads, Line, Mirrored, Shape, Wash } from "./pen";
import type { Suit } from "./suits";

/** Drawn to the right of the body's axis. */
function Leg({ hose, booted }: { hose: string; booted: boolean }) {
  return (
    <>
      <Shape
        d="M2 178H25C25 198 21 212 20 224 25 240 19 256 17 274H9C9 258 4 244 8 226 6 212 2 198 2 178Z"
        fill={hose}
      />
      <Fold d="M2 180H25L24 197 8 200C12 220 10 245 12 274H9C9 258 4 244 8 226Z" />
      {booted ? (
        <>
          <Shape
            d="M7 240H22Q20 258 18 273C22 279 31 281 35 286Q22 289 15 285L7 286Q7 278 9 272Z"
            fill={BROWN}
          />
          <Shape d="M5 233Q14 236 24 232L23 245Q14 249 6 245Z" fill="#d9a05b" />
        </>
      ) : (
        <>
          <Band d="M8 229Q14 231 20.5 228" fill={WHITE} width={2.4} />
          <Shape
            d="M9 271Q13 278 18 273C22 279 31 281 35 286Q22 289 15 285L7 286Q7 278 9 271Z"
            fill={hose === RED ? BROWN : RED}
          />
        </>
      )}
    </>
  );
}

/** The front of a doublet, about x = 0, from the collar at y = 84 to the belt at 140. */
export function Doublet({ suit }: { suit: Suit }) {
  const { tunic, sleeve } = LIVERY[suit];
  return (
    <>
      <Shape
        d="M-8 83-23 90C-24 110-19 124-16 140H16C20 124 25 110 23 90L8 83Z"
        fill={suit === "e" ? STEEL : tunic}
      />
      {suit === "e" && <Wash d="M2 88 17 92Q20 112 11 138H2Z" fill={STEEL_LIGHT} />}
      <Fold d="M-22 91C-23 110-19 124-16 140H-9Q-16 116-14 88Z" />
      {suit === "o" && (
        <>
          <Band d="M1 90Q3 112 1 138" fill={GOLD} width={6} />
          <Beads d="M1.5 98Q3 112 1 138" fill={RED} size={3} gap={7} />
        </>
      )}
      {suit === "c" && (
        <>
          <Shape d="M-10 86H12L1 136Z" fill={GOLD} />
          <Line d="M-7 98 7 105-4 112 4 119M9 98-5 105 6 112-2 119" />
        </>
      )}
      {suit === "e" && <Band d="M-17 91Q0 108 15 134" fill={sleeve} width={6} />}
      {suit === "b" && (
        <>
          <Shape
            d="M-8 83-22 90-19 106-11 101-6 110 1 103 8 110 13 101 20 106 22 90 8 83Z"
            fill={LIVERY.b.cloak}
          />
          <Beads d="M1 114V136" fill={RED} size={3.5} gap={7} />
        </>
      )}
      <Shape d="M-9 81Q0 88 9 81L14 88 6 94 1 88-5 94-14 88Z" fill={WHITE} />
      <Band d="M-16 139Q0 143 16 139" fill={BROWN} width={5} />
      <Shape d="M-3 136.5H5V145.5H-3Z" fill={GOLD} />
    </>
  );
}

/** The page, on foot, with a hand on his hip. */
export function Sota({ suit }: { suit: Suit }) {
  const { tunic, cloak, sleeve, hose } = LIVERY[suit];
  const booted = suit === "e" || suit === "b";
  const hem = suit === "b" ? RED : GOLD;
  return (
    <>
      <Ground />
      <g transform="translate(100)">
        <Shape
          d="M-20 88C-42 110-50 160-58 210Q-44 222-28 216T8 218Q30 222 46 208C40 170 36 120 20 88Z"
          fill={cloak}
        />
        <Fold d="M-24 120Q-40 170-44 216L-28 216Q-10 212 8 218 24 220 34 214L22 110Z" />
        <Mirrored>
          <Leg hose={hose} booted={booted} />
        </Mirrored>
        <Shape d="M-16 140C-26 152-31 170-33 188Q0 200 33 188C31 170 26 152 16 140Z" fill={tunic} />
        <Fold d="M-12 144-24 191-16 193ZM-3 144-7 194H0ZM6 144 11 194 17 192ZM13 144 25 190 30 188Z" />
        <Band d="M-31 187Q0 198 31 187" fill={hem} width={5.5} />
        <Beads d="M-29 187.7Q0 198 31 187" fill={suit === "b" ? GOLD : RED} size={2.4} gap={6.5} />
        <Shape d="M-33 100Q-44 114-46 123-40 134-25 143L-20 134Q-28 128-33 121L-22 106Z" fill={sleeve} />
        <Shape d="M20 106Q24 128 32 140 42 144 52 141L49 130 39 129Q36 114 33 102Z" fill={sleeve} />
        <Fold d="M20 106Q24 128 32 140 42 144 52 141L35 136Z" />
        <At place={[0, 61.5, 1.08]}>
          <YoungHead suit={suit} />
        </At>
        <Doublet suit={suit} />
        <Puff place={[-26, 99, 1, 28]} fill={tunic} slash={WHITE} />
        <Puff place={[26, 99, 1, -18]} fill={tunic} slash={WHITE} />
        <Fist place={[-18, 142, 0.85, 30]} />
        <Band d="M-23 134-27 141" fill={WHITE} width={3} />
        <Emblem suit={suit} place={[50, 135, 0.94]} />
      </g>
    </>
  );
}
