import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { after, drawn } from "../testing";

test("a page that missed another's writes does not overwrite them", async () => {
  const asleep = await import("./savedGames");
  vi.resetModules();
  (await import("./savedGames")).savedTables.keep("invited", { token: "first" });
  asleep.savedTables.keep("solo", { token: "second" });
  expect(JSON.parse(localStorage.getItem("chinchon.tables") ?? "")).toMatchObject({
    invited: { token: "first" },
    solo: { token: "second" },
  });
});

test("with the storage full, a value lasts as long as the page", async () => {
  const name = (await import("./store")).stored("name", v.string(), "");
  name.set("Ana");
  vi.stubGlobal("localStorage", {
    getItem: () => '"Ana"',
    setItem() {
      throw new DOMException("Full", "QuotaExceededError");
    },
  });
  name.set("Luis");
  expect(name.get()).toBe("Luis");
});

test("damaged text gives the initial value", async () => {
  localStorage.setItem("chinchon.bots", "{");
  expect((await import("./store")).stored("bots", v.number(), 1).get()).toBe(1);
});

test("a value that is a function is given out, and never called", async () => {
  const [first, second] = [vi.fn(), vi.fn()];
  const store = (await import("./store")).inMemory(first);
  const value = await drawn(store.use);
  store.set(second);
  await after(100);
  expect([value(), first.mock.calls, second.mock.calls]).toEqual([second, [], []]);
});
