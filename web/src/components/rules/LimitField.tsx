import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { HIGHEST_LIMIT } from "../../device/houseRules";
import { Button } from "../controls/Button";
import { Problem, pointAt } from "../controls/fields";
import { limitIn } from "./options";
import { useRulesText } from "./text";

const STEP = 10;

interface Props {
  label: string;
  value: number;
  onChange(limit: number): void;
}

/** Text that is no limit stays in the box, holds up its form, and is never passed on. */
export function LimitField({ label, value, onChange }: Props) {
  const t = useRulesText();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  // `before` is the limit when the typing began: erasing 100 goes through 10 and 1, which nobody chose.
  const [typing, setTyping] = useState<{ text: string; before: number; value: number } | null>(null);
  const typed = typing?.value === value ? typing : null;
  const problem = typed && limitIn(typed.text) === null ? t.badLimit(HIGHEST_LIMIT) : "";
  useLayoutEffect(() => input.current?.setCustomValidity(problem), [problem]);

  function type(text: string) {
    const before = typed?.before ?? value;
    const next = limitIn(text) ?? before;
    setTyping({ text, before, value: next });
    onChange(next);
  }
  function step(by: number) {
    setTyping(null);
    onChange(value + by);
  }
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="stepper" data-repeats>
        <Button icon="minus" aria-label={t.less} disabled={value <= STEP} onClick={() => step(-STEP)} />
        <input
          ref={input}
          id={id}
          class="input"
          inputMode="numeric"
          autocomplete="off"
          aria-invalid={!!problem}
          value={typed?.text ?? value}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={() => problem || setTyping(null)}
          onInvalid={(event) => {
            event.preventDefault();
            pointAt(event.currentTarget);
          }}
        />
        <Button
          icon="plus"
          aria-label={t.plus}
          disabled={value + STEP > HIGHEST_LIMIT}
          onClick={() => step(STEP)}
        />
      </div>
      <Problem>{problem}</Problem>
    </div>
  );
}
