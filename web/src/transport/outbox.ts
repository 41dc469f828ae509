import * as v from "valibot";
import { randomHex } from "../device/random";
import { listOf, maybe } from "../device/shapes";
import { stored } from "../device/store";
import { askPocket } from "./pocket";
import { pause } from "./request";
import { type Job, sendNow } from "./sender";
import { CHANGE, type Change, type Place, type RoundScore, requestFor } from "./sheetChanges";
import { changeSheet, hasCopy, sheetPath } from "./sheets";
import type { ApiError } from "./transport";
import type { SheetView } from "./types";

const CLASHES = ["round_taken", "superseded"] as const;
const WAITING = v.object({
  key: v.string(),
  sheet: v.string(),
  /** The server's reason. The sheet's later changes wait until this one is fixed or dropped. */
  refused: maybe(v.string()),
  /** It was refused for what another keeper has done, and this one must say which is to stand. */
  clash: maybe(v.picklist(CLASHES)),
  /** The server did not know its keeper or the sheet, as on another database. Each page asks once more. */
  unknown: maybe(v.boolean()),
  /** Follows a round that was amended in the queue, in case the first version had arrived. */
  chaser: maybe(v.boolean()),
});
export type Unsent = Change & v.InferOutput<typeof WAITING>;
export type UnsentRound = Extract<Unsent, { score: unknown }>;

const clashOf = ({ code }: ApiError) => CLASHES.find((clash) => clash === code);

const PATIENCE_MS = 2000;

/** What has been entered but not yet acknowledged, oldest first. It outlives the page. */
export const outbox = stored("sheetOutbox", listOf<Unsent>(v.intersect([CHANGE, WAITING])), []);

/** Changes that may have arrived. */
const unanswered = new Set<string>();
const refusals = new Map<string, ApiError>();

/** Queues a change. Rejects, and queues nothing, if it is refused at once; with no connection it waits its turn. */
export async function send(sheet: string, change: Change) {
  const key = randomHex();
  outbox.set([...outbox.get(), { ...change, key, sheet }]);
  await Promise.race([flush(sheet), pause(PATIENCE_MS)]);
  const refusal = refusals.get(key) ?? (await refusalOnDevice(sheet, key));
  if (!refusal || clashOf(refusal)) return;
  discard({ key, sheet });
  throw refusal;
}

/** It names the version that the keeper saw, so that, however late, it takes back nothing else. */
export const undoChange = ({ sheet, version }: SheetView) => send(sheet, { type: "undo", version });

function routeOf(unsent: Unsent) {
  const [method, route, body] = requestFor(unsent);
  return { method, path: `${sheetPath(unsent.sheet)}/${route}`, body };
}

export const unsentRoutes = (sheet: string) =>
  outbox.get().flatMap((unsent) => (unsent.sheet === sheet ? routeOf(unsent) : []));

/** The device's copy of the sheet, with these changes made. */
export async function asIfSent(sheet: string, unsent: Unsent[]) {
  const { body } = await askPocket({ method: "GET", path: sheetPath(sheet), assuming: unsent.map(routeOf) });
  return body as SheetView;
}

/** What the server will say to a change that is still waiting, if it will refuse it. */
async function refusalOnDevice(sheet: string, key: string) {
  const queue = outbox.get().filter((unsent) => unsent.sheet === sheet);
  const at = queue.findIndex((unsent) => unsent.key === key);
  if (!queue[at] || !(await hasCopy(sheet))) return null;
  return askPocket({ ...routeOf(queue[at]), assuming: queue.slice(0, at).map(routeOf) }).then(
    () => null,
    (error: ApiError) => (error.status === 422 ? error : null),
  );
}

export const writeRound = (sheet: string, score: RoundScore, place: Place = {}) =>
  send(sheet, { type: "round", round: randomHex(), score, ...place });

/** The round that a new one would follow: the last that is waiting, or else the last on the sheet. */
export function lastRound({ sheet, rounds }: SheetView) {
  const waiting = outbox
    .get()
    .flatMap((unsent) =>
      unsent.sheet === sheet && unsent.type === "round" && !unsent.before ? unsent.round : [],
    );
  return waiting.at(-1) ?? rounds.at(-1)?.id ?? "";
}

/** Writes a round in spite of a clash, below the round `after`. */
export function insist({ key, sheet, clash }: Unsent, after?: string) {
  const first: Unsent[] = clash === "superseded" ? [{ type: "resume", key: randomHex(), sheet }] : [];
  const cleared = { after, refused: undefined, clash: undefined };
  outbox.set(
    outbox.get().flatMap((other) => (other.key === key ? [...first, { ...other, ...cleared }] : other)),
  );
  void flush(sheet);
}

/** Corrects a round that is still queued, or with null removes it. */
export function amend(unsent: Unsent & Place & { round: string }, score: RoundScore | null) {
  const { key, sheet, round, refused, after } = unsent;
  const rest = outbox.get().flatMap((other) => {
    if (other.key === key) return score ? [{ ...other, score, refused: undefined, clash: undefined }] : [];
    // The next round takes its place, so that it too is checked against what another keeper wrote there.
    if (!score && other.type === "round" && other.after === round) return [{ ...other, after }];
    return other.chaser && "round" in other && other.round === round ? [] : [other];
  });
  const change: Change = score ? { type: "correction", round, score } : { type: "removal", round };
  outbox.set(refused ? rest : [...rest, { ...change, key: randomHex(), sheet, chaser: true }]);
  void flush(sheet);
}

export function discard({ key, sheet }: Pick<Unsent, "key" | "sheet">) {
  outbox.set(outbox.get().filter((unsent) => unsent.key !== key));
  void flush(sheet);
}

const lineOf = (sheet: string) => `changes ${sheet}`;
const flush = (sheet: string) => sendNow(lineOf(sheet));

async function deliver(unsent: Unsent) {
  const { key, sheet, type } = unsent;
  const [method, route, body] = requestFor(unsent);
  await changeSheet(sheet, method, `/${route}`, body).catch((error: ApiError) => {
    if (type === "removal" && error.code === "no_such_round") return;
    if (type === "undo" && error.code === "stale" && unanswered.has(key)) return;
    if (error.passing || error.status >= 500) unanswered.add(key);
    throw error;
  });
  outbox.set(outbox.get().filter((other) => other.key !== key));
}

function hold({ key }: Unsent, error: ApiError) {
  refusals.set(key, error);
  const why = {
    refused: error.message,
    clash: clashOf(error),
    unknown: error.status === 401 || error.code === "unknown_sheet",
  };
  outbox.set(outbox.get().map((other) => (other.key === key ? { ...other, ...why } : other)));
}

const isHeld = ({ key, refused, unknown }: Unsent) => refused && (!unknown || refusals.has(key));

/** Each sheet's first change. One that was refused holds up the rest, until its keeper has seen to it. */
export const sheetChanges = (): Job[] =>
  outbox
    .get()
    .filter((unsent, _, all) => !isHeld(unsent) && unsent === all.find(({ sheet }) => sheet === unsent.sheet))
    .map((unsent) => ({
      id: unsent.key,
      line: lineOf(unsent.sheet),
      send: () => deliver(unsent),
      refused: (error) => hold(unsent, error),
    }));
