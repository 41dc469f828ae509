/** The browser's player: made when first needed, and then the owner of all that the browser holds. */

import { isGuest, useGuestName } from "../device/guest";
import { me, type Person, people, perhapsMe, shutOut } from "../device/people";
import { portrait } from "../device/portrait";
import { savedSheets, savedTables } from "../device/savedGames";
import { playerName } from "../device/settings";
import { forgetTyped } from "../device/typedNames";
import { alike } from "../i18n";
import { changeHands, eraseAllOf, inherit } from "./belongings";
import { oneAtATime } from "./inTurn";
import { api } from "./request";
import { sendAllWithin } from "./sender";
import type { Face, Schemas } from "./types";

export const ownName = () => playerName.get().trim() || useGuestName.now();

export const SHELVES = [
  ["games", savedTables],
  ["sheets", savedSheets],
] as const;

function become(present: Person[]) {
  const [was, now] = [me.get(), present[0]];
  changeHands(was, present);
  if (was && was.player !== now?.player) {
    // Or the next player made here would be their twin.
    playerName.set("");
    portrait.set(null);
  }
  if (was && !present.some(({ player }) => player === was.player)) forgetTyped(was.name);
  if (was || now) shutOut.set(!now);
  if (now && JSON.stringify(now) !== JSON.stringify(was)) {
    if (!isGuest(now.name)) playerName.set(now.name);
    if (was || now.portrait) portrait.set(now.portrait);
  }
  people.set(present);
}

/** One at a time, since each answer sets the cookie: a late one must not undo a newer one. */
const inTurn = oneAtATime();

const look = async (timeout?: number) =>
  become((await api<Schemas["People"]>("GET", "/api/browser", { timeout })).people);

const change = (method: string, path: string, body?: unknown) =>
  inTurn(() => api(method, path, { body }).then(() => look()));

export const refreshPeople = () => inTurn(() => look());

/** Asks as this player and no other, whom the cookie may name by now. False if they are not using the device. */
export const askAs = (player: string, method: string, path: string, body: unknown) =>
  inTurn(async () => {
    await look();
    if (me.get()?.player !== player) return false;
    await api(method, path, { body });
    return true;
  });

/** Makes the player if there is none. Where cookies are blocked there is still none, and tokens serve. */
export const ensurePlayer = (name = ownName()) =>
  inTurn(async () => {
    await look(6000);
    const known = me.get();
    const self = { name, portrait: portrait.get() };
    if (!known) await api("POST", "/api/players", { body: self });
    else if (isGuest(known.name) && !isGuest(name)) await api("PATCH", "/api/me", { body: self });
    else return;
    await look();
  });

/** Among strangers a player sits under their own name, so one typed for the occasion becomes that. */
export async function goBy(name: string) {
  await ensurePlayer(name);
  const known = me.get();
  if (known && known.name !== name.trim()) await changeMe({ name });
}

/** What one person has left waiting goes as theirs. */
const beforeAnother = () => me.get() && sendAllWithin(3000);

let unanswered = false;

/** If the last try's answer was lost, the person may be in already: a second would be a twin, or a spent code. */
const letIn = async (path: string, body: unknown) => {
  await beforeAnother();
  await inTurn(async () => {
    const before = me.get()?.player;
    if (unanswered) await look();
    if (me.get()?.player === before) {
      unanswered = true;
      await api("POST", path, { body });
      await look();
    }
    unanswered = false;
  });
};

export const addPerson = (name: string, face: Face | null) => letIn("/api/players", { name, portrait: face });
export const changeMe = (self: { name?: string; portrait?: Face | null }) => change("PATCH", "/api/me", self);
export async function switchTo(player: string) {
  await beforeAnother();
  await change("PUT", "/api/browser", { player });
}

/** Takes a pairing code, a recovery key, or a whole link with either, even one to an address that is gone. */
export async function comeIn(typed: string) {
  const was = me.get();
  const key =
    (typed.normalize("NFKC").split("token=").at(-1) ?? "").replace(/[\s.-]/g, "").slice(0, 128) || "0";
  await (key.length > 16
    ? letIn("/api/players/recovery", { secret: key })
    : letIn("/api/players/pairing", { code: key }));
  const now = me.get();
  if (was && now && was.player !== now.player && (isGuest(was.name) || alike(was.name, now.name)))
    perhapsMe.set({ earlier: was.player, now: now.player });
}

/** Another of the device's people was the present one too. */
export async function takeOver(player: string) {
  await inTurn(() => api("POST", "/api/browser/joined", { body: { player }, timeout: 120_000 }));
  await inherit(player);
  perhapsMe.set(null);
  await refreshPeople();
}

/** Ends the player's time on this device, by the route that forgets them or the one that removes it. */
export async function depart(path: string, discardRooms: () => Promise<unknown>) {
  const gone = me.get()?.player;
  await inTurn(() => api("DELETE", path, { timeout: 120_000 }));
  await discardRooms();
  if (gone) await eraseAllOf(gone);
  await refreshPeople();
  shutOut.set(false);
}

export const askForPairing = () => api<Schemas["Pairing"]>("POST", "/api/me/pairing");
