import { useEffect } from "preact/hooks";
import { Download } from "../../components/controls/Download";
import { Icon } from "../../components/controls/Icon";
import { useLasted } from "../../components/controls/useLasted";
import { savedTables } from "../../device/savedGames";
import { HAS_SERVER } from "../../device/site";
import { texts } from "../../i18n";
import { isToComeDown } from "../../transport/carriedGames";
import {
  askToPersist,
  persistent,
  readiness,
  takeUpdate,
  useWakingPocket,
} from "../../transport/pocket/install";
import { deviceRooms } from "../../transport/pocket/rooms";
import { useUnsent } from "../../transport/unsent";

const useText = texts({
  es: {
    fetching: "Preparando el juego sin conexión…",
    ready: "Listo para jugar sin conexión",
    atRisk:
      "El navegador puede borrar lo que solo está aquí. Si instalas la aplicación, en «Más opciones», lo que juegues en ella se conserva.",
  },
  en: {
    fetching: "Getting ready for offline play…",
    ready: "Ready to play offline",
    atRisk:
      "The browser may erase what is only here. If you install the app, under “More options”, what you play in it is kept.",
  },
});

/** Says whether the app works with no connection. */
export function Offline() {
  const t = useText();
  const unsent = useUnsent();
  // A game that began on the server has to be here too.
  const comingDown = Object.entries(savedTables.use()).some(([id, saved]) => isToComeDown(saved, id));
  const state = readiness.use() === "ready" && comingDown ? "fetching" : readiness.get();
  const onlyCopy =
    unsent.onlyHere + unsent.rooms.length > 0 || (!HAS_SERVER && Object.keys(deviceRooms.all()).length > 0);
  useEffect(() => void (onlyCopy && askToPersist()), [onlyCopy]);
  const installed = matchMedia("(display-mode: standalone)").matches;
  const atRisk = useLasted(persistent.use() === false && onlyCopy && !installed, 2500);
  useWakingPocket();
  // No game is on the first page. A newer version comes in on arriving here, or while nobody is looking.
  useEffect(() => {
    const unwatched = () => document.hidden && takeUpdate();
    void takeUpdate();
    document.addEventListener("visibilitychange", unwatched);
    return () => document.removeEventListener("visibilitychange", unwatched);
  }, []);

  if (state === "impossible") return null;
  return (
    <div class="stack tight offline" data-readiness={state}>
      <p role="status">
        {state === "ready" && <Icon name="check" />}
        {state !== "absent" && t[state]}
      </p>
      {state === "fetching" && <Download unasked />}
      {state === "ready" && atRisk && <p>{t.atRisk}</p>}
    </div>
  );
}
