import "./rules.css";
import { useId } from "preact/hooks";
import type { RulesView } from "../../transport/types";
import { Button } from "../controls/Button";
import { Choices, Select, Switch } from "../controls/fields";
import { useServerInfo } from "../serverInfo";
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
    const value = rules[field];
    const shared = {
      label: t.question(field),
      onChange: (next: unknown) => onChange({ ...rules, [field]: next }),
    };
    if (field === "limit") return <Limit key={field} {...shared} value={rules.limit} />;
    if (typeof value === "boolean") return <Switch key={field} {...shared} checked={value} />;
    const offered: RulesView[F][] = OPTIONS[field];
    const values = offered.some((option) => String(option) === String(value)) ? offered : [...offered, value];
    const options = values.map((option): [unknown, string] => [option, t.answer(field, option)]);
    const Control = UP_FRONT.includes(field) ? Choices : Select;
    return <Control key={field} {...shared} value={value} options={options} />;
  }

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
      {fields.filter((field) => upFront.includes(field)).map(control)}
      {folded.length > 0 && (
        <details class="fold">
          <summary>{t.more}</summary>
          <div class="stack">{folded.map(control)}</div>
        </details>
      )}
    </div>
  );
}

function Limit({ label, value, onChange }: { label: string; value: number; onChange(limit: number): void }) {
  const t = useRulesText();
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="stepper" data-repeats>
        <Button
          icon="minus"
          aria-label={t.less}
          disabled={value <= 10}
          onClick={() => onChange(value - 10)}
        />
        <input
          id={id}
          class="input"
          inputMode="numeric"
          value={value || ""}
          onInput={(event) => onChange(Number(event.currentTarget.value.replace(/\D/g, "")))}
        />
        <Button icon="plus" aria-label={t.plus} disabled={value > 990} onClick={() => onChange(value + 10)} />
      </div>
    </div>
  );
}
