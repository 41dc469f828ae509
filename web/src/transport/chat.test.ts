import { expect, test, vi } from "vitest";
import { after, drawn } from "../testing";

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
