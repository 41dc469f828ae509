import { expect, test, vi } from "vitest";
import { type Answer, fakeCaches, fakeServer } from "../testing";

const WORDS = { es: "Liga.", en: "It groups." };
const puzzle = (id: string) => ({
  ...{ id, position: "1o", theme: "take", difficulty: 1, answer: "take" },
  ...{ reason: WORDS, wrong: { draw: WORDS } },
});
const load = async (address: string) => (await import("./puzzleBank")).loadBank(address);
const sending = (id: string) => (): Answer => [200, [puzzle(id), { id: "of another shape" }]];

test("the bank is fetched once, and again when an update changes it", async () => {
  const [held, server] = [fakeCaches(), fakeServer(sending("a"))];
  await load("/assets/bank-1.json");
  expect(await load("/assets/bank-1.json")).toEqual([puzzle("a")]);
  server.answer = sending("b");
  expect(await load("/assets/bank-2.json")).toEqual([puzzle("b")]);
  expect([server.sent.length, held().length]).toEqual([2, 1]);
});

test("with no network the earlier bank serves, and with none the page is to try again", async () => {
  fakeCaches();
  const server = fakeServer(() => "lost");
  await expect(load("/assets/bank-1.json")).rejects.toMatchObject({ passing: true });
  server.answer = sending("a");
  await load("/assets/bank-1.json");
  server.answer = () => "lost";
  expect(await load("/assets/bank-2.json")).toEqual([puzzle("a")]);
});

test("it needs no caches", async () => {
  vi.stubGlobal("caches", undefined);
  fakeServer(sending("a"));
  expect(await load("/assets/bank-1.json")).toEqual([puzzle("a")]);
});
