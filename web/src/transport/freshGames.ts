/** Bringing the shelves up to date with the server. */
import { useEffect, useLayoutEffect } from "preact/hooks";
import { newestFirst } from "../device/collections";
import { AS_PLAYER, me } from "../device/people";
import { dismissed, type Saved, savedSheets, savedTables } from "../device/savedGames";
import { HAS_SERVER } from "../device/site";
import { claimAll, claims } from "./claims";
import { sheetFacts, tableFacts } from "./myGames";
import { SHELVES } from "./players";
import { isOnDevice } from "./pocket/rooms";
import { useAnswer } from "./query";
import { UNTIL_RETURN } from "./repeat";
import { api } from "./request";
import { sheetPath } from "./sheets";
import { tablePath } from "./tables";
import type { ApiError } from "./transport";
import { hasCompany, type MyGame, openGames, refreshTurns, waitOf } from "./turns";
import type { Schemas, SheetView, TableView } from "./types";

const MOST_ASKED = 8;

/** Such as by a removal from its peña. If the seat only has a new name, the player's own list brings it back. */
function hasLostSeat({ players }: TableView, { token, names, seat }: Saved) {
  const own = names[seat ?? -1];
  return token === AS_PLAYER && !!own && !players.some(({ name }) => name === own);
}

/** What became of a table while its player was away. Null if it is no longer theirs. */
function newsOf(view: TableView, saved: Saved): Partial<Saved> | null {
  if (view.called_off === "declined" && !saved.invited) return { over: true, void: true, untold: true };
  if (view.called_off || hasLostSeat(view, saved)) return null;
  const facts = tableFacts(view, saved.seat);
  return { ...facts, untold: saved.untold || (view.by_turns && facts.over && !saved.over) };
}

/** An earlier release noted a winner for a void game too, so each of its games is asked about once more. */
const isOpenTable = (saved: Saved) =>
  saved.void
    ? !saved.over
    : (saved.winner === null && !saved.placings) || (saved.void === undefined && !saved.solo);

function refresh<View>(
  shelf: typeof savedTables,
  isOpen: (saved: Saved, id: string) => boolean,
  path: (id: string) => string,
  facts: (view: View, saved: Saved) => Partial<Saved> | null,
) {
  const undecided = newestFirst(shelf.all()).filter(([id, saved]) => isOpen(saved, id) && !isOnDevice(id));
  for (const [id, saved] of undecided.slice(0, MOST_ASKED)) {
    // With the token, the table would take its player to be there, and start their clock.
    api<View>("GET", path(id)).then(
      (view) => {
        const found = facts(view, saved);
        if (found) shelf.amend(id, found);
        else shelf.forget(id);
      },
      ({ code }: ApiError) =>
        shelf.amend(id, code?.startsWith("unknown_") ? { over: true, void: false } : { turn: undefined }),
    );
  }
}

/** Lists a game that may have been begun on another device. */
function shelve(shelf: typeof savedTables, game: MyGame) {
  const { table, sheet, state, seat, players, club, by_turns, invited, at } = game;
  const [id, lobby] = [table ?? sheet ?? "", state === "lobby"];
  const facts = {
    names: players.map(({ name }) => name),
    ...(table && { seat: seat ?? undefined, lobby, club, byTurns: by_turns, invited }),
  };
  if (shelf.get(id)) return isOnDevice(id) || shelf.amend(id, facts);
  if (!by_turns && dismissed.get().includes(game.your_turn ? waitOf(game) : id)) return;
  const solo = !hasCompany(game) && !by_turns;
  // Such as the one that is left over when the answer to making a table was lost.
  if (!(solo && lobby))
    shelf.keep(id, { token: AS_PLAYER, ...facts, ...(table && { solo }), seen: at * 1000 });
}

/** What the list of open games leaves out: sheets, games with bots, and those that have long been still. */
async function fetchLatest() {
  await claimAll();
  const player = me.get()?.player;
  for (const [part, shelf] of player ? SHELVES : []) {
    const { games } = await api<Schemas["MyGames"]>("GET", `/api/me/${part}?limit=${MOST_ASKED}`);
    for (const game of me.get()?.player === player ? games : []) {
      const id = game.table ?? game.sheet ?? "";
      if (
        game.state !== "over" &&
        !game.dropped &&
        !game.by_turns &&
        !shelf.get(id) &&
        !dismissed.get().includes(id)
      )
        shelve(shelf, game);
    }
  }
}

/** Finds what was begun on other devices, and what has ended since this one last looked. */
export function useFreshGames() {
  const open = openGames.use();
  const ids = open?.map(({ table }) => table).sort();
  useEffect(() => void (claims().length && claimAll().then(refreshTurns)), []);
  useLayoutEffect(() => {
    for (const game of open ?? []) shelve(savedTables, game);
  }, [open]);
  async function look() {
    refresh<TableView>(
      savedTables,
      (saved, id) => isOpenTable(saved) && !ids?.includes(id),
      tablePath,
      newsOf,
    );
    refresh<SheetView>(savedSheets, ({ winner }) => winner === null, sheetPath, sheetFacts);
    if (HAS_SERVER) await fetchLatest().catch(() => null);
  }
  useAnswer(me.use() && open === undefined ? null : [ids], look, UNTIL_RETURN);
}
