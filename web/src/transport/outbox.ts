import { randomHex } from "../device/random";
import { stored } from "../device/store";
import { askPocket } from "./pocket";
import { pause } from "./request";
import { changeSheet, hasCopy, sheetPath } from "./sheets";
import type { ApiError } from "./transport";
import type { SheetView } from "./types";

export type RoundScore = { points: (number | null)[]; closer: number | null; chinchon: boolean };

/** Every one is safe to send twice. `round` is a round's id. */
export type Change =
  | { type: "round" | "correction"; round: string; score: RoundScore }
  | { type: "removal"; round: string }
  | { type: "reentry"; round: string; player: number; reenters: boolean | null }
  | { type: "player"; player: number; name?: string; resigned?: boolean }
  | { type: "dealer"; dealer: number }
  | { type: "undo"; version: number };

export type Unsent = Change & {
  key: string;
  sheet: string;
  /** The server's reason. The sheet's later changes wait until this one is fixed or dropped. */
  refused?: string;
  /** Follows a round that was amended in the queue, in case the first version had arrived. */
  chaser?: boolean;
};

const PATIENCE_MS = 2000;
const RETRY_MS = 2000;

/** What has been entered but not yet acknowledged, oldest first. It outlives the page. */
export const outbox = stored<Unsent[]>("sheetOutbox", []);

let sending: Promise<unknown> | null = null;
let retry = 0;
/** Changes that may have arrived. */
const unanswered = new Set<string>();
const refusals = new Map<string, ApiError>();

/** Queues a change. Rejects, and queues nothing, if it is refused at once; with no connection it waits its turn. */
export async function send(sheet: string, change: Change) {
  const key = randomHex();
  outbox.set([...outbox.get(), { ...change, key, sheet }]);
  await Promise.race([flush(), pause(PATIENCE_MS)]);
  const refusal = refusals.get(key) ?? (await refusalOnDevice(sheet, key));
  if (!refusal) return;
  discard(key);
  throw refusal;
}

/** It names the version that the keeper saw, so that, however late, it takes back nothing else. */
export const undoChange = ({ sheet, version }: SheetView) => send(sheet, { type: "undo", version });

function routeOf(unsent: Unsent) {
  const [method, route, body] = request(unsent);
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

export const writeRound = (sheet: string, score: RoundScore) =>
  send(sheet, { type: "round", round: randomHex(), score });

/** Corrects a round that is still queued, or with null removes it. */
export function amend({ key, sheet, round, refused }: Unsent & { round: string }, score: RoundScore | null) {
  const rest = outbox.get().flatMap((other) => {
    if (other.key === key) return score ? [{ ...other, score, refused: undefined }] : [];
    return other.chaser && "round" in other && other.round === round ? [] : [other];
  });
  const change: Change = score ? { type: "correction", round, score } : { type: "removal", round };
  outbox.set(refused ? rest : [...rest, { ...change, key: randomHex(), sheet, chaser: true }]);
  void flush();
}

export function discard(key: string) {
  outbox.set(outbox.get().filter((unsent) => unsent.key !== key));
  void flush();
}

export function flush() {
  clearTimeout(retry);
  // Two tabs must not both send, or an old change could arrive after the one that corrects it.
  sending ??= (navigator.locks?.request("sheetOutbox", sendAll) ?? sendAll()).finally(() => {
    sending = null;
    if (nextToSend()) retry = setTimeout(flush, RETRY_MS);
  });
  return sending;
}

function nextToSend() {
  const all = outbox.get();
  return all.find((unsent) => !unsent.refused && unsent === all.find(({ sheet }) => sheet === unsent.sheet));
}

async function sendAll() {
  for (let unsent = nextToSend(); unsent; unsent = nextToSend()) {
    const { key, sheet } = unsent;
    const [method, route, body] = request(unsent);
    try {
      await changeSheet(sheet, method, `/${route}`, body);
    } catch (caught) {
      const error = caught as ApiError;
      if (error.passing || error.status >= 500) return void unanswered.add(key);
      const done =
        (unsent.type === "removal" && error.code === "no_such_round") ||
        (unsent.type === "undo" && error.code === "stale" && unanswered.has(key));
      if (!done) {
        refusals.set(key, error);
        outbox.set(
          outbox.get().map((other) => (other.key === key ? { ...other, refused: error.message } : other)),
        );
        continue;
      }
    }
    outbox.set(outbox.get().filter((other) => other.key !== key));
  }
}

function request(change: Change): [method: string, route: string, body?: object] {
  switch (change.type) {
    case "round":
      return ["POST", "rounds", { ...change.score, id: change.round }];
    case "correction":
      return ["PUT", `rounds/${encodeURIComponent(change.round)}`, change.score];
    case "removal":
      return ["DELETE", `rounds/${encodeURIComponent(change.round)}`];
    case "reentry":
      return ["POST", "reentries", { round: change.round, player: change.player, reenters: change.reenters }];
    case "player":
      return ["PATCH", `players/${change.player}`, { name: change.name, resigned: change.resigned }];
    case "dealer":
      return ["PUT", "first-dealer", { dealer: change.dealer }];
    case "undo":
      return ["POST", "undo", { version: change.version }];
  }
}

addEventListener("online", flush);
void flush();
