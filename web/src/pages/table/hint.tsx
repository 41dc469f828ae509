import { useState } from "preact/hooks";
import { Button } from "../../components/controls/Button";
import { useDismiss } from "../../components/controls/dismiss";
import { useUiText } from "../../components/controls/text";
import { useMoveName } from "../../components/table/narration";
import { capital, useTold } from "../../i18n";
import { moment } from "../../transport/moves";
import type { Schemas, TableView } from "../../transport/types";
import { usePlayText } from "./text";

type Answer = Schemas["HintView"] | Error | "thinking";

/** The hint button and its answer, which lasts until the next move. */
export function useHint(view: TableView, fetchHint: () => Promise<Schemas["HintView"]>) {
  const t = usePlayText();
  const ui = useUiText();
  const named = useMoveName();
  const told = useTold();
  const [asked, setAsked] = useState<{ at: string; answer: Answer } | null>(null);
  const at = moment(view);
  const answer = asked?.at === at ? asked.answer : null;
  const hint = answer === "thinking" || answer instanceof Error ? null : answer;

  const close = () => setAsked(null);
  useDismiss(close, !!answer);

  async function ask() {
    if (answer === "thinking") return;
    setAsked({ at, answer: "thinking" });
    const got = await fetchHint().catch((error: Error) => error);
    setAsked((open) => (open?.at === at ? { at, answer: got } : open));
  }

  const move = hint && `${capital(named(hint.move, view.top_discard))}. `;
  const reason = hint ? told(hint.reason) : answer instanceof Error && answer.message;

  const offered = view.hints && view.phase === "playing";
  return {
    move: hint?.move,
    ask,
    words: reason && (move ?? "") + reason,
    button: offered && (
      <Button icon="bulb" disabled={!view.legal_moves.length} aria-busy={answer === "thinking"} onClick={ask}>
        {t.hint}
      </Button>
    ),
    /** Takes the place of the table's prompt, so that it covers nothing. */
    note: answer && (
      <div class="hint">
        <p>
          {move && <b>{move}</b>}
          {reason || t.thinking}
        </p>
        <Button look="quiet" icon="close" aria-label={ui.close} onClick={close} />
      </div>
    ),
  };
}
