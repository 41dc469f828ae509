/** Whose the device's games are. The shelves hold those of its present person, and each other's lie in a drawer. */

import { isBorrowed } from "../device/borrowed";
import { forgetMarksOf } from "../device/chatMarks";
import { isGuest } from "../device/guest";
import { changeNotebooks, EMPTY, notebooks, unsentIn, withOwn } from "../device/notebook";
import { AS_PLAYER, me, type Person, people } from "../device/people";
import {
  type Drawer,
  drawers,
  knownTournaments,
  mustStayShelved,
  type Saved,
  savedSheets,
  savedTables,
} from "../device/savedGames";
import { playerName } from "../device/settings";
import { storedFlag } from "../device/store";
import { deviceRooms, isOnDevice } from "./pocket/rooms";
import { database, erase } from "./pocket/storage";

type Games = Record<string, Saved>;
const only = (games: Games, which: (saved: Saved, id: string) => unknown): Games =>
  Object.fromEntries(Object.entries(games).filter(([id, saved]) => which(saved, id)));

/** The worker still remembers these, so this page must not store another log under their ids. */
export const erasedRooms = new Set<string>();

export async function eraseRoom(id: string) {
  if (isOnDevice(id)) erasedRooms.add(id);
  deviceRooms.forget(id);
  await erase(id).catch(() => null);
}

/** Whether it is the server's table, which this device carries on. */
export const isCarried = ({ agreed, parted }: Saved) => !!agreed && !parted;

/** Whether the server lacks any of a game's moves. */
export const isOnlyHere = (saved: Saved, id: string) =>
  isOnDevice(id) && !saved.sent && (!isCarried(saved) || (saved.version ?? 0) > (saved.agreed ?? 0));

/** The drawer is written first, so that a page which is closed half-way loses nothing. */
function putAway(owner: string, name: string, games: Games, sheets: Games = {}) {
  const held = drawers.get(owner);
  drawers.put(owner, { name, games: { ...held?.games, ...games }, sheets: { ...held?.sheets, ...sheets } });
  savedTables.set(only(savedTables.all(), (_, id) => !games[id]));
  savedSheets.set(only(savedSheets.all(), (_, id) => !sheets[id]));
}

function takeOut(owner: string) {
  const held = drawers.get(owner);
  if (!held) return;
  savedTables.set({ ...savedTables.all(), ...held.games });
  savedSheets.set({ ...held.sheets, ...savedSheets.all() });
  drawers.forget(owner);
}

/** What is held by a token stays on the shelves, but waits to be claimed by the right person. */
function owe(from: string | undefined, owedTo: string | undefined) {
  for (const shelf of [savedTables, savedSheets, knownTournaments])
    for (const [id, held] of Object.entries(shelf.all()))
      if (held.token && held.owedTo === from && !isBorrowed(held.token)) shelf.amend(id, { owedTo });
}

/** What was played while the device had no player stays on the shelves, for its first one. */
export function changeHands(was: Person | null, present: Person[]) {
  const [now] = present;
  if (was?.player === now?.player) return;
  if (was) {
    // If the cookie is gone, a token that is left may be the only way back to a seat.
    const stillHere = present.some(({ player }) => player === was.player);
    const theirs = ({ token, player }: Saved) => token === AS_PLAYER || (stillHere && player === was.player);
    const games = only(savedTables.all(), (saved, id) => isOnDevice(id) || theirs(saved));
    const sheets = only(savedSheets.all(), (saved, id) => theirs(saved) && !mustStayShelved(id));
    putAway(was.player, was.name, games, sheets);
    owe(undefined, was.player);
  }
  if (!now) return;
  takeOut(now.player);
  owe(now.player, undefined);
}

export const isPresent = (owner: string) => people.get().some(({ player }) => player === owner);

/** Whether a sheet or a tournament that is still on a shelf is for another of the device's people. */
export const isAnothers = (held?: { owedTo?: string }) => isPresent(held?.owedTo ?? "");

/** Of one who is no longer on the device, only what the server lacks is kept, until somebody is asked. */
export function tidyDrawers() {
  for (const [owner, drawer] of Object.entries(drawers.all())) {
    if (isPresent(owner)) continue;
    const games = only(drawer.games, isOnlyHere);
    const spare = Object.keys(drawer.games).filter((id) => !games[id]);
    if (spare.length) void eraseGames(spare);
    if (Object.keys(games).length || notebooks.get()?.[owner]) drawers.amend(owner, { games, sheets: {} });
    else drawers.forget(owner);
  }
}

/** The last views and reviews go too, since they hold names and hands. */
async function eraseGames(ids: string[]) {
  await Promise.all(ids.map(eraseRoom));
  const forgetAnswers = async () => {
    const open = await database();
    for (const path of await open.getAllKeys("answers"))
      if (ids.some((id) => path.includes(id))) await open.delete("answers", path);
  };
  await forgetAnswers().catch(() => null);
}

const dropNotebook = (owner: string, heir?: string) =>
  changeNotebooks(({ [owner]: book = EMPTY, ...rest }) =>
    heir === undefined ? rest : { ...rest, [heir]: withOwn(rest[heir] ?? EMPTY, unsentIn(book)) },
  );

/** Their games and their notebook, sent or not. */
export async function eraseAllOf(owner: string) {
  if (owner === me.get()?.player) {
    const theirs = ({ token, player }: Saved) => token === AS_PLAYER || player === owner;
    const games = only(savedTables.all(), (saved, id) => isOnDevice(id) || theirs(saved));
    putAway(owner, "", games, only(savedSheets.all(), theirs));
  }
  const { games = {}, sheets = {} }: Partial<Drawer> = drawers.get(owner) ?? {};
  drawers.forget(owner);
  forgetMarksOf(owner);
  await Promise.all([eraseGames(Object.keys({ ...games, ...sheets })), dropNotebook(owner)]);
}

/** The present person has said that the games of one who is no longer here are theirs. */
export async function adopt(owner: string) {
  // A game that the server hosts for another player can only end here, as one of its own.
  const parted = ([id, saved]: [string, Saved]) => [
    id,
    { ...saved, parted: !!saved.agreed, refused: undefined },
  ];
  drawers.amend(owner, {
    games: Object.fromEntries(Object.entries(drawers.get(owner)?.games ?? {}).map(parted)),
  });
  await inherit(owner);
}

/** What was another player's here becomes the present person's. */
export async function inherit(owner: string) {
  takeOut(owner);
  owe(owner, undefined);
  await dropNotebook(owner, me.get()?.player ?? "");
}

/** Before the name of a drawer's owner, where that is all that is known of them. */
export const NAMED = "named ";
const sorted = storedFlag("gamesSorted");

/** Earlier releases kept everyone's games on one shelf. The name in the seat tells, or else somebody is asked. */
export function sortOlderGames() {
  const games = only(savedTables.all(), ({ tokens }, id) => isOnDevice(id) && !tokens);
  const present = people.get();
  for (const [id, saved] of sorted.get() ? [] : Object.entries(games)) {
    const name = saved.names[saved.seat ?? 0] ?? "";
    if (present.length < 2 && (isGuest(name) || name === playerName.get().trim())) continue;
    const [namesake, another] = present.filter((person) => person.name === name);
    if (namesake && !another && namesake === present[0]) continue;
    putAway(namesake && !another ? namesake.player : NAMED + name, name, { [id]: saved });
  }
  sorted.set(true);
}
