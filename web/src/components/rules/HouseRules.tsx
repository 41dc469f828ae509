import { useState } from "preact/hooks";
import type { RulesView } from "../../transport/types";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Form, type Refusal } from "../controls/fields";
import { useServerInfo } from "../serverInfo";
import { differences } from "./options";
import { RulesEditor } from "./RulesEditor";
import { type RuleField, useRulesText } from "./text";

interface Props {
  rules: RulesView;
  onChange(rules: RulesView): void;
  /** Why these rules cannot be played. */
  refusal?: Refusal;
  fields?: RuleField[];
  upFront?: RuleField[];
}

/** A button that names the rules in force, and opens them for changing. */
export function HouseRules({ refusal, ...editor }: Props) {
  const t = useRulesText();
  const [open, setOpen] = useState(false);
  const presets = Object.entries(useServerInfo()?.presets ?? {});
  const [preset = ""] = presets.find(([, rules]) => !differences(rules, editor.rules).length) ?? [];
  return (
    <>
      <Button icon="settings" onClick={() => setOpen(true)}>
        {t.changeRules(t.presets[preset])}
      </Button>
      {open && (
        <Dialog title={t.custom} onClose={() => setOpen(false)}>
          <Form action={t.done} refused={refusal} onSubmit={async () => setOpen(!!refusal)}>
            <RulesEditor {...editor} />
          </Form>
        </Dialog>
      )}
    </>
  );
}
