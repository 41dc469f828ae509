import * as v from "valibot";
import { storedById } from "./collections";
import { me } from "./people";
import { maybe } from "./shapes";

/** By player and room: the last message that was read here, and whether it is muted. */
const chatMarks = storedById("chats", v.object({ read: maybe(v.number()), muted: maybe(v.boolean()) }), 150);

const keyOf = (room: string) => [me.get()?.player, room].filter(Boolean).join(" ");

/** One that was made with no player, or by an earlier release, holds for whoever has none of their own. */
const markOf = (room: string) => chatMarks.get(keyOf(room)) ?? chatMarks.get(room) ?? {};

export const mark = (room: string, change: { read?: number; muted?: boolean }) =>
  chatMarks.put(keyOf(room), { ...markOf(room), ...change });

/** Gives the present person's mark in a room. */
export function useChatMarks() {
  chatMarks.use();
  me.use();
  return markOf;
}

export function forgetMarksOf(player: string) {
  for (const key of Object.keys(chatMarks.all())) if (key.startsWith(`${player} `)) chatMarks.forget(key);
}
