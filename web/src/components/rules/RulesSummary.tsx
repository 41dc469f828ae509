import type { ComponentChildren } from "preact";
import type { RulesView } from "../../transport/types";
import { useServerInfo } from "../serverInfo";
import { differences, FIELDS, UP_FRONT } from "./options";
import { RulesLink } from "./RulesLink";
import { type RuleField, useRulesText } from "./text";

interface Props {
  rules: RulesView;
  fields?: RuleField[];
  /** They are of a table whose game is not over. */
  inPlay?: boolean;
  /** More `Fact`s for the list. */
  children?: ComponentChildren;
}

/** The main rules and whatever differs from the classic game, with the rest folded away. */
export function RulesSummary({ rules, fields = FIELDS, inPlay, children }: Props) {
  const t = useRulesText();
  const classic = useServerInfo()?.presets.clasico ?? rules;
  const shown = new Set([...UP_FRONT, ...differences(rules, classic)]);
  const fact = (field: RuleField) => (
    <Fact key={field} label={t.question(field)} value={t.answer(field, rules[field])} />
  );
  const rest = fields.filter((field) => !shown.has(field));
  return (
    <div>
      <dl class="facts">
        {fields.filter((field) => shown.has(field)).map(fact)}
        {children}
      </dl>
      {rest.length > 0 && (
        <details class="fold">
          <summary>{t.rest}</summary>
          <dl class="facts">{rest.map(fact)}</dl>
        </details>
      )}
      <RulesLink rules={rules} inPlay={inPlay} />
    </div>
  );
}

export function Fact({ label, value }: { label: string; value: string }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}
