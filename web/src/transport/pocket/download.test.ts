import { expect, test, vi } from "vitest";
import { after, fakeCaches } from "../../testing";
import { engineFiles, SILENCE_MS, Unfetched } from "./download";
import { failureOf } from "./failures";

// The first is four times as large, and takes as long.
const FILES = {
  wasm: { name: "a.wasm", size: 400, packed: 100 },
  zip: { name: "b.zip", size: 100, packed: 100 },
};

/** Sends each file in pieces of those sizes. After a "silence" nothing more comes. */
function host(pieces: Record<string, (number | "silence")[]>) {
  const asked: string[] = [];
  vi.stubGlobal("fetch", async (url: string, { signal }: RequestInit) => {
    const name = url.split("/").at(-1) ?? "";
    asked.push(name);
    const left = [...(pieces[name] ?? [])];
    async function read() {
      const piece = left.shift();
      if (piece === "silence") await new Promise((_, reject) => signal?.addEventListener("abort", reject));
      return { value: piece ? new Uint8Array(Number(piece)) : undefined };
    }
    return { body: { getReader: () => ({ read }) } };
  });
  return asked;
}

async function fetched() {
  const told: number[] = [];
  const files = await engineFiles(FILES, (share) => told.push(share)).catch((error: Error) => error);
  return { told, files };
}

test("the share is of what travels, and is whole only when all is here; then nothing is fetched again", async () => {
  fakeCaches();
  const asked = host({ "a.wasm": [200, 200], "b.zip": [100] });
  const { told, files } = await fetched();
  expect(told).toEqual([0, 0.25, 0.75, 0.99, 1]);
  expect(!(files instanceof Error) && files.wasm.headers.get("Content-Type")).toBe("application/wasm");
  expect([(await fetched()).told, asked.length]).toEqual([[], 2]);
});

test("a file that is cut short is not kept, and the next try goes on from the others", async () => {
  fakeCaches();
  host({ "a.wasm": [200], "b.zip": [100] });
  expect((await fetched()).files).toBeInstanceOf(Unfetched);
  const asked = host({ "a.wasm": [400] });
  expect([(await fetched()).told, asked]).toEqual([[0.5, 0.99, 1], ["a.wasm"]]);
});

test("a line that goes silent is given up, also where there are no caches", async () => {
  vi.stubGlobal("caches", undefined);
  host({ "a.wasm": [200, "silence"], "b.zip": [100] });
  const fetching = fetched();
  await after(SILENCE_MS + 1);
  expect((await fetching).files).toBeInstanceOf(Unfetched);
});

test.each([
  [new Unfetched("TypeError: Load failed"), "engine_unfetched"],
  [new RangeError("WebAssembly.instantiate(): Out of memory: Cannot allocate Wasm memory"), "engine_memory"],
  [new RangeError("Array buffer allocation failed"), "engine_memory"],
  [new Error("Traceback (most recent call last):\nMemoryError"), "engine_memory"],
  [new WebAssembly.CompileError("invalid opcode"), "engine_old"],
  [new Error("Traceback (most recent call last):\nKeyError"), "engine_stopped"],
  [new DOMException("", "QuotaExceededError"), "storage_full"],
  [new DOMException("", "SecurityError"), "storage_blocked"],
])("%s is told as %s", (error, failure) => expect(failureOf(error)).toBe(failure));

test("WebAssembly that the service worker kept from a host which does not know its type is given the right one", async () => {
  const kept = fakeCaches();
  host({ "a.wasm": [400], "b.zip": [100] });
  await fetched();
  for (const [, file] of kept()) file.headers = new Headers({ "Content-Type": "application/octet-stream" });
  const { files } = await fetched();
  expect(!(files instanceof Error) && files.wasm.headers.get("Content-Type")).toBe("application/wasm");
});
