import { portrait } from "../../device/portrait";
import type { RulesView, Setup } from "../../transport/types";
import { Choices, Switch } from "../controls/fields";
import { Portrait } from "../portraits/Portrait";
import { PortraitPicker } from "../portraits/PortraitPicker";
import { RulesEditor } from "../rules/RulesEditor";
import { useSetupText } from "./text";

const CLOCKS = [null, 60, 120, 300];

export const counted = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index): [number, string] => [from + index, `${from + index}`]);

export function NameField({ value, onChange }: { value: string; onChange(name: string): void }) {
  const t = useSetupText();
  return (
    <label class="field" data-field="name">
      <span>{t.name}</span>
      <input
        class="input"
        name="name"
        autocomplete="given-name"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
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

export function MemoryAidField({ value, onChange }: { value: boolean; onChange(on: boolean): void }) {
  const t = useSetupText();
  return <Switch label={t.memoryAid} note={t.memoryAidNote} checked={value} onChange={onChange} />;
}

export type FullSetup = Setup & { rules: RulesView };

export function SetupFields({ setup, onChange }: { setup: FullSetup; onChange(setup: FullSetup): void }) {
  const t = useSetupText();
  const change = (part: Partial<FullSetup>) => onChange({ ...setup, ...part });
  const clocks = CLOCKS.map((clock): [number | null, string] => [clock, t.seconds(clock)]);
  return (
    <>
      <div>
        <Choices
          label={t.seats}
          value={setup.seats}
          options={counted(2, 8)}
          onChange={(seats) => change({ seats })}
        />
        <p class="soft">{t.seatsNote}</p>
      </div>
      <RulesEditor rules={setup.rules} onChange={(rules) => change({ rules })} />
      <Choices label={t.clock} value={setup.clock} options={clocks} onChange={(clock) => change({ clock })} />
      <Switch
        label={t.hints}
        note={t.hintsNote}
        checked={setup.hints}
        onChange={(hints) => change({ hints })}
      />
      <MemoryAidField value={setup.memory_aid ?? true} onChange={(memory_aid) => change({ memory_aid })} />
    </>
  );
}
