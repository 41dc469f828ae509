/** The one way of sending later. It keeps no queue: each kind tells, from what is stored, what is waiting. */
import { inMemory } from "../device/store";
import { alone } from "./lock";
import { repeat } from "./repeat";
import { pause } from "./request";
import type { ApiError } from "./transport";

export interface Job {
  /** A job that is still waiting once it has been answered is not sent again by this page under the same id. */
  id: string;
  /** Those of one line go in order, from one tab at a time, and hold up no other line. */
  line?: string;
  /** It must be safe to do twice. It is tried again for as long as the failure is the network's or the server's. */
  send(): Promise<unknown>;
  refused?(error: ApiError): void;
}

const LOOK_EVERY_MS = 10_000;

let kinds: (() => Job[])[] = [];
const answered = new Set<string>();
const running = new Map<string, ReturnType<typeof repeat>>();
/** By line: what went wrong with its last job, or null. */
export const setbacks = inMemory<Record<string, ApiError | null>>({});

const waiting = () => kinds.flatMap((jobs) => jobs()).filter(({ id }) => !answered.has(id));
const lineOf = ({ id, line = id }: Job) => line;
const firstOf = (line: string) => waiting().find((job) => lineOf(job) === line);

async function sendFirst(line: string) {
  // Another tab may have sent some while this one waited for the lock.
  const job = firstOf(line);
  if (!job) return;
  const error = await job.send().then(
    () => null,
    (error: ApiError) => error,
  );
  if (job.line) setbacks.set({ ...setbacks.get(), [line]: error });
  if (error && (error.passing || error.status >= 500)) throw error;
  if (error) job.refused?.(error);
  if (firstOf(line)?.id === job.id) answered.add(job.id);
}

/** Resolves when nothing of the line is waiting, or its first job has failed. */
export function sendNow(line: string) {
  async function work() {
    for (let job = firstOf(line); job; job = firstOf(line))
      await (job.line ? alone(line, () => sendFirst(line)) : sendFirst(line));
    running.delete(line);
    turns.stop();
    return null;
  }
  const turns = running.get(line) ?? repeat(work, { unseen: true });
  running.set(line, turns);
  return turns.now();
}

export function sendAll() {
  for (const line of new Set(waiting().map(lineOf))) void sendNow(line);
}

/** Before the device changes hands: one try at all that waits, for no longer than `ms`. */
export const sendAllWithin = (ms: number) =>
  Promise.race([Promise.all([...new Set(waiting().map(lineOf))].map(sendNow)), pause(ms)]);

/** Adds a kind whose code is no part of the first load. */
export function alsoSend(kind: () => Job[]) {
  if (!kinds.includes(kind)) kinds.push(kind);
}

/** Starts the sender, for as long as the page lives. */
export function keepSending(...all: typeof kinds) {
  kinds = all;
  async function look() {
    sendAll();
    return LOOK_EVERY_MS;
  }
  void repeat(look, { unseen: true }).now();
}
