/** Answers that are shown again while their host is starting or away. Losing one loses nothing. */
import { database } from "./storage";

const KEPT = 60;

async function write(path: string, token: string | null, body: unknown) {
  const { store, done } = (await database()).transaction("answers", "readwrite");
  done.catch(() => null);
  await store.put({ token, body, at: Date.now() }, path);
  if ((await store.count()) > KEPT) await (await store.index("at").openCursor())?.delete();
}

export const remember = (path: string, token: string | null, body: unknown) =>
  write(path, token, body).catch(() => null);

/** Only what was told to the same token. */
export async function recall<T>(path: string, token: string | null) {
  const kept = await database()
    .then((open) => open.get("answers", path))
    .catch(() => null);
  return kept?.token === token ? (kept.body as T) : null;
}
