import { useEffect } from "preact/hooks";

/** Keeps the screen lit, where the browser can. Safari grants that only inside a tap, so each tap asks again. */
export function useAwake(wanted: boolean) {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    const listening = new AbortController();
    const { signal } = listening;
    let held: WakeLockSentinel | undefined;
    async function ask() {
      if (document.hidden || (held && !held.released)) return;
      const granted = await navigator.wakeLock.request("screen").catch(() => undefined);
      if (signal.aborted || (held && !held.released)) void granted?.release();
      else held = granted;
    }
    void ask();
    for (const event of ["click", "visibilitychange"]) document.addEventListener(event, ask, { signal });
    return () => {
      listening.abort();
      void held?.release();
    };
  }, [wanted]);
}
