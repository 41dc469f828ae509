import { Frame, Pasteboard } from "./frame";
import { PipLayout } from "./layouts";
import { SuitMark } from "./marks";
import { Numeral } from "./numerals";
import { At } from "./pen";
import { NUMERAL_INK, SUITS, type Suit } from "./suits";

export function CardFace({ card }: { card: string }) {
  if (card === "J") return <Pasteboard><Frame breaks={0} wide={false} /></Pasteboard>;
  const rank = Number(card.slice(0, -1));
  const suit = card.slice(-1) as Suit;
  const wide = rank >= 10;
  const numeral = <Numeral rank={rank} ink={NUMERAL_INK[suit]} />;
  return (
    <Pasteboard>
      <Frame breaks={SUITS.indexOf(suit)} wide={wide} />
      <PipLayout rank={rank} suit={suit} />
      <At place={[wide ? 11 : 13, 14]}>{numeral}</At>
      <At place={[wide ? 28 : 23, 74]}><SuitMark suit={suit} /></At>
      <At place={[wide ? 188 : 186, 298, 0.55, 180]}>{numeral}</At>
    </Pasteboard>
  );
}
