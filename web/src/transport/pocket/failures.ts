/** What an error in the worker means for its player. */
import { Unfetched } from "./download";
import type { Failure } from "./protocol";

// Each browser has its own words, and Python has its own.
const NO_MEMORY = /out of memory|MemoryError|allocat(e|ion)|\bOOM\b|unable to grow|failed to grow/i;

export function failureOf(error: unknown): Failure {
  if (error instanceof Unfetched) return "engine_unfetched";
  if (NO_MEMORY.test(`${error}`)) return "engine_memory";
  if (error instanceof DOMException)
    return error.name === "QuotaExceededError" ? "storage_full" : "storage_blocked";
  // The files are whole, so what the browser cannot read is newer than it is.
  const unread = [SyntaxError, WebAssembly.CompileError, WebAssembly.LinkError].some(
    (kind) => error instanceof kind,
  );
  return unread ? "engine_old" : "engine_stopped";
}
