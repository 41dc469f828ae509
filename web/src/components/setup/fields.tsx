import { portrait } from "../../device/portrait";
import type { Setup } from "../../transport/types";
import { Choices, type Editing, partsOf, Switch, TextField } from "../controls/fields";
import { Portrait } from "../portraits/Portrait";
import { PortraitPicker } from "../portraits/PortraitPicker";
import { useSetupText } from "./text";

const CLOCKS = [null, 60, 120, 300];

export const counted = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index): [number, string] => [from + index, `${from + index}`]);

export function NameField(props: Editing<string>) {
  const t = useSetupText();
  return <TextField label={t.name} field="name" name="name" autocomplete="given-name" {...props} />;
}

/** Folded away, so that sitting down stays one step. */
export function PortraitField() {
  const t = useSetupText();
  const chosen = portrait.use();
  return (
    <details class="fold portrait-field">
      <summary>
        {t.portrait} {chosen && <Portrait portrait={chosen} />}
      </summary>
      <PortraitPicker value={chosen} onChange={portrait.set} />
    </details>
  );
}

export function MemoryAidField({ value, onChange }: Editing<boolean>) {
  const t = useSetupText();
  return <Switch label={t.memoryAid} note={t.memoryAidNote} checked={value} onChange={onChange} />;
}

interface TableProps<T> {
  setup: T;
  /** It has a number of seats, as a public table does. */
  sized: boolean;
  onChange(setup: T): void;
}

/** What a table agrees on, beyond the rules. */
export function TableFields<T extends Setup>({ setup, sized, onChange }: TableProps<T>) {
  const t = useSetupText();
  const part = partsOf<Setup>(setup, (changed) => onChange({ ...setup, ...changed }));
  const clocks = CLOCKS.map((clock): [number | null, string] => [clock, t.seconds(clock)]);
  return (
    <>
      {sized && (
        <div>
          <Choices label={t.seats} options={counted(2, 8)} {...part("seats")} />
          <p class="soft">{t.seatsNote}</p>
        </div>
      )}
      {!setup.by_turns && <Choices label={t.clock} options={clocks} {...part("clock")} />}
      <Switch label={t.hints} note={t.hintsNote} checked={setup.hints} onChange={part("hints").onChange} />
      <MemoryAidField value={setup.memory_aid ?? true} onChange={part("memory_aid").onChange} />
    </>
  );
}
