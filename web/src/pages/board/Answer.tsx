import { useEffect, useState } from "preact/hooks";
import { links } from "../../addresses";
import { Card } from "../../components/cards/Card";
import { copiesOf } from "../../components/cards/hand";
import { useCardText } from "../../components/cards/text";
import { GroupedHand } from "../../components/coach/GroupedHand";
import { Button, LinkButton } from "../../components/controls/Button";
import { Dialog, DialogButton } from "../../components/controls/Dialog";
import { Download } from "../../components/controls/Download";
import { Problem, useRequest } from "../../components/controls/fields";
import { Page } from "../../components/controls/Page";
import { Share } from "../../components/controls/Share";
import { useAnnounced } from "../../components/ear/announce";
import { AskButton, ByEar } from "../../components/ear/ByEar";
import { refuse } from "../../components/ear/keys";
import { Portrait } from "../../components/portraits/Portrait";
import { useWayLine } from "../../components/rules/way";
import { LevelField } from "../../components/setup/LevelField";
import { useRival } from "../../components/setup/ladder";
import { useTold } from "../../i18n";
import { type Board, setUp, tryMove, useAnalysis, usePack } from "../../transport/board";
import { BoardKeys } from "./BoardKeys";
import { Indices } from "./Indices";
import type { Line } from "./line";
import { NextCard } from "./NextCard";
import { byRank, Prospects, Ranking } from "./Ranking";
import { useSteady } from "./steady";
import { useBoardText } from "./text";
import { factsOf, levelInWords, moveInWords, partsOfMove, standingsOf } from "./wording";

type Step = Line["tried"][number];

interface Props {
  board: Board;
  /** The move that was tried to come here. */
  last?: Step;
  onTried(step: Step): void;
  onUndo(): void;
  onChange(): void;
  /** The position has been changed into this one. */
  onSetUp(board: Board): void;
  /** Back to the page that opened the board. */
  onLeave?(): void;
}

