import { Dialog } from "../../components/controls/Dialog";
import { Form } from "../../components/controls/fields";
import { useDraft } from "../../device/draft";
import { randomHex } from "../../device/random";
import { signed } from "../../i18n";
import { send } from "../../transport/outbox";
import type { SheetView } from "../../transport/types";
import { useSheetText } from "./text";

export function Latecomer({ view, onClose }: { view: SheetView; onClose(): void }) {
  const t = useSheetText();
  const [draft, setDraft, forget] = useDraft(`latecomer ${view.sheet}`, { name: "", total: "" });

  async function add() {
    const typed = draft.total.normalize("NFKC").replace(/\s/g, "").replace(/[−–]/, "-");
    if (!/^([-+]?\d{1,6})?$/.test(typed)) throw new Error(t.notPoints);
    const total = typed ? Number(typed) : null;
    await send(view.sheet, { type: "arrival", id: randomHex(), name: draft.name, total });
    forget();
    onClose();
  }

  return (
    <Dialog title={t.latecomer} onClose={onClose}>
      <Form action={t.addLatecomer} onSubmit={add}>
        <label class="field" data-field="name">
          <span>{t.name}</span>
          <input
            class="input"
            autocomplete="off"
            autocapitalize="words"
            autofocus
            value={draft.name}
            onInput={(event) => setDraft({ ...draft, name: event.currentTarget.value })}
          />
        </label>
        <p>{t.startsWith(signed(view.latecomer_total ?? 0))}</p>
        <label class="field" data-field="total">
          <span>{t.otherStart}</span>
          <input
            class="input"
            inputMode="numeric"
            autocomplete="off"
            value={draft.total}
            onInput={(event) => setDraft({ ...draft, total: event.currentTarget.value })}
          />
        </label>
      </Form>
    </Dialog>
  );
}
