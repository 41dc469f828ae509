import { Bow, Crown, Laurel, OakLeaf } from "./ornaments";
import { BLUE, GOLD, GOLD_DARK, GOLD_LIGHT, GREEN, INK, RED, RED_DARK, WHITE } from "./palette";
import { Around, At, Band, Beads, Dot, Line, Mirrored, ring, Shape, Wash } from "./pen";
import { DRAWN, Pip } from "./pips";
import type { Suit } from "./suits";

function Oros() {
  return (
    <>
      <Mirrored>
        <Laurel place={[0, 262, 1.05]} />
      </Mirrored>
      <Bow place={[0, 262, 1]} />
      <Crown place={[0, 86, 1.85]} closed />
      <At place={[0, 162]}>
        <Dot r={72} fill={GOLD} />
        <Wash d="M50-50A71 71 0 0 1-50 50 80 80 0 0 0 50-50Z" fill={GOLD_DARK} opacity={0.55} />
        <Beads d={ring(65.5)} fill="#8f4e08" size={4.4} gap={8.574} />
        <Dot r={59} fill={GOLD_DARK} />
        <Line d={ring(57)} ink={RED} width={3} />
        <g transform="rotate(15)">
          <Around times={12}>
            <Shape d="M-6-30C-10-42 4-44 0-55 10-46 2-40 6-30Z" fill={GOLD} />
          </Around>
        </g>
        <Around times={12}>
          <Shape d="M-7-30 0-58 7-30Z" fill={GOLD_LIGHT} />
        </Around>
        <Dot r={32} fill={GOLD_LIGHT} />
        <Wash d="M22-22A31 31 0 0 1-22 22 38 38 0 0 0 22-22Z" fill={GOLD} />
        <Beads d="M-17 8H18" fill="#f5a35c" size={11} gap={34} />
        <Mirrored>
          <Shape d="M6-5Q12-12 19-5 12-1 6-5Z" fill={WHITE} />
          <Dot x={12.3} y={-5.8} r={2.2} fill={INK} />
          <Line d="M21-12Q12-19 4-12 2-2 5 6 3 9 0 9" width={1.2} />
        </Mirrored>
        <Shape d="M-10 15Q-3 14 0 15.5 3 14 10 15 0 26-10 15Z" fill={RED} />
      </At>
    </>
  );
}

function Copas() {
  return (
    <>
      <Mirrored>
        <Band
          d="M44 122C74 96 86 136 64 156 54 166 44 172 50 184 56 190 64 182 58 178"
          fill={GOLD}
          width={5}
        />
      </Mirrored>
      <Shape d="M-8 196H8V236C10 254 30 260 42 268H-42C-30 260-10 254-8 236Z" fill={GOLD} />
      <Wash d="M2 200H7V236C10 254 28 260 38 267H16Q2 254 2 236Z" fill={GOLD_DARK} />
      <Line d="M-4 244Q-8 260-20 267M0 246V267M4 244Q8 260 20 267" />
      <Shape d="M-42 267H42Q51 272 50 283H-50Q-51 272-42 267Z" fill={RED} />
      <Beads d="M-40 275H41" fill={GOLD_LIGHT} size={4.5} gap={10} />
      <Band d="M-51 285H51" fill={GOLD} width={4} />
      <ellipse cy="224" rx="17" ry="11" fill={BLUE} />
      <Band d="M-17 224H17M-11 210H11M-11 238H11" fill={GOLD} width={3} />
      <Shape d="M-45 166H45C47 192 24 206 0 206S-47 192-45 166Z" fill={GOLD} />
      <Mirrored>
        <Shape d="M9 172H21Q20 194 6 203 11 188 9 172ZM28 172H39Q37 192 18 200 28 188 28 172Z" fill={RED} />
      </Mirrored>
      <Shape d="M-4 172H4Q5 190 0 203-5 190-4 172Z" fill={RED} />
      <Shape d="M-50 108H50Q40 136 44 166H-44Q-40 136-50 108Z" fill={RED} />
      <Wash d="M34 109H49Q39 136 43 165H30Q28 136 34 109Z" fill={RED_DARK} />
      <Mirrored>
        <Line
          d="M14 138C20 120 38 124 34 135 31 141 24 137 27 133M14 138C20 156 38 152 34 144"
          ink={GOLD_LIGHT}
          width={2}
        />
      </Mirrored>
      <Pip name="coin" place={[0, 138, 0.32]} />
      <Band d="M-44 166H44" fill={GREEN} width={8} />
      <Beads d="M-40 166H41" fill={GOLD_LIGHT} size={3.5} gap={10} />
      <Shape d="M-46 104C-44 74-12 76-7 54H7C12 76 44 74 46 104Z" fill={GOLD} />
      <Mirrored>
        <Shape d="M4 66C10 82 18 86 19 102H31C29 82 12 80 4 66Z" fill={BLUE} />
      </Mirrored>
      <Shape d="M0 68Q7 86 6 102H-6Q-7 86 0 68Z" fill={BLUE} />
      <Band d="M-50 106H50" fill={GOLD} width={8} />
      <Beads d="M-45 106H46" fill={RED} size={4} gap={10} />
      <Shape d="M0 22C4 30 12 34 11 43S-10 52-11 43-4 30 0 22Z" fill={RED} />
      <Band d="M-11 53H11" fill={GREEN} width={4.5} />
    </>
  );
}

/** A red ribbon winds behind the blade and then before it. */
function Espadas() {
  return (
    <>
      <Shape
        d="M36 96-38 150V166L36 112ZM-30 78Q-20 62 12 56L44 44 38 55 47 60Q10 76-30 92ZM40 176Q10 196-34 196L-52 204-44 208-47 217Q20 212 40 192Z"
        fill={RED_DARK}
      />
      <g transform="translate(0 155)scale(1.75 1.44)" stroke-width=".85">
        {DRAWN["long-sword"]}
      </g>
      <Mirrored>
        <Band d="M10 243C30 248 48 244 48 232 48 222 36 224 39 231" fill={GOLD} width={4} />
      </Mirrored>
      <Shape
        d="M-30 78C-20 90 26 84 36 96V112C26 100-20 106-30 92ZM-38 150C-26 166 28 160 40 176V192C28 176-26 182-38 166Z"
        fill={RED}
      />
      <Beads
        d="M-24 89C-10 96 20 93 33 102M-32 163C-18 172 24 168 37 181"
        fill={GOLD_LIGHT}
        size={3}
        gap={7}
      />
    </>
  );
}

function Bastos() {
  return (
    <>
      <OakLeaf place={[27, 112, 1.1, 80]} />
      <OakLeaf place={[-21, 126, 1.1, -75]} />
      <OakLeaf place={[17, 180, 1.15, 70]} />
      <OakLeaf place={[-15, 212, 1.05, -68]} />
      <Pip name="cudgel" place={[0, 157, 1.88, 3]} />
      <Bow place={[-3, 240, 1.3]} />
    </>
  );
}

const ACES = { o: Oros, c: Copas, e: Espadas, b: Bastos };

export function Ace({ suit }: { suit: Suit }) {
  const Showpiece = ACES[suit];
  return (
    <g transform="translate(102)">
      <Showpiece />
    </g>
  );
}
