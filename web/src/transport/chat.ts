import { useEffect, useRef } from "preact/hooks";
import { mark, useChatMarks } from "../device/chatMarks";
import { randomHex } from "../device/random";
import { useAnswer } from "./query";
import type { Conversation, Message, Schemas } from "./types";

const POLL_MS = 3000;

type Page = Schemas["Messages"];
/** The messages so far. `heard` is the last that came by asking, and `news` the last of those from another. */
type Talk = Page & { heard?: number; news?: Message; behind?: boolean };
const SILENCE: Talk = { messages: [], more: false, longest: Infinity };

function joined(talk: Talk, page: Message[]): Talk {
  const all = new Map([...talk.messages, ...page].map((message) => [message.number, message]));
  return page.length ? { ...talk, messages: [...all.values()].sort((a, b) => a.number - b.number) } : talk;
}

interface Options {
  /** The chat is fetched at once when this changes. */
  news?: unknown;
  pollMs?: number;
  /** Told of what others have said since the page opened. */
  onHeard?(message: Message): void;
}

/** The chat of the table or peña with the id `room`, if there is one, whose routes `call` reaches. */
export function useChat(
  room: string | null,
  call: <T>(method: string, route: string, body?: unknown) => Promise<T>,
  { news, pollMs = POLL_MS, onHeard }: Options = {},
): Conversation | null {
  const { read = 0, muted = false } = useChatMarks()(room ?? "");
  const unsent = useRef({ text: "", id: "" });
  const ask = (query: string) => call<Page>("GET", `/messages?${query}`);

  async function listen(last = SILENCE): Promise<Talk> {
    const page = await ask(last.heard === undefined ? "" : `after=${last.heard}`);
    const heard = page.messages.at(-1)?.number ?? last.heard ?? 0;
    if (last.heard === undefined) return { ...joined(page, last.messages), heard };
    const news = page.messages.findLast(({ own }) => !own) ?? last.news;
    return { ...joined(last, page.messages), heard, news, behind: page.more };
  }
  const question = room === null || muted ? null : [room];
  const {
    answer = SILENCE,
    refresh,
    update,
  } = useAnswer(question, listen, ({ behind }) => (behind ? 0 : pollMs));
  const { messages, longest, more } = answer;
  useEffect(() => void (news && refresh()), [news]);
  useEffect(() => answer.news && onHeard?.(answer.news), [answer.news]);

  async function earlier() {
    const page = await ask(`before=${messages[0]?.number}`);
    update((talk = SILENCE) => ({ ...joined(talk, page.messages), more: page.more }));
  }
  if (room === null) return null;
  return {
    room,
    messages,
    longest,
    muted,
    unread: muted ? 0 : messages.filter(({ number, own }) => number > read && !own).length,
    earlier: more ? () => void earlier().catch(() => null) : undefined,
    markRead: () => mark(room, { read: Math.max(read, messages.at(-1)?.number ?? 0) }),
    mute: (muted) => mark(room, { muted }),
    async say(text) {
      // The same words after a lost answer are the same message.
      if (unsent.current.text !== text) unsent.current = { text, id: randomHex() };
      const said = await call<Message>("POST", "/messages", unsent.current);
      update((talk = SILENCE) => joined(talk, [said]));
      unsent.current = { text: "", id: "" };
    },
  };
}
