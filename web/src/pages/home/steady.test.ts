import { expect, test } from "vitest";
import { after, drawn } from "../../testing";
import type { Game } from "./games";
import type { Way } from "./Step";

async function opened(game: Partial<Game>) {
  const [{ useReady }, { openGames }] = [await import("./steady"), await import("../../transport/turns")];
  return { ready: await drawn(() => useReady([game as Game], true)), openGames };
}

test.each([{}, { byTurns: true, over: true }])("with no game by turns nothing waits: %j", async (game) => {
  expect((await opened(game)).ready()).toBe(true);
});

test.each([[[]], [null]])("with one, the ways wait for the answer or its failure: %j", async (answer) => {
  const { ready, openGames } = await opened({ byTurns: true });
  expect(ready()).toBe(false);
  openGames.set(answer);
  await after(50);
  expect(ready()).toBe(true);
});

test("a server that hangs does not keep the ways back", async () => {
  const { ready } = await opened({ byTurns: true });
  await after(2000);
  expect(ready()).toBe(true);
});

test("taps are held for a moment when the ways change places, and not when they come or are reworded", async () => {
  const [{ useJustMoved }, { inMemory }] = [await import("./steady"), await import("../../device/store")];
  const rows = inMemory<Way[][] | null>(null);
  const moved = await drawn(() => useJustMoved(rows.use()));
  const way: Way = { href: "/t/a", icon: "deck", title: "Sigue", note: "" };
  const held = [];
  for (const next of [
    [[way], []],
    [[{ ...way, title: "Te toca" }], []],
    [[], [way]],
  ]) {
    rows.set(next);
    await after(100);
    held.push(moved());
  }
  await after(500);
  expect([...held, moved()]).toEqual([false, false, true, false]);
});
