import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { inMemory } from "../../device/store";
import { useAnnounced } from "../ear/announce";
import { speak } from "../ear/voice";
import { Button, type ButtonProps } from "./Button";
import { useUiText } from "./text";

export interface Editing<T> {
  value: T;
  onChange(value: T): void;
}

/** Hands a form's parts out to its fields: `<TextField label="…" {...part("name")} />`. */
export const partsOf =
  <Whole,>(whole: Whole, onChange: (whole: Whole) => void) =>
  <Key extends keyof Whole>(key: Key): Editing<Whole[Key]> => ({
    value: whole[key],
    onChange: (value) => onChange({ ...whole, [key]: value }),
  });

type InputProps = Omit<ComponentProps<"input">, "value" | "onChange" | "type" | "role" | "list"> &
  Editing<string>;

export function Input({ onChange, ...rest }: InputProps) {
  return (
    <input
      class="input"
      autocomplete="off"
      onInput={(event) => onChange(event.currentTarget.value)}
      {...rest}
    />
  );
}

/** `field` is what a refusal calls it. */
export function TextField({ label, field, ...input }: InputProps & { label: string; field?: string }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the Input is its control
    <label class="field" data-field={field}>
      <span>{label}</span>
      <Input {...input} />
    </label>
  );
}

type ChoicesProps<T> = Editing<T> & { label: string; options: [value: T, label: string][] };

/** A few options side by side, as large radio buttons. */
export function Choices<T>({ label, value, options, onChange }: ChoicesProps<T>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="choices">
        {options.map(([option, text]) => (
          <label key={text} class="option">
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Many options, in a drop-down list. */
export function Select<T>({ label, value, options, onChange }: ChoicesProps<T>) {
  const id = useId();
  const chosen = options.findIndex(([option]) => String(option) === String(value));
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        class="input"
        value={chosen}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.[0] as T)}
      >
        {options.map(([, text], index) => (
          <option key={text} value={index}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface SwitchProps {
  label: string;
  note?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, note, checked, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <span>
        <b>{label}</b>
        {note && <small class="soft">{note}</small>}
      </span>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

/** The latest that was shown, so that a warning in the same words can give way to it. */
export const lastProblem = inMemory<{ words: string } | null>(null);

export function Problem({ children }: { children: string | null | undefined }) {
  useAnnounced(children, (words) => speak(words)); // a screen reader has the alert
  useLayoutEffect(() => void (children && lastProblem.set({ words: children })), [children]);
  return children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null;
}

/** Brings a control into sight, out of whatever it is folded in, and gives it the focus. */
export function pointAt(control: HTMLElement | null | undefined) {
  for (let fold = control?.closest("details"); fold; fold = fold.parentElement?.closest("details"))
    fold.open = true;
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: "center" });
}

export type Refusal = Error & { details?: { field?: string } };

/** Points at the control in a form that a refusal is about: the one inside the matching `data-field`. */
export function usePointing(refusal: Refusal | null | undefined) {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const field = refusal?.details?.field?.split(".").at(-1);
    if (field)
      pointAt(
        form.current?.querySelector(`[data-field="${CSS.escape(field)}"] :is(input, select)`) as HTMLElement,
      );
  }, [refusal]);
  return form;
}

/** Runs one request at a time, and keeps the message of its failure for a `Problem`. */
export function useRequest() {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  async function run(request: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setRefusal(null);
    await request().catch(setRefusal);
    running.current = false;
    setBusy(false);
  }
  const submitting = (request: () => Promise<unknown>) => (event: Event) => {
    event.preventDefault();
    void run(request);
  };
  return {
    busy,
    problem: refusal?.message ?? null,
    refusal,
    run,
    submitting,
    dismiss: () => setRefusal(null),
  };
}

type RequestProps = ButtonProps & { request(): Promise<unknown>; problemAbove?: boolean };

/** Makes one request at a time, and says under itself why it failed. */
export function RequestButton({ request, problemAbove, ...button }: RequestProps) {
  const { busy, problem, run } = useRequest();
  return (
    <>
      {problemAbove && <Problem>{problem}</Problem>}
      <Button aria-busy={busy} onClick={() => run(request)} {...button} />
      {!problemAbove && <Problem>{problem}</Problem>}
    </>
  );
}

export interface FormProps {
  /** The words on the button, if they are not "Save". */
  action?: string;
  onSubmit(): Promise<unknown>;
  /** Why the form has been opened, if it was for a refusal. */
  refused?: Refusal | null;
  /** What saving will do, to be read beside the button. */
  summary?: string | false;
  children: ComponentChildren;
}

/** Fields above one big button, which stays in sight together with any refusal until a field is changed. */
export function Form({ action, onSubmit, refused, summary, children }: FormProps) {
  const t = useUiText();
  const { busy, refusal: latest, submitting, dismiss } = useRequest();
  const refusal = busy ? null : (latest ?? refused);
  const form = usePointing(refusal);
  return (
    <form ref={form} class="stack" onInput={dismiss} onSubmit={submitting(onSubmit)}>
      {children}
      <div class="form-foot stack tight">
        <Problem>{refusal?.message}</Problem>
        {summary && !refusal && <p class="centered">{summary}</p>}
        <Button type="submit" look="primary" big aria-busy={busy}>
          {action ?? t.save}
        </Button>
      </div>
    </form>
  );
}
