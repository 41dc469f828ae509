import { links } from "../../addresses";
import { FormDialog } from "../../components/controls/Dialog";
import { TextField } from "../../components/controls/fields";
import { useDraft } from "../../device/draft";
import { navigate } from "../../navigation";
import { sheetWithCode } from "../../transport/sheets";
import { tableWithCode } from "../../transport/tables";
import type { ApiError } from "../../transport/transport";
import { useHomeText } from "./text";

export function CodeDialog({ onClose }: { onClose(): void }) {
  const t = useHomeText();
  const [code, setCode, forget] = useDraft("code", "");
  async function enter() {
    const digits = code.normalize("NFKC").replace(/\D/g, "") || "0";
    const link = await tableWithCode(digits).then(links.table, async (error: ApiError) => {
      if (error.code !== "unknown_code") throw error;
      return links.sheet(await sheetWithCode(digits).catch(() => Promise.reject(error)));
    });
    forget();
    navigate(link);
  }
  return (
    <FormDialog title={t.haveCode} action={t.enter} onSubmit={enter} onClose={onClose}>
      <TextField
        label={t.code}
        class="input share-code centered"
        inputMode="numeric"
        autofocus
        value={code}
        onChange={setCode}
      />
    </FormDialog>
  );
}
