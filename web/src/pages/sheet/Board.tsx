import { useLayoutEffect, useRef } from "preact/hooks";
import { ScoreSheet } from "../../components/score/ScoreSheet";
import type { SheetView } from "../../transport/types";
import { Chart } from "./Chart";
import { Standings, Winner } from "./Standings";
import { useSheetText } from "./text";

/** All that the keeper and the followers both see. */
export function Board({ view, onRound }: { view: SheetView; onRound?(index: number): void }) {
  const t = useSheetText();
  const history = useRef<HTMLDivElement>(null);
  const played = view.rows.length > 0;
  const chart = played && (
    <div class="paper sheet-graph">
      <Chart view={view} />
    </div>
  );
  // On a television the sheet has a fixed height, and its last lines matter most.
  useLayoutEffect(
    () => void history.current?.querySelector(".score-sheet")?.scrollTo({ top: 1e6 }),
    [view.version],
  );
  return (
    <div class="stack sheet-board" data-following={!view.keeper}>
      <div class="stack sheet-column">
        <Winner view={view} />
        <h2 class="unseen">{t.standings}</h2>
        <Standings view={view} />
        {view.keeper && chart}
      </div>
      <div class="stack sheet-column">
        <div
          ref={history}
          class="paper sheet-history"
          data-empty={!played}
          style={{ "--players": view.players.length }}
        >
          <h2>{t.history}</h2>
          {onRound && played && <p class="soft">{t.historyNote}</p>}
          <ScoreSheet
            names={view.players}
            rows={view.rows}
            totals={view.totals}
            out={view.players.map((_, seat) => view.out.includes(seat))}
            resigned={view.players.map((_, seat) => view.resigned.includes(seat))}
            absent={view.players.map((_, seat) => view.absent.includes(seat))}
            winner={view.winner}
            onRound={onRound}
          />
          {view.notes.length > 0 && (
            <ul class="plain-list soft sheet-notes">
              {view.notes.map(({ kind, after, player }, index) => (
                <li key={index}>
                  {t.when(after)}: {t.notes[kind](view.players[player ?? -1] ?? "")}
                </li>
              ))}
            </ul>
          )}
        </div>
        {!view.keeper && chart}
      </div>
    </div>
  );
}
