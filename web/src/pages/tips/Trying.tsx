import { useCardText } from "../../components/cards/text";
import { Puzzle } from "../../components/coach/Puzzle";
import type { Question, Try } from "../../components/coach/slips";
import { readCommand } from "../../transport/commands";
import type { Schemas } from "../../transport/types";
import type { Tip } from "./lessons";
import { useTipsText } from "./text";

interface Props {
  tip: Tip;
  table: Schemas["Position"];
  title: string;
  progress: string;
  answered: boolean;
  onAnswered(): void;
  onOnward(): void;
  onLeave(): void;
}

/** A puzzle takes a host's sentences, which come in both languages. These are in the reader's already. */
const asSent = (sentence: string) => ({ es: sentence, en: sentence });

/** A tip's position, at the real table. */
export function Trying({ tip, table, progress, ...puzzle }: Props) {
  const [t, { the }] = [useTipsText(), useCardText()];
  const said = t.advice[tip.advice].tried({ cards: tip.cards.map(the), numbers: tip.numbers });
  function judged(move: string): Try {
    if (tip.right.includes(move)) return { move, grade: null };
    const fault = tip.tempting.includes(move) ? said.tempting : said.other;
    return { move, grade: "mistake", cause: fault ? { fault: asSent(fault), cards: [] } : undefined };
  }
  const question: Question = {
    ...table,
    known: [],
    better: tip.right[0] ?? "",
    reason: asSent(said.right),
    options: table.legal_moves.map(judged),
  };
  return (
    <Puzzle
      {...puzzle}
      position={table}
      slip={question}
      heading={progress}
      asks={said.asks}
      onward={t.carryOn}
      read={readCommand}
    />
  );
}
