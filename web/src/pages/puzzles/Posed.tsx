import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import * as v from "valibot";
import { Puzzle } from "../../components/coach/Puzzle";
import type { Question } from "../../components/coach/slips";
import { useLasted } from "../../components/controls/useLasted";
import { stored } from "../../device/store";
import { thisVisit } from "../../navigation";
import { readCommand } from "../../transport/commands";
import type { BankPuzzle } from "../../transport/puzzleBank";
import type { Schemas } from "../../transport/types";
import { EASIEST } from "./choosing";
import { useSeen } from "./Seen";
import { usePuzzlesText } from "./text";

interface Props {
  puzzle: BankPuzzle;
  board: Schemas["Board"];
  tools: ComponentChildren;
  onFirstTry(right: boolean): void;
  onNext(): void;
  onLeave(): void;
}

/** The visit and the puzzle, so that a reload, or Back from the board, does not ask it again. */
const lastAnswered = stored("puzzleAnswered", v.string(), "");

/** A puzzle comes when its host answers, so a tap meant for the last screen may be on its way. */
const REACTION_MS = 500;

/** One puzzle of the bank, at its table. */
export function Posed({ puzzle, board, tools, onFirstTry, onNext, onLeave }: Props) {
  const t = usePuzzlesText();
  const { table } = board;
  const tried = useRef(false);
  const seen = useLasted(true, REACTION_MS);
  const mark = `${thisVisit()} ${puzzle.id}`;
  const question: Question = {
    ...table,
    known: [],
    better: puzzle.answer,
    reason: puzzle.reason,
    options: table.legal_moves.map((move) => {
      const fault = puzzle.wrong[move];
      return { move, grade: move === puzzle.answer ? null : "mistake", cause: fault && { fault, cards: [] } };
    }),
  };
  return (
    <div class="posed">
      <Puzzle
        position={table}
        slip={question}
        title={t.title}
        heading={t.headings[puzzle.difficulty - EASIEST]}
        asks={!table.drawn ? t.drawOrTake : table.closes.length ? t.closeOrWait : t.whatToThrow}
        facts={useSeen(board)}
        tools={tools}
        answered={lastAnswered.get() === mark}
        onAnswered={() => lastAnswered.set(mark)}
        onTried={(right) => {
          if (!tried.current) onFirstTry(right);
          tried.current = true;
        }}
        onward={t.next}
        onOnward={onNext}
        onLeave={onLeave}
        read={readCommand}
      />
      {!seen && <div class="tap-shield whole" aria-hidden="true" />}
    </div>
  );
}
