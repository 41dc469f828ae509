import { expect, test, vi } from "vitest";
import type { Person } from "../device/people";
import { after, drawn, kept, plant } from "../testing";

test("a chat catches up page by page, and tells once of what others say after it opened", async () => {
  const said = [1, 2, 3].map((number) => ({ number, own: false }));
  async function call<T>(method: string, route: string) {
    if (method === "POST") return said[said.push({ number: said.length + 1, own: true }) - 1] as T;
    const [, way, number] = /(after|before)=(\d+)/.exec(route) ?? [];
    const all = said.filter(
      (each) => !way || (way === "after" ? each.number > Number(number) : each.number < Number(number)),
    );
    return {
      messages: way === "after" ? all.slice(0, 2) : all.slice(-2),
      more: all.length > 2,
      longest: 9,
    } as T;
  }
  const [{ useChat }, onHeard] = [await import("./chat"), vi.fn()];
  const chat = await drawn(() => useChat("room", call, { onHeard }));
  const numbers = () => chat()?.messages.map(({ number }) => number);
  expect(numbers()).toEqual([2, 3]);

  said.push({ number: 4, own: false }, { number: 5, own: false });
  await chat()?.say("Hola");
  await after(3100);
  expect([numbers(), !!chat()?.earlier]).toEqual([[2, 3, 4, 5, 6], true]);
  chat()?.earlier?.();
  await after(10_000);
  expect([numbers(), chat()?.earlier]).toEqual([[1, 2, 3, 4, 5, 6], undefined]);
  expect(onHeard).toHaveBeenCalledExactlyOnceWith({ number: 5, own: false });
});

test("each person of a shared phone reads for themselves, from what the phone had read before", async () => {
  const [ana, luis] = ["ana", "luis"].map((name) => ({ player: name, name, portrait: null })) as [
    Person,
    Person,
  ];
  plant("people", [ana, luis]);
  plant("chats", { room: { read: 1 } });
  const call = async <T>() => ({ messages: [1, 2, 3].map((number) => ({ number })), more: false }) as T;
  const [{ useChat }, { people }] = [await import("./chat"), await import("../device/people")];
  const chat = await drawn(() => useChat("room", call));
  const unread = [chat()?.unread];
  chat()?.markRead();
  for (const present of [
    [luis, ana],
    [ana, luis],
  ]) {
    people.set(present);
    await after(100);
    unread.push(chat()?.unread);
  }
  expect(unread).toEqual([2, 2, 0]);
  await (await import("./belongings")).eraseAllOf("ana");
  expect(kept("chats")).toEqual({ room: { read: 1 } });
});
