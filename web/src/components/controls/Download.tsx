import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { engineAskers, engineShare } from "../../device/engine";
import { inMemory } from "../../device/store";
import { texts } from "../../i18n";
import { useLasted } from "./useLasted";

const useDownloading = texts({
  es: "Descargando el juego. Solo hace falta la primera vez.",
  en: "Downloading the game. It is only needed the first time.",
});

// What the browser has kept comes sooner than this.
const BRIEF_MS = 300;

/** How many bars stand beside something that waits. */
const waitingBars = inMemory(0);

/** Whether something waits for an engine that is on its way. */
export function useEngineComing() {
  const [share, askers] = [engineShare.use(), engineAskers.use()];
  return share !== null && askers > 0;
}

/** The engine's download, while something waits for it or, if `unasked`, while no other bar shows it. */
export function Download({ unasked = false }) {
  const [share, coming, others] = [engineShare.use(), useEngineComing(), waitingBars.use()];
  return share !== null && (unasked ? !others : coming) ? <Bar share={share} quiet={unasked} /> : null;
}

function Bar({ share, quiet }: { share: number; quiet: boolean }) {
  const downloading = useDownloading();
  const shown = useLasted(true, BRIEF_MS);
  const quarters = Math.floor(share * 4);
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (quiet) return;
    waitingBars.set(waitingBars.get() + 1);
    return () => waitingBars.set(waitingBars.get() - 1);
  }, [quiet]);
  // The button that was tapped may be the last thing on the screen.
  useEffect(() => void (shown && !quiet && bar.current?.scrollIntoView({ block: "nearest" })), [shown]);
  return (
    <div ref={bar} class="download">
      {/* It is there before its words, or they would not be said; and it speaks four times at most. */}
      {!quiet && (
        <p role="status">
          {shown && downloading}
          {shown && quarters > 0 && <span class="unseen"> {25 * quarters} %</span>}
        </p>
      )}
      {shown && <progress aria-label={downloading} value={share} />}
      {shown && <span aria-hidden="true">{Math.round(100 * share)} %</span>}
    </div>
  );
}
