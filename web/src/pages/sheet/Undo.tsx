import { Button } from "../../components/controls/Button";
import { Dialog } from "../../components/controls/Dialog";
import { Problem, useRequest } from "../../components/controls/fields";
import { useUiText } from "../../components/controls/text";
import { send, undoChange } from "../../transport/outbox";
import type { SheetView } from "../../transport/types";
import { RoundPoints } from "./RoundDialog";
import { useSheetText } from "./text";

/** Offers to remove the last round, and to take back the last change if that was something else. */
export function Undo({ view, onClose }: { view: SheetView; onClose(): void }) {
  const t = useSheetText();
  const ui = useUiText();
  const { busy, problem, run } = useRequest();
  const { undo, rounds } = view;
  const last = rounds.at(-1);
  return (
    <Dialog title={t.undo} onClose={onClose}>
      {undo && undo !== "round" && (
        <Button icon="undo" disabled={busy} onClick={() => run(() => undoChange(view).then(onClose))}>
          {t.undoes[undo]}
        </Button>
      )}
      {last && (
        <>
          <RoundPoints names={view.players} score={last} />
          <Button
            look="danger"
            disabled={busy}
            onClick={() => run(() => send(view.sheet, { type: "removal", round: last.id }).then(onClose))}
          >
            {t.removeRound(rounds.length)}
          </Button>
        </>
      )}
      <Problem>{problem}</Problem>
      <Button onClick={onClose}>{ui.cancel}</Button>
    </Dialog>
  );
}
