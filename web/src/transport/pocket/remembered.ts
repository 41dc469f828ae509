/** Answers that are shown again while their host is starting or away. Losing one loses nothing. */
import { AS_PLAYER, type Person } from "../../device/people";
import { database } from "./storage";

const KEPT = 60;

/** An answer is used again only if this same engine's pages kept it, and it has not been damaged since. */
const sealOf = (body: unknown) => `${__ENGINE__.python} ${JSON.stringify(body)?.length}`;

/** Who an answer was told to: a token, or whichever person the cookie named. */
export const holderOf = (token: string | null, person: Person | null) =>
  token === AS_PLAYER ? `${token} ${person?.player}` : token;

async function write(path: string, token: string | null, body: unknown) {
  const open = await database();
  await open.put("answers", { token, body, seal: sealOf(body), at: Date.now() }, path);
  const oldestFirst = await open.getAllKeysFromIndex("answers", "at");
  for (const old of oldestFirst.slice(0, -KEPT)) await open.delete("answers", old);
}

export const remember = (path: string, token: string | null, body: unknown) =>
  write(path, token, body).catch(() => null);

/** Only what was told to the same token. */
export async function recall<T>(path: string, token: string | null) {
  const kept = await database()
    .then((open) => open.get("answers", path))
    .catch(() => null);
  return kept?.token === token && kept.seal === sealOf(kept.body) ? (kept.body as T) : null;
}

/** What was told to a seat's token goes with the seat when it becomes a player's. */
export async function passOn(path: string, token: string, person: Person | null) {
  const body = await recall(path, token);
  if (body) await remember(path, holderOf(AS_PLAYER, person), body);
}
