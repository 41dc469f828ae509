import { dismissed, type savedTables } from "../../device/savedGames";
import { eraseRoom } from "../../transport/belongings";
import { readRoom } from "../../transport/pocket/storage";
import { openGames, waitOf } from "../../transport/turns";

/** Takes a game off its shelf, and frees whatever the device stores of it. */
export function forgetGame(shelf: typeof savedTables, id: string) {
  const sent = shelf.get(id)?.sent;
  if (sent) shelf.forget(sent);
  shelf.forget(id);
  // One by turns would wait for ever, unseen.
  const live = openGames.get()?.filter(({ table, by_turns }) => table === id && !by_turns) ?? [];
  dismissed.set([id, ...live.map(waitOf), ...dismissed.get()]);
  // A tournament's standings are read from its sheets.
  readRoom(id)
    .then((room) => JSON.parse(room?.entries[0] ?? "{}").tournament || eraseRoom(id))
    .catch(() => eraseRoom(id));
}
