import { Face, Locks } from "./head";
import { Emblem, Fist, Fold, Ground } from "./limbs";
import { LIVERY } from "./livery";
import { Crown } from "./ornaments";
import { BLUE, GOLD, GREEN, INK, RED, RED_DARK, WHITE } from "./palette";
import { At, Band, Beads, Dot, Line, Mirrored, Shape, Wash } from "./pen";
import type { Suit } from "./suits";

const BEARD_ENDS: Record<Suit, string> = {
  o: "C-16 22-6 32 3 40 10 32 18 20 14 2",
  c: "C-17 16-8 27 3 27S17 16 14 2",
  e: "C-16 20-10 30-4 35L3 28 9 35C14 28 17 18 14 2",
  b: "Q-18 14-13 20-13 29-5 29 3 37 10 28 17 27 15 18 18 12 14 2",
};

function Head({ suit }: { suit: Suit }) {
  const { beard } = LIVERY[suit];
  return (
    <>
      <Locks fill={beard} />
      <Face />
      <Shape d={`M-14 0${BEARD_ENDS[suit]}Q12 9 8 10 3 17-3 10-10 9-14 0Z`} fill={beard} />
      <Line d="M-8 14Q-7 21-3 25M3 17V24M11 14Q10 20 8 24" width={0.7} />
      <Shape d="M3 7Q-4 5-8 13-1 13 3 9 7 13 13 12 9 5 3 7Z" fill={beard} />
      <Crown place={[0, -11]} closed={suit === "o" || suit === "e"} />
    </>
  );
}

/** Ermine tails at the given points, written as path moves. */
function Tails({ at }: { at: string }) {
  return <Wash d={at.replace(/M[^M]+/g, "$&l1.7 4.5-1.7 2-1.7-2Z")} fill={INK} />;
}

/** The king: crowned and bearded, in a long robe and an ermine-edged mantle. */
export function Rey({ suit }: { suit: Suit }) {
  const { tunic, cloak, sleeve } = LIVERY[suit];
  const trim = suit === "b" ? RED : GOLD;
  const thread = suit === "e" ? RED_DARK : GOLD;
  return (
    <>
      <Ground />
      <g transform="translate(95)">
        <Mirrored>
          <Shape d="M6 276Q5 287 12 288H27Q26 282 18 276Z" fill={RED_DARK} />
        </Mirrored>
        <Shape d="M-22 92H22L36 276Q0 286-36 276Z" fill={tunic} />
        <Fold d="M-16 120-27 278-14 280ZM14 160 15 280 25 278Z" />
        <Shape d="M-4 150H4L8 274H-8Z" fill={trim} />
        <Beads d="M0 166V268" fill={suit === "b" ? GOLD : RED} size={4.4} gap={11} />
        <Band d="M-32 273Q0 282 32 273" fill={trim} width={7} />
        <Beads d="M-24 275Q0 281 26 274.5" fill={BLUE} size={3} gap={8} />
        <Band d="M-22 149Q0 155 22 149" fill={trim} width={6} />
        <Dot y={152} r={5} fill={suit === "c" ? GREEN : RED} />
        <Mirrored>
          <Shape d="M18 90 34 96C48 130 50 210 58 278Q44 286 30 283C26 220 20 150 18 90Z" fill={cloak} />
          <Fold d="M34 150Q38 220 40 283L47 282Q42 210 34 150Z" />
          <Beads d="M40 182Q45 230 49 268" fill={thread} size={4} gap={13} />
          <Line d="M36 277Q46 278 56 273" ink={thread} width={3} />
          <Shape d="M13 110H23C26 170 32 230 37 284Q31 286 24 284C21 230 15 170 13 110Z" fill={WHITE} />
          <Tails at="M19.5 134M21.5 158M23.5 182M25.5 206M27.5 230M29 252M30.5 272" />
        </Mirrored>
        <Shape
          d="M-34 100C-46 114-54 134-51 150Q-48 176-38 184-30 170-25 152L-27 138-33 136-25 114Z"
          fill={cloak}
        />
        <Fold d="M-49 146Q-46 174-38 183L-32 168Q-44 162-49 146Z" />
        <Shape d="M-29 140-16 139-14 150-27 157Z" fill={sleeve} />
        <Band d="M-29 138Q-26 160-37 182" fill={WHITE} width={5} />
        <Shape d="M32 100C42 108 44 120 48 128L52 146Q52 168 46 180C34 166 26 140 25 114Z" fill={cloak} />
        <Fold d="M26 120Q30 160 46 179L48 168Q34 152 26 120Z" />
        <Shape d="M46 132 55 131 57 142 49 147Z" fill={sleeve} />
        <Band d="M46 129Q52 154 46 178" fill={WHITE} width={5} />
        <Shape d="M-10 82C-26 86-38 94-42 112Q-22 126 0 120 22 126 42 112C38 94 26 86 10 82Z" fill={WHITE} />
        <Mirrored>
          <Tails at="M33 105M25 94M23 111" />
        </Mirrored>
        <Beads d="M-17 92Q-14 120 0 123 14 120 17 92" fill={INK} size={6} gap={5.5} />
        <Beads d="M-17 92Q-14 120 0 123 14 120 17 92" fill={GOLD} size={4} gap={5.5} />
        <Dot y={129} r={5.5} fill={GOLD} />
        <At place={[0, 66, 1.12]}>
          <Head suit={suit} />
        </At>
        {(suit === "o" || suit === "c") && (
          <>
            <Band d="M-4 166-29 108" fill={GOLD} width={3} />
            <Dot x={-30} y={106} r={5} fill={GOLD} />
            <Dot x={-33} y={99} r={2.4} fill={RED} />
          </>
        )}
        <Fist place={[-11, 144, 0.95, -15]} />
        <Emblem suit={suit} place={[55, 137, 0.94]} />
      </g>
    </>
  );
}
