import { Button } from "../../components/controls/Button";
import { Dialog } from "../../components/controls/Dialog";
import { Problem, useRequest } from "../../components/controls/fields";
import { Picker } from "../../components/picker/Picker";
import { capital } from "../../i18n";
import { type Board, usePack } from "../../transport/board";
import { readCards } from "../../transport/referee";
import { useBoardText } from "./text";
import { moveInWords } from "./wording";

interface Props {
  board: Board;
  /** A draw or a throw. */
  move: string;
  /** With none, any will do. */
  onCard(card?: string): Promise<unknown>;
  onClose(): void;
}

/** Asks for the card that a move brings: the one drawn, or the one that lies face up when the turn is back. */
export function NextCard({ board, move, onCard, onClose }: Props) {
  const t = useBoardText();
  const { hand, rules, scores } = board.table;
  const { pack } = usePack(rules, scores.length);
  const { busy, problem, run } = useRequest();
  const drawing = move === "draw";
  const rivals = board.took.map((cards, index) => ({ name: t.rival(index + 1, scores.length), cards }));
  // The last rival may throw what they once took.
  const others = [
    { name: t.yourHand, cards: hand },
    { name: t.thePile, cards: board.pile },
    ...(drawing ? rivals : rivals.slice(0, -1)),
  ];
  return (
    <Dialog title={capital(moveInWords(move, board))} wide onClose={onClose}>
      <div class="row apart next-card">
        <b>{drawing ? t.whichDrawn : t.whichLeft}</b>
        <Button look="primary" aria-busy={busy} onClick={() => run(() => onCard())}>
          {t.anyCard}
        </Button>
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
