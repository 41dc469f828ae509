/** What a page and its worker say to each other. `chinchon.pocket.host` has the Python side. */
import type { Write } from "./storage";

export interface Route {
  method: string;
  path: string;
  body?: unknown;
}

export interface Question extends Route {
  token?: string | null;
  language: string;
  /** Requests that are on their way to the server. The answer is as if they had arrived, and is not stored. */
  assuming?: Route[];
}

export interface Answer {
  status: number;
  body?: unknown;
  file?: { name: string; type: string; text: string };
  writes: Write[];
  /** When the room that was viewed wants `POST …/due`, in Unix seconds. */
  due?: number | null;
}

/** After one of these, only a new worker can answer. */
export type Breakdown = "engine_unfetched" | "engine_old" | "engine_off" | "engine_memory" | "engine_stopped";

/** "moved": the room has just gone up to the server. */
export type Failure = Breakdown | "storage_full" | "storage_blocked" | "moved";

export type Reply =
  | ({ id: number } & ({ progress: number } | { answer: Answer } | { failure: Failure }))
  /** The share of the engine that has been downloaded. */
  | { fetched: number };

/** Carries the id of each room that has changed to every tab. */
export const CHANGES = "chinchon.rooms";
