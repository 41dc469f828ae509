import { useEffect } from "preact/hooks";
import { Button } from "../../components/controls/Button";
import { Dialog } from "../../components/controls/Dialog";
import { Problem, useRequest } from "../../components/controls/fields";
import { useUiText } from "../../components/controls/text";
import { announce } from "../../components/ear/announce";
import { send, undoChange } from "../../transport/outbox";
import type { SheetView } from "../../transport/types";
import { speakFocused } from "./entry/typing";
import { RoundPoints } from "./RoundDialog";
import { useSheetText } from "./text";

interface Props {
  view: SheetView;
  /** It was asked for by a key, so Enter is to confirm it. */
  byKey: boolean;
  onClose(): void;
}

/** Takes back the last change. If that was no round, it also offers to remove the last round. */
export function Undo({ view, byKey, onClose }: Props) {
  const t = useSheetText();
  const ui = useUiText();
  const { busy, problem, run } = useRequest();
  const { undo, rounds } = view;
  const last = rounds.at(-1);
  const takeBack = () => run(() => undoChange(view).then(onClose));
  const remove = (round: string) => run(() => send(view.sheet, { type: "removal", round }).then(onClose));
  useEffect(() => {
    const first = byKey && document.querySelector<HTMLElement>("dialog[open] .dialog-body .button");
    if (!first) return;
    first.focus();
    speakFocused(`${first.textContent}.`);
    announce(t.heard.confirm);
  }, []);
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
