import { Button } from "../../components/controls/Button";
import { Dialog } from "../../components/controls/Dialog";
import { Problem, useRequest } from "../../components/controls/fields";
import { useUiText } from "../../components/controls/text";
import { send, undoChange } from "../../transport/outbox";
import type { SheetView } from "../../transport/types";
import { RoundPoints } from "./RoundDialog";
import { useSheetText } from "./text";

/** Takes back the last change. If that was no round, it also offers to remove the last round. */
export function Undo({ view, onClose }: { view: SheetView; onClose(): void }) {
  const t = useSheetText();
  const ui = useUiText();
  const { busy, problem, run } = useRequest();
  const { undo, rounds } = view;
  const last = rounds.at(-1);
  const takeBack = () => run(() => undoChange(view).then(onClose));
  const remove = (round: string) => run(() => send(view.sheet, { type: "removal", round }).then(onClose));
  return (
    <Dialog title={t.undo} onClose={onClose}>
      {undo && undo !== "round" && (
        <Button look="primary" icon="undo" disabled={busy} onClick={takeBack}>
          {t.undoes[undo]}
        </Button>
      )}
      {last && (
        <>
          <RoundPoints names={view.players} score={last} />
          <Button look="danger" disabled={busy} onClick={undo === "round" ? takeBack : () => remove(last.id)}>
            {t.removeRound(rounds.length)}
          </Button>
        </>
      )}
      <Problem>{problem}</Problem>
      <Button onClick={onClose}>{ui.cancel}</Button>
    </Dialog>
  );
}
