import { FormDialog } from "../../components/controls/Dialog";
import { partsOf, TextField } from "../../components/controls/fields";
import { useDraft } from "../../device/draft";
import { randomHex } from "../../device/random";
import { signed } from "../../i18n";
import { send } from "../../transport/outbox";
import type { SheetView } from "../../transport/types";
import { useSheetText } from "./text";

export function Latecomer({ view, onClose }: { view: SheetView; onClose(): void }) {
  const t = useSheetText();
  const [draft, setDraft, forget] = useDraft(`latecomer ${view.sheet}`, { name: "", total: "" });
  const part = partsOf(draft, setDraft);

  async function add() {
    const typed = draft.total.normalize("NFKC").replace(/\s/g, "").replace(/[−–]/, "-");
    if (!/^([-+]?\d{1,6})?$/.test(typed)) throw new Error(t.notPoints);
    const total = typed ? Number(typed) : null;
    await send(view.sheet, { type: "arrival", id: randomHex(), name: draft.name, total });
    forget();
    onClose();
  }

  return (
    <FormDialog title={t.latecomer} action={t.addLatecomer} onSubmit={add} onClose={onClose}>
      <TextField label={t.name} field="name" autocapitalize="words" autofocus {...part("name")} />
      <p>{t.startsWith(signed(view.latecomer_total ?? 0))}</p>
      <TextField label={t.otherStart} field="total" inputMode="numeric" {...part("total")} />
    </FormDialog>
  );
}
