import { useState } from "preact/hooks";
import { Button } from "../../components/controls/Button";
import { Dialog } from "../../components/controls/Dialog";
import { Form } from "../../components/controls/fields";
import { RulesEditor } from "../../components/rules/RulesEditor";
import { RulesSummary } from "../../components/rules/RulesSummary";
import { useDraft } from "../../device/draft";
import { send } from "../../transport/outbox";
import type { SheetView } from "../../transport/types";
import { SCORING_FIELDS } from "./options";
import { useSheetText } from "./text";

/** The rules in force, which the keeper can change from here on. */
export function RulesDialog({ view, onClose }: { view: SheetView; onClose(): void }) {
  const t = useSheetText();
  const [rules, setRules, forget] = useDraft(`rules ${view.sheet}`, view.rules);
  const [changing, setChanging] = useState(view.keeper && rules !== view.rules);
  const save = () => send(view.sheet, { type: "rules", rules }).then(forget).then(onClose);
  return (
    <Dialog title={t.rules} onClose={onClose}>
      {changing ? (
        <Form onSubmit={save}>
          <p>{t.rulesNote}</p>
          <RulesEditor
            rules={rules}
            onChange={setRules}
            fields={SCORING_FIELDS}
            upFront={["limit", "reentries", "reentry_min_players", "rounds"]}
          />
        </Form>
      ) : (
        <>
          {view.keeper && (
            <Button icon="settings" onClick={() => setChanging(true)}>
              {t.changeRules}
            </Button>
          )}
          <RulesSummary rules={view.rules} />
        </>
      )}
    </Dialog>
  );
}
