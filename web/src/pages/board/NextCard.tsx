import { Button } from "../../components/controls/Button";
import { Dialog } from "../../components/controls/Dialog";
import { Problem, useRequest } from "../../components/controls/fields";
import { Picker } from "../../components/picker/Picker";
import { capital } from "../../i18n";
import type { Board } from "../../transport/board";
import { readCards } from "../../transport/referee";
import type { Rulebook } from "../../transport/types";
import { useBoardText } from "./text";
import { moveInWords } from "./wording";

interface Props {
  board: Board;
  pack?: Rulebook["pack"];
  /** A draw or a throw. With none, it asks for the card that lies face up now. */
  move?: string;
  /** With none, any will do. */
  onCard(card?: string): Promise<unknown>;
  onClose(): void;
}

/** Asks for the card that a move brings: the one drawn, or the one that lies face up when the turn is back. */
export function NextCard({ board, pack, move, onCard, onClose }: Props) {
  const t = useBoardText();
  const { hand, rules, scores } = board.table;
  const { busy, problem, run } = useRequest();
  const throwing = !!move && move !== "draw";
  const rivals = board.took.map((cards, index) => ({ name: t.rival(index + 1, scores.length), cards }));
  // The last rival may throw what they once took.
  const others = [
    { name: t.yourHand, cards: hand },
    { name: t.thePile, cards: board.pile },
    ...(throwing ? rivals.slice(0, -1) : rivals),
  ];
  return (
    <Dialog title={move ? capital(moveInWords(move, board)) : t.top} wide onClose={onClose}>
      <div class="row apart next-card">
        <b>{throwing ? t.whichLeft : move ? t.whichDrawn : t.whichTop}</b>
        {move && (
          <Button look="primary" aria-busy={busy} onClick={() => run(() => onCard())}>
            {t.anyCard}
          </Button>
        )}
      </div>
      <Problem>{problem}</Problem>
      {pack && (
        <Picker
          id="board next"
          pack={pack}
          cards={[]}
          most={1}
          others={others}
          read={(typed) => readCards(typed, rules)}
          onChange={([card]) => card && run(() => onCard(card))}
        />
      )}
    </Dialog>
  );
}