/** What the master says of one position. It is made anew for each, so that nothing of another is left in it. */
export function Answer({ board, last, onTried, onUndo, onChange, onSetUp, onLeave }: Props) {
  const [t, cards, told] = [useBoardText(), useCardText(), useTold()];
  const { analysis: latest, error } = useAnalysis(board.position);
  const { analysis, moved } = useSteady(latest);
  const [lookedAt, lookAt] = useState<string>();
  const [choosing, choose] = useState<string>();
  const [askingTop, askTop] = useState(false);
  // Fetched beforehand, or a dialog would grow under the finger.
  const { pack } = usePack(board.table.rules, board.table.scores.length);
  const [playing, play] = useState(false);
  const [here] = useState({ still: true });
  useEffect(() => () => void Object.assign(here, { still: false }), []);
  const taking = useRequest();
  const best = analysis?.moves[0];
  const { groups, loose, hand, legal_moves } = board.table;
  const top = legal_moves.includes("take") && board.pile.at(-1);
  const noTop = legal_moves.includes("draw") && !board.pile.length;
  const story = last && t.after[partsOfMove(last.move, board).action]?.(cards.the(last.card));
  useAnnounced(story);

  async function attempt(move: string, card?: string) {
    const next = await tryMove(board.position, move, card);
    const own = partsOfMove(move, board).card ?? newCard(hand, next.table.hand);
    if (here.still) onTried({ move, card: own, position: next.position });
  }
  async function turnUp(card?: string) {
    const next = await setUp({ position: board.position, pile: card });
    if (here.still) onSetUp(next);
  }
  function begin(move: string) {
    if (move.startsWith("close")) refuse(t.endsRound);
    else if (move === "take") void taking.run(() => attempt(move));
    else choose(move);
  }
  const marked = best && partsOfMove(best.move, board).card;
  return (
    <Page title={t.title} wide offline={!analysis && error?.passing}>
      <BoardKeys
        {...{ board, analysis, lookedAt, onChange }}
        onLookAt={lookAt}
        onTry={begin}
        onUndo={last && onUndo}
        onPlay={() => play(true)}
      />
      <ByEar />
      <div class="columns answer">
        <section class="paper stack" aria-label={t.yourHand}>
          {story && (
            <div class="row apart story">
              <span>{story}</span>
              <Button icon="undo" onClick={onUndo}>
                {t.undo}
              </Button>
            </div>
          )}
          <div class="on-table">
            <GroupedHand groups={groups} loose={byRank(loose)} marked={marked && !top ? [marked] : []} />
            {top && (
              <figure>
                <Card card={top} />
                <figcaption>{t.pile}</figcaption>
              </figure>
            )}
          </div>
          <div class="counsel" aria-busy={!analysis}>
            <Portrait portrait="abuelo" />
            <h2>{best ? moveInWords(best.move, board, "orders") : t.thinking}</h2>
            {analysis && <p>{told(analysis.reason)}</p>}
            {analysis && <p class="soft">{levelInWords(analysis, board)}</p>}
            {board.first_turn && <p class="soft">{t.firstTurn}</p>}
          </div>
          {!analysis && <Download />}
          <Problem>{error && !error.passing ? error.message : taking.problem}</Problem>
          {best && noTop && (
            <Button look="primary" icon="plus" onClick={() => askTop(true)}>
              {t.addTop}
            </Button>
          )}
          {best && <Prospects board={board} move={best} look={noTop ? undefined : "primary"} onTry={begin} />}
        </section>
        {analysis && (
          <>
            <Ranking {...{ analysis, board, lookedAt }} onLookAt={lookAt} onTry={begin} />
            <Facts board={board} onChange={onChange} />
          </>
        )}
      </div>
      {analysis && (
        <div class="row fill">
          <Button icon="bot" onClick={() => play(true)}>
            {t.playOn}
          </Button>
          <DialogButton icon="share" label={t.share}>
            <Share path={links.board(board.position)} />
            <div class="field">
              <span>{t.asText}</span>
              <code class="position-text">{board.position}</code>
            </div>
          </DialogButton>
          <LinkButton icon="deck" href={links.board()}>
            {t.another}
          </LinkButton>
          <AskButton />
          {onLeave && !last && (
            <Button icon="back" onClick={onLeave}>
              {t.leave}
            </Button>
          )}
        </div>
      )}
      {choosing && (
        <NextCard
          board={board}
          pack={pack}
          move={choosing}
          onCard={(card) => attempt(choosing, card)}
          onClose={() => choose(undefined)}
        />
      )}
      {askingTop && <NextCard board={board} pack={pack} onCard={turnUp} onClose={() => askTop(false)} />}
      {playing && <PlayOn position={board.position} onClose={() => play(false)} />}
      {moved && <div class="tap-shield whole" aria-hidden="true" />}
    </Page>
  );
}

const newCard = (before: string[], after: string[]) =>
  after.find((card) => copiesOf(card, after) > copiesOf(card, before)) ?? "";

/** All else that the answer rests on, so that nobody takes it for another table's. */
function Facts({ board, onChange }: Pick<Props, "board" | "onChange">) {
  const t = useBoardText();
  return (
    <section class="paper stack tight known">
      <h2>{t.known}</h2>
      {factsOf(board).map(([label, cards]) => (
        <p key={label}>
          <b>{label}:</b> <Indices cards={cards} />
        </p>
      ))}
      {standingsOf(board).map(([label, figures]) => (
        <p key={label}>
          <b>{label}:</b> {figures}
        </p>
      ))}
      <p>{useWayLine(board.table.rules)}</p>
      <Button icon="settings" onClick={onChange}>
        {t.change}
      </Button>
    </section>
  );
}

function PlayOn({ position, onClose }: { position: string; onClose(): void }) {
  const t = useBoardText();
  const [rival, choose] = useState(useRival());
  return (
    <Dialog title={t.playOn} onClose={onClose}>
      <p>{t.playOnNote}</p>
      <LevelField rival={rival} onChange={choose} />
      <div class="form-foot stack">
        <LinkButton look="primary" big href={links.practice(position, rival.level)}>
          {t.playAgainst(rival.name)}
        </LinkButton>
      </div>
    </Dialog>
  );
}
