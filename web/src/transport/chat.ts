import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { storedById } from "../device/collections";
import { randomHex } from "../device/random";
import { maybe } from "../device/shapes";
import { useEvery } from "./every";
import type { Conversation, Message, Schemas } from "./types";

const POLL_MS = 3000;

/** By room: the last message that was read here, and whether it is muted. */
const marks = storedById("chats", v.object({ read: maybe(v.number()), muted: maybe(v.boolean()) }), 50);

const mark = (room: string, change: { read?: number; muted?: boolean }) =>
  marks.put(room, { ...marks.get(room), ...change });

type Page = Schemas["Messages"];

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
  const [messages, setMessages] = useState<Message[]>([]);
  const [{ more, longest }, setLimits] = useState({ more: false, longest: Infinity });
  const { read = 0, muted = false } = marks.use()[room ?? ""] ?? {};
  const held = useRef({ heard: null as number | null, unsent: { text: "", id: "" } }).current;

  const add = (page: Message[]) =>
    setMessages((known) => {
      const all = new Map([...known, ...page].map((message) => [message.number, message]));
      return page.length ? [...all.values()].sort((a, b) => a.number - b.number) : known;
    });
  const ask = (query: string) => call<Page>("GET", `/messages?${query}`);

  async function listen(): Promise<void> {
    const first = held.heard === null;
    const page = await ask(first ? "" : `after=${held.heard}`);
    const fresh = page.messages.findLast(({ number, own }) => !own && number > (held.heard ?? Infinity));
    if (fresh) onHeard?.(fresh);
    held.heard = Math.max(held.heard ?? 0, page.messages.at(-1)?.number ?? 0);
    add(page.messages);
    if (first) setLimits(page);
    if (!first && page.more) return listen();
  }
  async function earlier() {
    const page = await ask(`before=${messages[0]?.number}`);
    add(page.messages);
    setLimits(page);
  }
  const listening = room !== null && !muted;
  useEvery(listening ? pollMs : null, listen);
  useEffect(() => void (listening && news && listen().catch(() => null)), [news]);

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
      if (held.unsent.text !== text) held.unsent = { text, id: randomHex() };
      add([await call<Message>("POST", "/messages", held.unsent)]);
      held.unsent = { text: "", id: "" };
    },
  };
}
