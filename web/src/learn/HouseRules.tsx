import { useState } from "preact/hooks";
import { useSite } from "../api/site";
import type { RulesView } from "../api/types";
import { differences } from "../rules/options";
import { RulesEditor } from "../rules/RulesEditor";
import { type RuleField, useRulesText } from "../rules/text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/fields";
import { useLessonText } from "./text";

interface Props {
  rules: RulesView;
  onChange(rules: RulesView): void;
  problem?: string;
  fields?: RuleField[];
  upFront?: RuleField[];
}

/** A button that names the rules in force, and opens them for changing. */
export function HouseRules({ problem, ...editor }: Props) {
  const t = useLessonText();
  const rulesText = useRulesText();
  const [open, setOpen] = useState(false);
  const presets = Object.entries(useSite()?.presets ?? {});
  const [preset = ""] = presets.find(([, rules]) => !differences(rules, editor.rules).length) ?? [];
  return (
    <>
      <Button icon="settings" onClick={() => setOpen(true)}>
        {t.changeRules(rulesText.presets[preset])}
      </Button>
      {open && (
        <Dialog title={rulesText.custom} onClose={() => setOpen(false)}>
          <RulesEditor {...editor} />
          <Problem>{problem}</Problem>
          <Button look="primary" onClick={() => setOpen(false)}>
            {t.done}
          </Button>
        </Dialog>
      )}
    </>
  );
}
