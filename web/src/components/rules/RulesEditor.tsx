import type { RulesView } from "../../transport/types";
import { Choices, Select, Switch } from "../controls/fields";
import { useServerInfo } from "../serverInfo";
import { LimitField } from "./LimitField";
import { differences, FIELDS, OPTIONS, UP_FRONT } from "./options";
import { type RuleField, useRulesText } from "./text";

interface Props {
  rules: RulesView;
  onChange(rules: RulesView): void;
  /** The rules that matter here; all of them unless given. */
  fields?: RuleField[];
  /** Those of them that are not folded away. */
  upFront?: RuleField[];
}

export function RulesEditor({ rules, onChange, fields = FIELDS, upFront = UP_FRONT }: Props) {
  const t = useRulesText();
  const presets = useServerInfo()?.presets ?? {};
  const preset = Object.values(presets).find((candidate) => !differences(candidate, rules).length);
  const folded = fields.filter((field) => !upFront.includes(field));
  // What a preset changes out of sight is said beside it.
  const unusual = folded.filter(
    (field) => preset && differences(preset, presets.clasico ?? preset).includes(field),
  );

  function control<F extends RuleField>(field: F) {
    const value = (rules[field] ?? null) as RulesView[F];
    const shared = {
      label: t.question(field),
      onChange: (next: unknown) => onChange({ ...rules, [field]: next }),
    };
    if (field === "limit") return <LimitField {...shared} value={rules.limit} />;
    if (typeof value === "boolean") return <Switch {...shared} checked={value} />;
    const offered: RulesView[F][] = OPTIONS[field];
    const values = offered.some((option) => String(option) === String(value)) ? offered : [...offered, value];
    const options = values.map((option): [unknown, string] => [option, t.answer(field, option)]);
    const Control = UP_FRONT.includes(field) ? Choices : Select;
    return <Control {...shared} value={value} options={options} />;
  }

  const row = (field: RuleField) => (
    <div key={field} data-field={field}>
      {control(field)}
    </div>
  );

  return (
    <div class="stack rules-editor">
      <Choices
        label={t.preset}
        value={preset}
        options={Object.entries(presets).map(([name, value]) => [value, t.presets[name] ?? name])}
        onChange={(chosen) => chosen && onChange(chosen)}
      />
      {unusual.length > 0 && (
        <ul class="unusual-rules soft">
          {unusual.map((field) => (
            <li key={field}>
              {t.question(field)}: <b>{t.answer(field, rules[field]).toLowerCase()}</b>
            </li>
          ))}
        </ul>
      )}
      {fields.filter((field) => upFront.includes(field)).map(row)}
      {folded.length > 0 && (
        <details class="fold">
          <summary>{t.more}</summary>
          <div class="stack">{folded.map(row)}</div>
        </details>
      )}
    </div>
  );
}
