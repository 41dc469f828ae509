/** When to try again, for all that polls, retries or sends later. */
import { oneAtATime } from "./inTurn";

/** The wait after each failure in a row. The last goes on for ever. */
export const RETRY_MS = [300, 700, 1500, 3000, 5000];
/** A wait so long that the next turn comes when the page or the network returns. */
export const UNTIL_RETURN = 24 * 3600_000;

/** Calls `wake` when the page comes back into sight or the network returns, until its result is called. */
export function onReturn(wake: () => void) {
  const shown = () => document.hidden || wake();
  document.addEventListener("visibilitychange", shown);
  addEventListener("online", wake);
  return () => {
    document.removeEventListener("visibilitychange", shown);
    removeEventListener("online", wake);
  };
}

/**
 * Takes turns at `work`, one at a time, from the first `now()`. It gives the wait before its next turn, or
 * none to rest; if it fails it is tried again. A return cuts a wait short. A hidden page takes only the
 * turns that are asked for, unless the work goes on `unseen`.
 */
export function repeat(work: (stopped: () => boolean) => Promise<number | null>, { unseen = false } = {}) {
  const inTurn = oneAtATime();
  let [timer, failures, stopped] = [0, 0, false];
  let wait: number | null = null;
  let next: Promise<void> | null = null;

  async function turn() {
    clearTimeout(timer);
    next = null;
    if (stopped) return;
    try {
      wait = await work(() => stopped);
      failures = 0;
    } catch {
      wait = RETRY_MS[failures++] ?? Math.max(...RETRY_MS);
    }
    if (wait !== null && !stopped) timer = setTimeout(wake, wait);
  }
  /** Resolves when a turn that began after the call has ended. */
  function now() {
    next ??= inTurn(turn);
    return next;
  }
  const wake = () => void (wait !== null && (unseen || !document.hidden) && now());
  const unlisten = onReturn(wake);
  function stop() {
    stopped = true;
    clearTimeout(timer);
    unlisten();
  }
  return { now, stop };
}
