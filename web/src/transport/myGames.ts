import { useEffect, useLayoutEffect } from "preact/hooks";
import { newestFirst } from "../device/collections";
import { AS_PLAYER, me } from "../device/people";
import { dismissed, type Saved, savedSheets, savedTables } from "../device/savedGames";
import { HAS_SERVER } from "../device/site";
import { eraseRoom } from "./belongings";
import { claimAll, claims } from "./claims";
import { SHELVES } from "./players";
import { isOnDevice } from "./pocket/rooms";
import { readRoom } from "./pocket/storage";
import { useAnswer } from "./query";
import { UNTIL_RETURN } from "./repeat";
import { api } from "./request";
import { sheetPath } from "./sheets";
import { isOut, isSolo, tablePath } from "./tables";
import type { ApiError } from "./transport";
import { hasCompany, type MyGame, openGames, refreshTurns, waitOf } from "./turns";
import type { Schemas, SheetView, TableView } from "./types";

const MOST_ASKED = 8;

/** A game is over for one who is out of it, even while the others play on. */
export function tableFacts(view: TableView, seat: number | null | undefined) {
  const { players, phase, winner, placings, scores, version } = view;
  const names = players.map(({ name }) => name);
  const over = phase === "over" || isOut(view, seat);
  const solo =
    isSolo(view) &&
    phase !== "lobby" &&
    !view.clock &&
    !view.by_turns &&
    ["friends", "daily"].includes(view.kind);
  const dated = view.ended_at ? { seen: view.ended_at * 1000 } : {};
  // A clock will have moved on by the time that this is read.
  const awaited = over || view.clock || view.paused ? [] : view.waiting.filter((each) => !players[each]?.bot);
  return {
    names,
    over,
    winner: view.void ? null : (names[winner ?? -1] ?? null),
    void: view.void,
    placings,
    totals: scores,
    solo,
    version,
    club: view.club,
    lobby: phase === "lobby",
    byTurns: view.by_turns,
    invited: players[seat ?? -1]?.invited,
    turn: awaited.find((each) => each === seat) ?? awaited[0],
    untold: false,
    ...dated,
  };
}

export const sheetFacts = ({ players, winner, placings, rematch, ended_at, club }: SheetView) => ({
  club,
  names: players,
  over: !!placings || rematch !== null,
  winner: players[winner ?? -1] ?? null,
  ...(ended_at ? { seen: ended_at * 1000 } : {}),
});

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

/** Brings the shelves up to date: what was begun on other devices, and what has ended since they last looked. */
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
