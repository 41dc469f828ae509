/** The notebook of whoever is playing: noting their games, and merging it with the server's. */

import { useEffect } from "preact/hooks";
import * as v from "valibot";
import {
  changeNotebooks,
  EMPTY,
  keptFor,
  NOBODY,
  type Note,
  type Notebook,
  notebooks,
  withAnswer,
  withOwn,
} from "../../device/notebook";
import { me, people } from "../../device/people";
import { savedTables } from "../../device/savedGames";
import { listOf } from "../../device/shapes";
import { HAS_SERVER } from "../../device/site";
import { beatenLevels } from "../../device/solo";
import { stored } from "../../device/store";
import { tidyDrawers } from "../belongings";
import { pocketIsHere } from "../pocket/install";
import { isOnDevice } from "../pocket/rooms";
import { useAnswer } from "../query";
import { UNTIL_RETURN } from "../repeat";
import { api } from "../request";
import { type Job, sendNow, setbacks } from "../sender";
import { tablePath } from "../tables";
import type { ApiError } from "../transport";
import type { Level, Schemas } from "../types";

const SENT_AT_ONCE = 50;

/** The saved games that have been looked at, so that none goes into a second person's notebook. */
const noted = stored("noted", listOf(v.string()), []);

export const owner = () => me.get()?.player ?? NOBODY;
export const notebookOf = (whose: string) => notebooks.get()?.[whose] ?? EMPTY;

function change(whose: string, edit?: (book: Notebook) => Notebook) {
  const players = people.get().map(({ player }) => player);
  return changeNotebooks((shelf) =>
    keptFor(edit ? { ...shelf, [whose]: edit(shelf[whose] ?? EMPTY) } : shelf, players),
  );
}

export const write = (whose: string, notes: Note[]) => change(whose, (book) => withOwn(book, notes));

/** The pocket has no limits and needs no network, so it is asked if it is here. */
export const nearestHost = () => (pocketIsHere() ? "device" : undefined);

async function noteGames(whose: string, onDevice: boolean) {
  for (const [table, { over, token, tokens, player }] of Object.entries(savedTables.all())) {
    const own = token && !tokens && (!player || player === whose);
    if (!over || !own || isOnDevice(table) !== onDevice || noted.get().includes(table)) continue;
    try {
      await write(whose, (await api<Schemas["Notes"]>("GET", `${tablePath(table)}/notes`, { token })).notes);
    } catch (caught) {
      const { passing, status } = caught as ApiError;
      if (passing) throw caught;
      // The others are still playing, or the device could not look. Any other refusal is for good.
      if (status === 409) continue;
    }
    noted.set([...noted.get().filter(savedTables.get), table]);
  }
}

/** Gives the refusal of any notes. Those stay unsent, and hold up neither the rest nor what comes down. */
async function merge(whose: string) {
  let [most, passed] = [SENT_AT_ONCE, 0];
  let refusal: ApiError | undefined;
  for (let more = true; more && whose === owner(); ) {
    const { notes, unsent, until } = notebookOf(whose);
    const sent = unsent.slice(passed, passed + most).flatMap((id) => notes[id] ?? []);
    const path = `/api/me/notes?after=${until}&player=${whose}`;
    try {
      const answer = await api<Schemas["NotesPage"]>("POST", path, {
        body: { notes: sent },
        timeout: 30_000,
      });
      await change(whose, (book) => withAnswer(book, sent, answer));
      more = answer.more || (most > 0 && unsent.length > passed + most);
    } catch (caught) {
      const error = caught as ApiError;
      if (!sent.length || ![409, 413, 429].includes(error.status)) throw error;
      if (error.status === 413 && sent.length > 1) most = sent.length >> 1;
      else if (error.status === 413) [refusal, passed, most] = [error, passed + 1, SENT_AT_ONCE];
      else [refusal, most] = [error, 0];
    }
  }
  return refusal;
}

const counted = (book: Notebook) =>
  Object.values(book.notes).filter(({ type }) => type !== "mistake" && type !== "puzzle");
const weight = (book: Notebook) => counted(book).reduce((sum, { revision }) => sum + 1 + revision, 0);

async function sumUp(whose: string, always: boolean) {
  const book = notebookOf(whose);
  if (always || weight(book) !== book.summed) {
    const host = nearestHost();
    // The server adds those that it has.
    const notes = counted(book).filter(({ id }) => host || book.unsent.includes(id));
    const progress = await api<Schemas["Progress"]>("POST", "/api/progress", { body: { notes }, host });
    const summed = weight(book);
    if (whose === owner())
      await change(whose, (now) => (summed < now.summed ? now : { ...now, progress, summed }));
  }
  const rivals = notebookOf(whose).progress?.rivals ?? [];
  if (whose === owner()) beatenLevels.set(rivals.filter(({ won }) => won).map(({ level }) => level as Level));
}

const LINE = "notebook";
/** Counts the times that the server's notebook has been wanted. */
let wanted = 0;
/** Whether a page wants the sums done afresh, which only the server can do. */
let sumsWanted = false;

async function withServer() {
  const [whose, summing] = [owner(), sumsWanted];
  await noteGames(whose, false);
  const refusal = whose && (await merge(whose));
  await sumUp(whose, summing);
  if (summing) sumsWanted = false;
  if (refusal) throw refusal;
}

export const notebookMerge = (): Job[] =>
  HAS_SERVER && wanted ? [{ id: `notebook ${wanted}`, line: LINE, send: withServer }] : [];

/** Brings the notebook up to date as far as can be. What needs no network never waits for it. */
export async function catchUp(summing = false) {
  const whose = owner();
  await change(whose);
  tidyDrawers();
  const failure = await noteGames(whose, true)
    .then(async () => void (nearestHost() && (await sumUp(whose, summing))))
    .catch((error: ApiError) => error);
  sumsWanted ||= summing && !nearestHost();
  wanted++;
  await sendNow(LINE);
  return failure;
}

/** For the whole app: it catches up at the start, when a game ends or goes up, and when the people change. */
export function useCatchingUp() {
  const ended = Object.entries(savedTables.use()).flatMap(([table, { over, winner, sent }]) =>
    over ? `${table} ${winner !== null} ${sent}` : [],
  );
  const players = people.use().map(({ player }) => player);
  useEffect(() => void catchUp(), [ended.sort().join(), players.join()]);
}

/** For a page that shows the notebook, which is null until it has been read. */
export function useNotebook(summing = false) {
  const whose = me.use()?.player ?? NOBODY;
  const shelf = notebooks.use();
  const { answer: failure } = useAnswer([], () => catchUp(summing), UNTIL_RETURN);
  const trouble = setbacks.use()[LINE] ?? failure;
  return { book: shelf && (shelf[whose] ?? EMPTY), whose, trouble };
}
