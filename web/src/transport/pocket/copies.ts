/** Rooms that are on both sides: a sheet begun here goes up once, and one kept on the server is copied down. */

import { savedSheets } from "../../device/savedGames";
import { HAS_SERVER } from "../../device/site";
import { network } from "../network";
import type { Job } from "../sender";
import type { ApiError } from "../transport";
import type { Schemas } from "../types";
import { deviceRooms } from "./rooms";
import { append, handOver, readRoom, versionOf } from "./storage";

const TIMEOUT_MS = 8000;

/** Brings the device's copy up to date with the server. */
export async function copyDown(room: string, token?: string | null) {
  const held = await versionOf(room).catch(() => null);
  if (held === null) return;
  const path = `/api/sheets/${room}/entries?after=${held}`;
  const { format, entries } = await network.request<Schemas["Entries"]>({
    method: "GET",
    path,
    token,
    timeout: TIMEOUT_MS,
  });
  const writes = entries.map((entry, index) => ({
    room,
    kind: "sheet",
    format,
    copy: true,
    entry,
    version: held + index + 1,
  }));
  // With no room for it the copy stays behind, and is then not used.
  await append(writes).catch(() => null);
}

async function sendUp(room: string, token: string) {
  for (let stored = await readRoom(room); stored; stored = await readRoom(room)) {
    const { format, entries } = stored;
    const path = `/api/sheets/${room}/entries`;
    if (!stored.copy) await network.request({ method: "PUT", path, token, body: { format, entries } });
    if (await handOver(room, entries.length)) return deviceRooms.forget(room);
  }
}

/** The sheets that were begun with no network. One that the server will not have goes on working here. */
export const sheetsGoingUp = (): Job[] =>
  Object.entries(HAS_SERVER ? savedSheets.all() : {}).flatMap(([room, { token }]) => {
    if (!token || deviceRooms.get(room) !== "sheet") return [];
    const refused = ({ message }: ApiError) => savedSheets.amend(room, { refused: message });
    return { id: `up ${room}`, line: `up ${room}`, send: () => sendUp(room, token), refused };
  });
