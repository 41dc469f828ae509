import { Card } from "../../components/cards/Card";
import { CardIndex } from "../../components/cards/CardIndex";
import { rankOf } from "../../components/cards/text";
import { GroupedHand } from "../../components/coach/GroupedHand";
import { Button, type Looks } from "../../components/controls/Button";
import { Icon } from "../../components/controls/Icon";
import { capital } from "../../i18n";
import type { Analysis, Appraised, Board } from "../../transport/board";
import { Indices } from "./Indices";
import { useBoardText } from "./text";
import { chanceOf, moveInWords, partsOfMove, prospectsOf, rankInWords, settledBy } from "./wording";

interface Props {
  analysis: Analysis;
  board: Board;
  lookedAt?: string;
  onLookAt(move?: string): void;
  onTry(move: string): void;
}

/** Every legal move, best first. Each opens to show what it leaves. */
export function Ranking({ analysis, board, lookedAt, onLookAt, onTry }: Props) {
  const t = useBoardText();
  function row(each: Appraised) {
    const { move, level, groups, loose, points } = each;
    const { card } = partsOfMove(move, board);
    const open = move === lookedAt;
    return (
      <li key={move} data-level={level}>
        <button
          type="button"
          data-ranked={move}
          aria-expanded={open}
          onClick={(event) => keepingPlace(event.currentTarget, () => onLookAt(open ? undefined : move))}
        >
          <span class="ranked-card" aria-hidden="true">
            {card ? <CardIndex card={card} /> : <Card card={null} />}
          </span>
          <span>
            {capital(moveInWords(move, board))} <small>{rankInWords(each, analysis)}</small>
          </span>{" "}
          <b>{chanceOf(each, analysis)}</b>
          <Icon name="forward" />
        </button>
        {open && (
          <div class="stack tight looked-at">
            <p>{t.leaves[partsOfMove(move, board).action](points)}</p>
            <GroupedHand groups={groups} loose={byRank(loose)} />
            <Prospects board={board} move={each} onTry={onTry} />
          </div>
        )}
      </li>
    );
  }
  return (
    <section class="paper stack tight ranking" data-refined={analysis.refined}>
      <h2>{t.allMoves}</h2>
      <p class="soft">{t.ranked}</p>
      <ol class="plain-list">{analysis.moves.map(row)}</ol>
      <p class="soft">{analysis.refinable ? t.refining : analysis.refined ? t.refined : t.quick}</p>
    </section>
  );
}

/** A move that opens closes the one above it, which would pull it from under the finger. */
function keepingPlace(row: HTMLElement, change: () => void) {
  const { top } = row.getBoundingClientRect();
  change();
  requestAnimationFrame(() => scrollBy(0, row.getBoundingClientRect().top - top));
}

/** Loose cards that might go together then lie near each other. */
export const byRank = (cards: string[]) => [...cards].sort((a, b) => (rankOf(a) || 0) - (rankOf(b) || 0));

type ProspectsProps = Pick<Props, "board" | "onTry"> & Pick<Looks, "look"> & { move: Appraised };

/** What a move waits for, and the way to try it. */
export function Prospects({ board, move, look, onTry }: ProspectsProps) {
  const t = useBoardText();
  const [settled, said] = [settledBy(move.move, board), prospectsOf(move)];
  return (
    <div class="stack tight prospects">
      {!settled && (
        <p>
          <b>{said.helping}</b>
          {move.outs.length ? ": " : "."}
          <Indices cards={move.outs.flatMap((card) => Array(board.unseen[card]).fill(card))} />
        </p>
      )}
      <p>{settled ?? said.closing}</p>
      {!move.move.startsWith("close") && (
        <Button look={look} onClick={() => onTry(move.move)}>
          {t.tryIt}
        </Button>
      )}
    </div>
  );
}
