import { ConfirmButton } from "../../../components/controls/Dialog";
import { toastError } from "../../../components/controls/toast";
import type { AtTable } from "../../../transport/tables";
import { useTurnsText } from "./text";

/** Ends a game that has been still for a month. */
export function CloseGame({ call }: Pick<AtTable, "call">) {
  const t = useTurnsText();
  const close = () => call("POST", "/close", undefined, true).catch(toastError);
  return (
    <ConfirmButton icon="flag" label={t.close} action={t.closeAction} onConfirm={close}>
      {t.closeNote}
    </ConfirmButton>
  );
}
