/** The engine's files, from the device if it has them. What has to be fetched is kept there, file by file. */

export type Part = "loader" | "runtime" | "wasm" | "library" | "python";
export interface EngineFile {
  name: string;
  size: number;
  /** Its size when it is sent compressed, which is its share of the wait. */
  packed: number;
}

/** A line that has brought nothing for this long has been cut. */
export const SILENCE_MS = 45_000;
const TYPES: Record<string, string> = { js: "text/javascript", wasm: "application/wasm" };
const typeOf = (name: string) => TYPES[name.split(".").at(-1) ?? ""];

/** The service worker keeps a file with its host's type, and not every host knows the one that WebAssembly insists on. */
function typed(response: Response, name: string) {
  const type = typeOf(name);
  const isRight = !type || response.headers.get("Content-Type") === type;
  return isRight ? response : new Response(response.body, { headers: { "Content-Type": type } });
}

export class Unfetched extends Error {}

export const beside = (name: string) => new URL(name, location.href).href;

/** The service worker's own cache, by Workbox's name for it: it fetches nothing again, and clears out the old. */
const shelf = async () => caches.open(`workbox-precache-v2-${beside("..")}`);

/** Tells the share that has arrived, once for each hundredth. It tells nothing if all was on the device. */
export async function engineFiles<Name extends string>(
  files: Record<Name, EngineFile>,
  tell: (share: number) => void,
) {
  const cache = await shelf().catch(() => null);
  const all = Object.entries<EngineFile>(files);
  const held = await Promise.all(all.map(([, { name }]) => cache?.match(beside(name)).catch(() => null)));
  const whole = all.reduce((sum, [, { packed }]) => sum + packed, 0);
  const stopping = new AbortController();
  let [arrived, told, timer] = [
    all.reduce((sum, [, { packed }], at) => sum + (held[at] ? packed : 0), 0),
    -1,
    0,
  ];

  function count(bytes: number) {
    clearTimeout(timer);
    timer = setTimeout(() => stopping.abort(), SILENCE_MS);
    arrived += bytes;
    const share = Math.min(99, Math.floor((100 * arrived) / whole)) / 100;
    if (share > told) tell(share);
    told = share;
  }
  async function download({ name, size, packed }: EngineFile) {
    count(0);
    const { body } = await fetch(beside(name), { signal: stopping.signal });
    const [reader, chunks] = [body?.getReader(), [] as BlobPart[]];
    for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
      chunks.push(next.value);
      count((next.value.length * packed) / size);
    }
    const file = new Blob(chunks, { type: typeOf(name) });
    // Cut short, or some host's or hotel's page in its place.
    if (file.size !== size) throw new Error(`${name} has ${file.size} bytes, not ${size}`);
    await cache?.put(beside(name), new Response(file)).catch(() => null);
    return new Response(file);
  }

  // One that fails leaves the others to arrive, so that the next try has less to fetch.
  const got = await Promise.allSettled(
    all.map(([, file], at) => (held[at] ? typed(held[at], file.name) : download(file))),
  );
  clearTimeout(timer);
  const responses = got.map((each, at) => {
    if (each.status === "rejected") throw new Unfetched(`${each.reason}`);
    return [all[at]?.[0], each.value];
  });
  if (told >= 0) tell(1);
  return Object.fromEntries(responses) as Record<Name, Response>;
}
