import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { TextField, useRequest } from "../controls/fields";
import { useAnnounced } from "../ear/announce";
import { speak } from "../ear/voice";
import { useKeysText } from "./keysText";

/** The refusals that tell what the player holds. */
const TELLING = ["which_card", "no_such_rank", "not_held"];

interface Props {
  overheard: boolean;
  onCommand(text: string): Promise<unknown>;
}

/** Where a move or a question is typed or dictated. What is not understood stays, selected, to be said again. */
export function CommandBox({ overheard, onCommand }: Props) {
  const t = useKeysText();
  const [text, setText] = useState("");
  const { busy, problem, refusal, run, dismiss } = useRequest();
  const secret = overheard && TELLING.includes((refusal as { code?: string } | null)?.code ?? "");
  useAnnounced(secret ? t.unplayed : problem, (words) => speak(words)); // a screen reader has the alert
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
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}
