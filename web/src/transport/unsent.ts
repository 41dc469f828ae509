/** All that this device holds and the server does not. */
import { spokenOf } from "../device/guest";
import { notebooks } from "../device/notebook";
import { me, people } from "../device/people";
import { drawers, type Saved, savedTables } from "../device/savedGames";
import { HAS_SERVER } from "../device/site";
import { isCarried, isOnlyHere, isPresent } from "./belongings";
import { lineOf } from "./carriedGames";
import { isUnsent } from "./deviceGames";
import { unsentMoves } from "./moves";
import { deviceRooms, isOnDevice } from "./pocket/rooms";
import { setbacks } from "./sender";
import { useUnsentRooms } from "./unsentRooms";

export function useUnsent() {
  deviceRooms.use();
  people.use();
  const [tables, moves, books] = [Object.entries(savedTables.use()), unsentMoves.use(), notebooks.use()];
  const hasNotes = (owner: string) => HAS_SERVER && !!books?.[owner]?.unsent.length;
  const failed = setbacks.use();
  const hasMoves = (saved: Saved, id: string) =>
    isOnDevice(id)
      ? !saved.over && isCarried(saved) && isOnlyHere(saved, id) && failed[lineOf(id)]
      : moves[id];
  const others = Object.entries(drawers.use()).flatMap(([owner, { name, games }]) => {
    const present = isPresent(owner);
    // A game that is not over waits only if its person cannot come and finish it.
    const held = Object.entries(games).filter(([id, saved]) => isOnlyHere(saved, id));
    const count = held.filter(([, { over, tokens }]) => !present || (over && !tokens)).length;
    return count || (!present && hasNotes(owner))
      ? { owner, name: spokenOf(name), present, games: count }
      : [];
  });
  return {
    games: tables.filter(([id, saved]) => isUnsent(saved, id)).map(([id, saved]) => ({ ...saved, id })),
    moves: tables.filter(([id, saved]) => hasMoves(saved, id)).map(([id, saved]) => ({ ...saved, id })),
    rooms: useUnsentRooms(),
    // Puzzles are solved with no player, and their notes then have nowhere to go.
    progress: !!me.get() && hasNotes(me.get()?.player ?? ""),
    others,
    /** How many of the person's games, ended or not, would be lost with this device's storage. */
    onlyHere: tables.filter(([id, saved]) => isOnlyHere(saved, id)).length,
  };
}
export type Unsent = ReturnType<typeof useUnsent>;
