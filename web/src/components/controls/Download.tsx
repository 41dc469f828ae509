import { engineAskers, engineShare } from "../../device/engine";
import { texts } from "../../i18n";
import { useLasted } from "./useLasted";

const useDownloading = texts({
  es: "Descargando el juego. Solo hace falta la primera vez.",
  en: "Downloading the game. It is only needed the first time.",
});

// What the browser has kept comes sooner than this.
const BRIEF_MS = 300;

/** The engine's download, while something waits for it or, if `unasked`, while nothing does. */
export function Download({ unasked = false }) {
  const [share, awaited] = [engineShare.use(), engineAskers.use() > 0];
  return share !== null && awaited !== unasked ? <Bar share={share} quiet={unasked} /> : null;
}

function Bar({ share, quiet }: { share: number; quiet: boolean }) {
  const downloading = useDownloading();
  const shown = useLasted(true, BRIEF_MS);
  const quarters = Math.floor(share * 4);
  return (
    <div class="download">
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
