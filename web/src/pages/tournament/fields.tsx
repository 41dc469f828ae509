import { Select } from "../../components/controls/fields";
import { counted } from "../../components/setup/fields";
import { useNewText } from "./text";

const MOST_STAGES = 12;

export interface Length {
  stages: number;
  finalists: number;
}

export function LengthFields({
  value,
  onChange,
  fewest = 1,
}: {
  value: Length;
  onChange(value: Length): void;
  fewest?: number;
}) {
  const t = useNewText();
  const finals = counted(2, 8).map(([people]): [number, string] => [people, t.best(people)]);
  return (
    <>
      <Select
        label={t.stages}
        value={value.stages}
        options={counted(fewest, MOST_STAGES)}
        onChange={(stages) => onChange({ ...value, stages })}
      />
      <Select
        label={t.finalists}
        value={value.finalists}
        options={[[0, t.noFinal], ...finals]}
        onChange={(finalists) => onChange({ ...value, finalists })}
      />
    </>
  );
}

interface TextProps {
  label: string;
  value: string;
  onChange(value: string): void;
  placeholder?: string;
  field?: string;
}

export function TextField({ label, value, onChange, placeholder, field }: TextProps) {
  return (
    <label class="field" data-field={field}>
      <span>{label}</span>
      <input
        class="input"
        autoComplete="off"
        placeholder={placeholder}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
