import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { Problem, TextField, useRequest } from "../controls/fields";
import { useKeysText } from "./keysText";

/** Where a move or a question is typed or dictated. What is not understood stays, selected, to be said again. */
export function CommandBox({ onCommand }: { onCommand(text: string): Promise<unknown> }) {
  const t = useKeysText();
  const [text, setText] = useState("");
  const { busy, problem, run, dismiss } = useRequest();
  function submit(event: Event) {
    event.preventDefault();
    const field = (event.currentTarget as HTMLElement).querySelector("input");
    if (!text.trim()) return;
    void run(() =>
      onCommand(text).then(
        () => setText((now) => (now === text ? "" : now)),
        (error: Error) => {
          field?.select();
          throw error;
        },
      ),
    );
  }
  function leave({ key, currentTarget }: KeyboardEvent) {
    if (key === "Escape")
      (currentTarget as HTMLElement).closest(".by-ear")?.querySelector<HTMLElement>(".key-place")?.focus();
  }
  return (
    <form class="command-box" onSubmit={submit} onInput={dismiss} onKeyDown={leave}>
      <TextField
        label={t.field}
        placeholder={t.example}
        enterkeyhint="send"
        autocapitalize="off"
        maxLength={200}
        value={text}
        onChange={setText}
      />
      <Button type="submit" aria-busy={busy}>
        {t.send}
      </Button>
      <Problem>{problem}</Problem>
    </form>
  );
}
