import { useState } from "preact/hooks";
import { Chat } from "../../components/chat/Chat";
import { Button } from "../../components/controls/Button";
import { Dialog } from "../../components/controls/Dialog";
import { toastError } from "../../components/controls/toast";
import type { AtTable } from "../../transport/tables";
import type { Conversation, Phrase } from "../../transport/types";
import { Troubles } from "./strangers";
import { written } from "./talk";
import { usePlayText } from "./text";

export interface Saying {
  seat: number;
  phrase: Phrase;
}

const SHOWN_MS = 4500;
export const REACTIONS = { clap: "👏", smile: "😄", wow: "😮", sad: "😢" };

/** What has been said in the last few seconds, and the function that hears more. */
export function useSayings() {
  const [sayings, setSayings] = useState<Saying[]>([]);
  const hear = (saying: Saying | { said: number }) => {
    if ("said" in saying) return written.set(saying);
    setSayings((heard) => [...heard, saying]);
    setTimeout(() => setSayings((heard) => heard.filter((other) => other !== saying)), SHOWN_MS);
  };
  return [sayings, hear] as const;
}

type Props = AtTable & { talk: Conversation | null; onClose(): void };

export function PhraseDialog({ view, call, talk, onClose }: Props) {
  const t = usePlayText();
  const say = (phrase: string) => {
    onClose();
    call("POST", "/phrases", { phrase }).catch(toastError);
  };
  return (
    <Dialog title={t.sayTitle} onClose={onClose}>
      {talk && <Chat talk={talk} />}
      <div class="phrases">
        {Object.entries(t.phrases).map(([phrase, words]) => (
          <Button key={phrase} onClick={() => say(phrase)}>
            {words}
          </Button>
        ))}
      </div>
      <div class="reactions">
        {Object.entries(REACTIONS).map(([phrase, sign]) => (
          <Button key={phrase} onClick={() => say(phrase)}>
            {sign}
          </Button>
        ))}
      </div>
      {view.strangers && <Troubles view={view} />}
    </Dialog>
  );
}
