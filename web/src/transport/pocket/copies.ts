/** Rooms that are on both sides: a sheet begun here goes up once, and one kept on the server is copied down. */
import { HAS_SERVER } from "../../device/site";
import { network } from "../network";
import type { ApiError } from "../transport";
import type { Schemas } from "../types";
import { deviceRooms } from "./rooms";
import { append, handOver, readRoom, versionOf } from "./storage";

/** The kinds of room that the server takes over, and where. A game goes up only if its player asks. */
const GOES_UP: Record<string, string> = { sheet: "/api/sheets" };
const RETRY_MS = 10_000;
const TIMEOUT_MS = 8000;

/** Brings the device's copy up to date with the server. */
export async function copyDown(kind: string, room: string, token?: string | null) {
  const held = await versionOf(room).catch(() => null);
  if (held === null) return;
  const path = `${GOES_UP[kind]}/${room}/entries?after=${held}`;
  const { format, entries } = await network.request<Schemas["Entries"]>({
    method: "GET",
    path,
    token,
    timeout: TIMEOUT_MS,
  });
  const writes = entries.map((entry, index) => ({
    room,
    kind,
    format,
    copy: true,
    entry,
    version: held + index + 1,
  }));
  // With no room for it the copy stays behind, and is then not used.
  await append(writes).catch(() => null);
}

async function sendUp(room: string, kind: string, token?: string | null) {
  for (let stored = await readRoom(room); stored; stored = await readRoom(room)) {
    const { format, entries } = stored;
    const path = `${GOES_UP[kind]}/${room}/entries`;
    if (!stored.copy) await network.request({ method: "PUT", path, token, body: { format, entries } });
    if (await handOver(room, entries.length)) return deviceRooms.forget(room);
  }
}

/** Sends up what was begun with no network, now or as soon as there is one. */
export function keepSendingUp(tokenOf: (room: string) => string | null | undefined) {
  if (!HAS_SERVER) return;
  const refused = new Set<string>();
  let sending = false;
  async function sendAll() {
    if (sending) return;
    sending = true;
    for (const [room, kind] of Object.entries(deviceRooms.all())) {
      const token = tokenOf(room);
      if (!GOES_UP[kind] || !token || refused.has(room)) continue;
      // One that the server will not have goes on working here.
      await sendUp(room, kind, token).catch((error: ApiError) => error.passing || refused.add(room));
    }
    sending = false;
  }
  addEventListener("online", sendAll);
  setInterval(sendAll, RETRY_MS);
  void sendAll();
}
