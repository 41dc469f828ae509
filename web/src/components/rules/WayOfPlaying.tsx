import { useEffect, useMemo, useState } from "preact/hooks";
import { isRule } from "../../device/houseRules";
import type { RulesView } from "../../transport/types";
import { Button } from "../controls/Button";
import type { Refusal } from "../controls/fields";
import { Icon } from "../controls/Icon";
import { WayDialog } from "./later";
import type { RuleField } from "./text";
import { useWayLine, useWayText } from "./way";

export interface WayProps {
  /** What is left out is classic. */
  rules: Partial<RulesView>;
  onChange(rules: RulesView): void;
  /** One that is about a rule opens the choice at that rule, and stands until the rules change. */
  refusal?: Refusal | null;
  /** The rules that matter here; all of them unless given. */
  fields?: RuleField[];
  /** What is chosen here becomes the house's rules. Elsewhere that takes a button of its own. */
  home?: boolean;
}

/** Whether a refusal is about a rule. */
export const aboutRules = (refusal?: Refusal | null) =>
  isRule(refusal?.details?.field?.split(".").at(-1) ?? "");

/** One button that states the way of playing, and opens the choice. A `limit` is one that is chosen beside it. */
export function WayOfPlaying({ refusal, limit, ...props }: WayProps & { limit?: number }) {
  const t = useWayText();
  const [open, setOpen] = useState(false);
  const rules = JSON.stringify(props.rules);
  const refused = useMemo(() => rules, [refusal]);
  const fault = aboutRules(refusal) && refused === rules ? refusal : null;
  useEffect(() => void (fault && setOpen(true)), [fault]);
  return (
    <>
      <Button class="way-of-playing" onClick={() => setOpen(true)}>
        <span>
          <b>{t.title}</b> {useWayLine(props.rules, limit)}
        </span>
        <Icon name="forward" />
      </Button>
      {open && (
        // The button stands in other forms, which its own must not send.
        <div class="way-dialog" onSubmit={(event) => event.stopPropagation()}>
          <WayDialog {...props} refusal={fault} onClose={() => setOpen(false)} />
        </div>
      )}
    </>
  );
}
