import { Fold } from "./limbs";
import { GOLD, INK, STEEL, WHITE } from "./palette";
import { Band, Beads, Dot, Line, Shape, Wash } from "./pen";
import type { Suit } from "./suits";

/** A chestnut, a white, a dapple grey and a bay. */
const COATS: Record<Suit, [coat: string, mane: string]> = {
  o: ["#d18a48", "#f7e3b0"],
  c: [WHITE, "#d9b877"],
  e: ["#bfc5cc", "#565a66"],
  b: ["#a85f32", "#3f2a20"],
};

const HOOF = "#4a3a33";

const RAISED_FORELEG =
  "M66 192C54 196 44 201 34 204Q27 207 29 215L35 234Q34 240 39 242L42 246 49 241 44 234 39 217C48 219 62 221 74 214Z";
const FAR_HIND_LEG =
  "M148 208C146 222 144 232 147 243L140 251 131 270Q132 276 128 278L126 281H117L123 268 134 243C127 236 120 226 120 212Z";
const BODY =
  "M52 114C72 104 88 126 96 160L126 168C142 160 166 162 170 186 172 202 164 214 161 225Q160 235 166 244L160 254 153 273Q155 279 151 281L149 284H140L145 272 152 248C146 240 136 230 133 216 120 225 102 226 88 222 87 234 83 244 83 252L81 258V272Q84 277 81 280L79 284H70L74 273V258Q70 253 72 246C70 236 66 227 66 217 53 211 48 197 52 183 57 168 58 156 53 144Z";

/** A horse at a high walk, facing left, in the card's own coordinates. */
export function Horse({ suit, harness }: { suit: Suit; harness: string }) {
  const [coat, mane] = COATS[suit];
  return (
    <>
      <Shape
        d="M163 174C178 162 188 178 186 200 185 220 189 238 180 260Q179 252 177 247L173 255C168 232 176 204 167 186Z"
        fill={mane}
      />
      <Line d="M174 177C183 190 177 215 181 238M175 205Q174 224 176 238" width={0.7} />
      <Shape d={RAISED_FORELEG + FAR_HIND_LEG} fill={coat} />
      <Fold d={`${FAR_HIND_LEG}M30 212 37 213Q52 213 60 202L70 216Q52 220 39 217L44 234 40 236Z`} />
      <Shape d={BODY} fill={coat} />
      <Fold d="M88 222C102 226 120 225 133 216L132 205Q110 218 86 211ZM53 144Q58 156 55 172C64 160 66 146 60 132ZM170 190C170 204 164 214 161 225Q160 235 165 244L158 245C152 226 166 210 170 190Z" />
      {suit === "e" && (
        <Beads
          d="M146 178H164M142 196H166M143 206H162M148 216H156M66 150 78 156M64 162 82 168M66 204 84 207"
          fill={WHITE}
          size={4.5}
          gap={8.5}
        />
      )}
      <Line d="M133 216Q130 204 136 194M88 222Q89 212 86 205M66 217Q65 211 67 206" />
      <Shape
        d="M70 283H80L81 290H66ZM140 283H150V290H135ZM117 280H127V287H112ZM41 246 49 240 55 246 46 254Z"
        fill={HOOF}
      />
      <Shape
        d="M50 112C72 96 94 118 102 160L94 156 91 165 85 149 81 153 78 135 73 140 70 124 65 129 61 118Z"
        fill={mane}
      />
      <Line d="M66 112Q76 118 79 130M80 120Q89 134 91 152" width={0.7} />
      <Shape d="M44 116Q39 108 42 101 49 105 50 113Z" fill={coat} />
      <Shape
        d="M58 116C48 108 39 116 35 126L19 152C16 158 19 164 24 165 30 168 35 165 37 160L44 152C56 152 63 141 60 128"
        fill={coat}
      />
      {suit === "e" ? (
        <Shape d="M43 115 46 120 37 130 32 142 25 144 33 125Z" fill={STEEL} />
      ) : (
        <Wash d="M38 123 39 127 25 150 21 151Z" fill={WHITE} />
      )}
      <Shape d="M51 118Q49 108 55 101 60 110 57 119" fill={coat} />
      <Shape d="M50 113C40 110 33 118 32 127Q38 122 40 124 46 122 50 113Z" fill={mane} />
      <Wash d="M39 133Q41 128 47 129 46 135 39 133Z" fill={INK} />
      <Wash d="M43 130h1.5v1.5H43Z" fill={WHITE} />
      <Line d="M22 157q1-4 4-3M25 165l7-6" width={1.2} />
      <Band d="M58 120Q53 140 34 157M26 143 39 156" fill={harness} width={2} />
      <Band d="M34 159C50 178 72 166 86 142" fill={harness} width={1.6} />
      <Dot x={34} y={158} r={2.6} fill={GOLD} />
      <Dot x={57} y={123} r={3} fill={GOLD} />
      <Band d="M52 188Q74 196 96 176M136 180Q152 192 169 187" fill={harness} width={6} />
      <Beads d="M54 188.7Q74 196 96 176M136 180Q152 192 169 187" fill={GOLD} size={3} gap={7} />
    </>
  );
}
