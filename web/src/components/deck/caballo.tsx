import { YoungHead } from "./head";
import { Horse } from "./horse";
import { Emblem, Fist, Fold, Ground, Puff } from "./limbs";
import { LIVERY } from "./livery";
import { BLUE, BROWN, GOLD, RED, STEEL, WHITE } from "./palette";
import { At, Band, Beads, Line, Shape } from "./pen";
import { Doublet } from "./sota";
import type { Suit } from "./suits";

/** The knight, mounted, with the reins in one hand and the emblem in the other. */
export function Caballo({ suit }: { suit: Suit }) {
  const { tunic, cloak, sleeve, hose } = LIVERY[suit];
  const harness = suit === "b" ? BLUE : RED;
  const boot = suit === "e" ? STEEL : BROWN;
  return (
    <>
      <Ground />
      <Shape d="M96 84H128C138 110 156 140 172 158Q160 160 156 172H110Z" fill={cloak} />
      <Fold d="M126 104Q138 140 154 168H120Z" />
      <Shape d="M92 96Q84 112 82 124L83 140H93L94 124 102 104Z" fill={sleeve} />
      <Horse suit={suit} harness={harness} />
      <Shape d="M94 160H138Q143 184 139 207 116 214 92 207Z" fill={harness} />
      <Line d="M96 172V203Q116 209 135 203 138 184 135 168" ink={GOLD} width={2.6} />
      <Beads d="M93 210Q116 217 140 210" fill={GOLD} size={4} gap={4.7} />
      <Shape d="M93 150Q98 160 112 160T136 148Q142 152 138 164 130 180 112 178T93 150Z" fill={BROWN} />
      <Shape
        d="M104 150C96 162 88 172 88 183L92 196H105L104 185Q118 178 126 162Z"
        fill={suit === "b" || suit === "e" ? WHITE : hose}
      />
      <Shape d="M91 194H106C109 206 105 216 105 224L106 233 96 234 82 235Q84 229 95 223Z" fill={boot} />
      <Shape d="M87 187 106 186 108 197 90 199Z" fill={suit === "e" ? GOLD : "#d9a05b"} />
      <Band d="M97 223 92 236H99" fill={GOLD} width={1.4} />
      <Shape d="M98 134Q94 146 92 158 110 172 134 164 134 146 127 134Z" fill={tunic} />
      <Fold d="M105 138 100 162 106 165ZM114 138V166H120ZM122 138 127 165 132 164Z" />
      <Band d="M93 158Q110 171 133 164" fill={suit === "b" ? RED : GOLD} width={3.5} />
      <Shape d="M129 102Q132 120 139 131 147 134 156 131L153 121 145 120Q143 108 140 98Z" fill={sleeve} />
      <g transform="translate(112 6)scale(-.92 .92)">
        <At place={[0, 61.5, 1.08]}>
          <YoungHead suit={suit} moustache />
        </At>
        <Doublet suit={suit} />
        <Puff place={[-24, 99, 0.95, 22]} fill={tunic} slash={WHITE} />
        <Puff place={[23, 99, 0.9, -16]} fill={tunic} slash={WHITE} />
      </g>
      <Fist place={[87, 139, 0.8, 100]} />
      <Emblem suit={suit} place={[154, 126, 0.86]} />
    </>
  );
}
