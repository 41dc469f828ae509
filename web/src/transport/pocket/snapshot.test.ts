import { beforeEach, expect, test, vi } from "vitest";
import { fakeCaches } from "../../testing";
import { blocksInUse, keepSnapshot, keptSnapshot } from "./snapshot";

const [HEAD, SIZE] = [new Uint8Array([1, 2, 3, 4]), 1 << 20];
const runAs = (worker: string) => vi.stubGlobal("location", { href: `https://x.test/assets/${worker}.js` });

/** Python has emptied a place that was in use at first, and filled two others. */
function memories() {
  const [atFirst, later] = [new Uint8Array(SIZE), new Uint8Array(SIZE)];
  atFirst[20_000] = 9;
  later[0] = 5;
  later[SIZE - 1] = 7;
  return { atFirst, later, keep: () => keepSnapshot(HEAD, later, blocksInUse(atFirst)) };
}

let held: ReturnType<typeof fakeCaches>;
beforeEach(() => {
  held = fakeCaches();
  runAs("worker-1");
});

test("it gives back the same memory, from the blocks in use alone", async () => {
  const { atFirst, later, keep } = memories();
  await keep();
  expect(held()[0]?.[1].bytes.length).toBeLessThan(SIZE / 16);
  const snapshot = await keptSnapshot();
  snapshot?.writeInto(atFirst);
  expect([snapshot?.size, snapshot?.head]).toEqual([SIZE, HEAD]);
  expect(atFirst.findIndex((byte, at) => byte !== later[at])).toBe(-1);
});

test("what Python does while it is being stored is no part of it", async () => {
  const { atFirst, later, keep } = memories();
  const storing = keep();
  later[1] = 42;
  await storing;
  (await keptSnapshot())?.writeInto(atFirst);
  expect([...atFirst.subarray(0, 2)]).toEqual([5, 0]);
});

test.each([
  ["damaged", (bytes: Uint8Array<ArrayBuffer>) => bytes.map((byte, at) => (at === 999 ? ~byte : byte))],
  ["half written", (bytes: Uint8Array<ArrayBuffer>) => bytes.slice(0, bytes.length / 2)],
])("one that is %s is not used", async (_, spoil) => {
  await memories().keep();
  for (const [, kept] of held()) kept.bytes = spoil(kept.bytes);
  expect(await keptSnapshot()).toBeNull();
});

test("another version does not use it, and leaves only its own", async () => {
  await memories().keep();
  runAs("worker-2");
  expect(await keptSnapshot()).toBeNull();
  await memories().keep();
  expect(held().map(([url]) => url)).toEqual([location.href]);
});

test("two tabs that keep one at once leave a whole one", async () => {
  await Promise.all([memories().keep(), memories().keep()]);
  expect((await keptSnapshot())?.size).toBe(SIZE);
});

test("with a full disk there is none, and nothing fails", async () => {
  vi.spyOn(console, "warn").mockReturnValue();
  vi.spyOn(caches, "open").mockRejectedValue(new DOMException("", "QuotaExceededError"));
  await memories().keep();
  expect(await keptSnapshot()).toBeNull();
});
