import { useState } from "preact/hooks";
import { Chat } from "../../../components/chat/Chat";
import { Button } from "../../../components/controls/Button";
import { Dialog } from "../../../components/controls/Dialog";
import { useLasted } from "../../../components/controls/useLasted";
import { useAnnounced } from "../../../components/ear/announce";
import { MOMENTS, revealLength } from "../../../components/table/acts";
import { reducedMotion } from "../../../device/settings";
import type { Conversation, Message, TableView } from "../../../transport/types";
import { useTurnsText } from "./text";
import type { Return } from "./useStory";

interface Props {
  talk: Conversation;
  view: TableView;
  lastReturn: Return;
  /** The server's clock. */
  now(): number;
}

/** Opens what was written during an absence. What is written later passes over the table, as at any other. */
export function Messages({ talk, view, lastReturn, now }: Props) {
  const [reading, read] = useState<Message[] | null>(null);
  const unread = talk.unread ? talk.messages.filter(({ own }) => !own).slice(-talk.unread) : [];
  const returned = now() - (Date.now() - lastReturn.at) / 1000;
  const waiting = unread.some(({ at }) => at <= returned + 1);
  const acted = view.result && !reducedMotion() && lastReturn.views.length > 1;
  const ending = acted && view.result ? revealLength(view.result) + MOMENTS.win : 0;
  if (useLasted(waiting, ending) && !reading) read(unread);
  return reading && <Unread talk={talk} unread={reading} view={view} onClose={() => read(null)} />;
}

function Unread({
  talk,
  unread,
  view,
  onClose,
}: Pick<Props, "talk" | "view"> & { unread: Message[]; onClose(): void }) {
  const t = useTurnsText();
  useAnnounced(unread.map(({ name, text }) => `${name}: ${text}`).join(" "));
  return (
    <Dialog title={t.messages(unread.length)} onClose={onClose}>
      <Chat talk={talk} bare />
      <Button look="primary" onClick={onClose}>
        {view.your_turn ? t.toPlay : t.toTable}
      </Button>
    </Dialog>
  );
}
