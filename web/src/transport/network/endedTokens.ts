/** A token ends when a device that held it is removed. Whoever has it saved goes on as their player. */
import { AS_PLAYER } from "../../device/people";
import { knownTournaments, savedSheets, savedTables } from "../../device/savedGames";
import { isOnDevice } from "../pocket/rooms";
import type { ApiError } from "../transport";

/** For the requests that were already on their way with one. */
const dropped = new Set<string>();

/** Drops a token that `error` says has ended. False if it has not, or if it came from a link. */
export function dropToken(token: string | null | undefined, error: ApiError) {
  if (!token || error.code !== "token_ended") return false;
  for (const shelf of [savedTables, savedSheets, knownTournaments]) {
    for (const [id, saved] of Object.entries(shelf.all())) {
      // It is still the only key to a room on this device.
      if (saved.token !== token || isOnDevice(id)) continue;
      shelf.amend(id, { token: shelf === knownTournaments ? null : AS_PLAYER });
      dropped.add(token);
    }
  }
  return dropped.has(token);
}
