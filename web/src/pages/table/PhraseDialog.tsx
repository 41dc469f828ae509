import { Chat, MuteChat } from "../../components/chat/Chat";
import { Button } from "../../components/controls/Button";
import { Dialog } from "../../components/controls/Dialog";
import { Problem, useRequest } from "../../components/controls/fields";
import { toastError } from "../../components/controls/toast";
import { texts } from "../../i18n";
import type { AtTable } from "../../transport/tables";
import type { Conversation, Phrase } from "../../transport/types";
import { REACTIONS } from "./phrases";
import { Troubles } from "./strangers";
import { usePlayText } from "./text";

type Props = AtTable & { talk: Conversation | null; onClose(): void };

const useText = texts({ es: { more: "Más frases y opciones" }, en: { more: "More phrases and options" } });

const IN_SIGHT: Phrase[] = ["clap", "smile", "wow", "sad", "well_played", "your_turn", "thanks"];
/** With more strangers than this, what can be done about each is folded too. */
const FEW_STRANGERS = 3;

/** Every emoji and phrase is said by one tap. */
export function PhraseDialog({ view, call, talk, onClose }: Props) {
  const t = usePlayText();
  const { more } = useText();
  const { problem, run } = useRequest();
  function say(phrase: string, words: string) {
    // A phrase is gone in a moment, and by turns there is seldom anyone to see it.
    if (view.by_turns && talk && !talk.muted) return run(() => talk.say(words));
    onClose();
    return call("POST", "/phrases", { phrase }).catch(toastError);
  }
  const row = (look: string, words: Record<string, string>, inSight: boolean) => (
    <div class={look}>
      {Object.entries(words)
        .filter(([phrase]) => IN_SIGHT.includes(phrase as Phrase) === inSight)
        .map(([phrase, label]) => (
          <Button key={phrase} onClick={() => say(phrase, label)}>
            {label}
          </Button>
        ))}
    </div>
  );
  const troubles = view.strangers && <Troubles view={view} />;
  const few = view.players.length - 1 <= FEW_STRANGERS;
  return (
    <Dialog title={t.sayTitle} onClose={onClose}>
      {talk && <Chat talk={talk} bare />}
      <Problem>{problem}</Problem>
      <div class="stack tight">
        {row("reactions", REACTIONS, true)}
        {row("phrases", t.phrases, true)}
        <div>
          <details class="fold">
            <summary>{more}</summary>
            <div class="stack tight">
              {row("phrases", t.phrases, false)}
              {/* A stranger could take these for mockery, or for too much. */}
              {!view.strangers && row("reactions", REACTIONS, false)}
              {talk && !talk.muted && <MuteChat talk={talk} />}
              {!few && troubles}
            </div>
          </details>
          {few && troubles}
        </div>
      </div>
    </Dialog>
  );
}
