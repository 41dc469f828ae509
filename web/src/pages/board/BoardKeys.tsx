import { useEffect } from "preact/hooks";
import { announce, answer } from "../../components/ear/announce";
import { cardsInWords, handInWords } from "../../components/ear/hands";
import { refuse, useKeys } from "../../components/ear/keys";
import { moveFocus } from "../../components/ear/place";
import type { Analysis, Appraised, Board } from "../../transport/board";
import { useBoardText } from "./text";
import { counselInWords, factsOf, prospectsInWords, rowInWords, standingsOf } from "./wording";

interface Props {
  board: Board;
  analysis?: Analysis;
  lookedAt?: string;
  onLookAt(move: string): void;
  onTry(move: string): void;
  onUndo?(): void;
  onChange(): void;
  onPlay(): void;
}

/** Reads the answer as it comes, and goes through the moves one by one. */
export function BoardKeys({ board, analysis, lookedAt, onLookAt, onTry, onUndo, onChange, onPlay }: Props) {
  const t = useBoardText();
  const { keys } = t;
  const { groups, loose, legal_moves } = board.table;
  const moves = analysis?.moves ?? [];
  const at = moves.findIndex(({ move }) => move === lookedAt);
  // The longer answer is news only if it names another move.
  useEffect(() => void (analysis && announce(counselInWords(analysis, board))), [moves[0]?.move]);

  const withMove = (act: (move: Appraised, analysis: Analysis) => void) => () => {
    const move = moves[at] ?? moves[0];
    return analysis && move ? act(move, analysis) : refuse(t.thinking);
  };
  const step = (by: number) =>
    withMove((_, analysis) => {
      const move = moves[at + by];
      if (!move) return refuse(t.noMore);
      onLookAt(move.move);
      const row = document.querySelector<HTMLElement>(`[data-ranked="${move.move}"]`);
      moveFocus(row);
      requestAnimationFrame(() => row?.parentElement?.scrollIntoView({ block: "nearest" }));
      answer(`${t.place(at + by + 1, moves.length)} ${rowInWords(move, analysis, board)}`);
    });
  function table() {
    const top: [string, string[]][] = legal_moves.includes("take") ? [[t.top, board.pile.slice(-1)]] : [];
    const facts = [...top, ...factsOf(board)].map(([label, cards]) => `${label}: ${cardsInWords(cards)}.`);
    return [...facts, ...standingsOf(board).map(([label, figures]) => `${label}: ${figures}.`)].join(" ");
  }
  useKeys([
    { ...keys.counsel, reads: true, press: withMove((_, all) => answer(counselInWords(all, board))) },
    { ...keys.hand, reads: true, press: () => answer(handInWords(groups, loose)) },
    { ...keys.table, reads: true, press: () => answer(table()) },
    {
      ...keys.moves,
      reads: true,
      press: withMove((_, all) => answer(moves.map((move) => rowInWords(move, all, board)).join(" "))),
    },
    {
      ...keys.outs,
      reads: true,
      press: withMove((move, all) =>
        answer(`${rowInWords(move, all, board)} ${prospectsInWords(move, board)}`),
      ),
    },
    { ...keys.next, stays: true, press: step(1) },
    { ...keys.previous, stays: true, press: step(-1) },
    { ...keys.tryIt, press: withMove(({ move }) => onTry(move)) },
    { ...keys.undo, press: onUndo ?? (() => refuse(t.nothingTried)) },
    { ...keys.change, press: onChange },
    { ...keys.playOn, press: onPlay },
  ]);
  return null;
}
