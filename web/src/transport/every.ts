import { useEffect, useRef } from "preact/hooks";

/** Does `work` now, and again `ms` after each time while the page is in sight. A failure waits for the next. */
export function useEvery(ms: number | null, work: () => Promise<unknown>) {
  const latest = useRef(work);
  latest.current = work;
  useEffect(() => {
    if (ms === null) return;
    let [timer, stopped] = [0, false];
    async function turn() {
      await latest.current().catch(() => null);
      clearTimeout(timer);
      if (!stopped) timer = setTimeout(wake, ms ?? 0);
    }
    const wake = () => void (document.hidden || turn());
    void turn();
    document.addEventListener("visibilitychange", wake);
    return () => {
      stopped = true;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", wake);
    };
  }, [ms]);
}
