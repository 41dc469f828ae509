/** Answers that are shown again while their host is starting or away. Losing one loses nothing. */
import { database } from "./storage";

const KEPT = 60;

async function write(path: string, token: string | null, body: unknown) {
  const open = await database();
  await open.put("answers", { token, body, at: Date.now() }, path);
  if ((await open.count("answers")) <= KEPT) return;
  const oldest = await open.getKeyFromIndex("answers", "at", IDBKeyRange.lowerBound(0));
  if (oldest) await open.delete("answers", oldest);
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
