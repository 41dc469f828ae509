/**
 * Python's memory as it is before its first question, kept so that later starts need not import anything.
 * Only the blocks in use are kept: half of the memory is empty, and writing it would make the device find room for it.
 */
import { beside } from "./download";

const BLOCK = 16_384;
const AFTER_THE_START_MS = 1500;
const SEAL = "Chinchon-Seal";

export interface Snapshot {
  /** Of the whole memory. */
  size: number;
  /** Pyodide's own part: what its JavaScript must know of that memory. */
  head: Uint8Array<ArrayBuffer>;
  writeInto(memory: Uint8Array): void;
}

/** One for each site of an origin. It is kept under the worker's address, which changes with any file of the engine. */
const cacheName = () => `chinchon-snapshot-${beside("..")}`;

async function sealOf(bytes: BufferSource) {
  const hash = new Uint32Array(await crypto.subtle.digest("SHA-256", bytes));
  return `${hash.join(".")} ${location.href}`;
}

/** Gives its memory back, by sending it nowhere. A collection might not come for minutes. */
export function release(buffer: ArrayBufferLike) {
  setTimeout(() => {
    const { port1, port2 } = new MessageChannel();
    port2.close();
    port1.postMessage(null, [buffer]);
    port1.close();
  }, AFTER_THE_START_MS);
}

export function blocksInUse({ buffer }: Uint8Array) {
  const [words, found] = [new Int32Array(buffer), [] as number[]];
  for (let at = 0; at < words.length; at++) {
    if (!words[at]) continue;
    found.push(Math.floor((4 * at) / BLOCK));
    at |= BLOCK / 4 - 1;
  }
  return found;
}

/** It is copied before this returns. `atFirst` were in use before Python ran, so they count even if now empty. */
export async function keepSnapshot(head: Uint8Array, memory: Uint8Array, atFirst: number[]) {
  const blocks = [...new Set([...atFirst, ...blocksInUse(memory)])];
  const index = new Uint32Array([memory.length, head.length, blocks.length, ...blocks]);
  const start = index.byteLength + head.length;
  const bytes = new Uint8Array(start + blocks.length * BLOCK);
  bytes.set(new Uint8Array(index.buffer));
  bytes.set(head, index.byteLength);
  for (const [at, block] of blocks.entries())
    bytes.set(memory.subarray(block * BLOCK, (block + 1) * BLOCK), start + at * BLOCK);
  try {
    await dropSnapshot();
    const headers = { [SEAL]: await sealOf(bytes) };
    await (await caches.open(cacheName())).put(location.href, new Response(bytes, { headers }));
  } catch (error) {
    console.warn("The next start will be a slow one", error);
  }
  release(bytes.buffer);
}

/** Null unless this very engine made it, and it is whole. */
export async function keptSnapshot(): Promise<Snapshot | null> {
  try {
    const kept = await caches.match(location.href, { cacheName: cacheName() });
    const buffer = await kept?.arrayBuffer();
    if (!buffer || kept?.headers.get(SEAL) !== (await sealOf(buffer))) return null;
    const [size = 0, headLength = 0, count = 0] = new Uint32Array(buffer, 0, 3);
    const head = new Uint8Array(buffer, 12 + 4 * count, headLength);
    function writeInto(memory: Uint8Array) {
      const content = new Uint8Array(head.buffer, head.byteOffset + headLength);
      for (const [at, block] of new Uint32Array(head.buffer, 12, count).entries())
        memory.set(content.subarray(at * BLOCK, (at + 1) * BLOCK), block * BLOCK);
      release(head.buffer);
    }
    return { size, head: head.slice(), writeInto };
  } catch {
    return null;
  }
}

/** Whether there was one. */
export const dropSnapshot = async () => globalThis.caches?.delete(cacheName()).catch(() => false);
