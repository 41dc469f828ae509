import "./offline.css";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/controls/Button";
import { Dialog } from "../../components/controls/Dialog";
import { Icon } from "../../components/controls/Icon";
import { toast } from "../../components/controls/toast";
import { texts } from "../../i18n";
import {
  fetchTheRest,
  installOffer,
  pocketIsHere,
  readiness,
  takeUpdate,
  wakePocket,
} from "../../transport/pocket/install";

const useText = texts({
  es: {
    fetch: "Descargar para jugar sin conexión (7 MB)",
    failed: "No se ha podido descargar. Prueba otra vez con mejor conexión, o con más espacio libre.",
    fetching: "Preparando el juego sin conexión…",
    ready: "Listo para jugar sin conexión",
    install: "Instalar en el teléfono",
    why: "Tendrás su icono con las demás aplicaciones, y se abrirá también sin cobertura.",
    now: "Instalar ahora",
    phones: {
      Android: [
        "Abre esta página en Chrome.",
        "Toca los tres puntos, arriba a la derecha.",
        "Toca «Añadir a pantalla de inicio» o «Instalar aplicación».",
      ],
      "iPhone o iPad": [
        "Abre esta página en Safari.",
        "Toca Compartir, el cuadrado con una flecha, y luego «Añadir a pantalla de inicio».",
        "Abre el icono una vez con conexión, hasta que diga que está listo. Las partidas empezadas en Safari se quedan en Safari.",
      ],
    } as Record<string, string[]>,
  },
  en: {
    fetch: "Download to play offline (7 MB)",
    failed: "It could not be downloaded. Try again with a better connection, or with more free space.",
    fetching: "Getting ready for offline play…",
    ready: "Ready to play offline",
    install: "Install on your phone",
    why: "It gets an icon among your other apps, and opens with no signal too.",
    now: "Install now",
    phones: {
      Android: [
        "Open this page in Chrome.",
        "Tap the three dots, at the top right.",
        "Tap “Add to home screen” or “Install app”.",
      ],
      "iPhone or iPad": [
        "Open this page in Safari.",
        "Tap Share, the square with an arrow, and then “Add to Home Screen”.",
        "Open the icon once while online, until it says that it is ready. Games begun in Safari stay in Safari.",
      ],
    },
  },
});

/** Says whether the app works with no connection, and how to install it. */
export function Offline() {
  const t = useText();
  const state = readiness.use();
  const [explaining, explain] = useState(false);
  const offer = installOffer.use();
  useEffect(() => void (pocketIsHere() && wakePocket().catch(() => null)), []);
  // No game is on the first page. A newer version comes in on arriving here, or while nobody is looking.
  useEffect(() => {
    const unwatched = () => document.hidden && takeUpdate();
    void takeUpdate();
    document.addEventListener("visibilitychange", unwatched);
    return () => document.removeEventListener("visibilitychange", unwatched);
  }, []);

  if (state === "impossible") return null;
  const fetchNow = () => fetchTheRest().then(() => readiness.get() === "ready" || toast(t.failed));
  return (
    <div class="offline" data-readiness={state}>
      <p role="status">
        {state === "ready" && <Icon name="check" />}
        {state !== "absent" && t[state]}
      </p>
      {state === "absent" && (
        <Button look="quiet" icon="download" onClick={fetchNow}>
          {t.fetch}
        </Button>
      )}
      {state === "ready" && !matchMedia("(display-mode: standalone)").matches && (
        <Button look="quiet" icon="phone" onClick={() => explain(true)}>
          {t.install}
        </Button>
      )}
      {explaining && (
        <Dialog title={t.install} onClose={() => explain(false)}>
          <p>{t.why}</p>
          {offer && (
            <Button look="primary" big onClick={() => offer().finally(() => explain(false))}>
              {t.now}
            </Button>
          )}
          {Object.entries(t.phones).map(([phone, steps]) => (
            <section key={phone} class="install-steps">
              <h3>{phone}</h3>
              <ol>
                {steps.map((step) => (
                  <li key={step}>{step}</li>
                ))}
              </ol>
            </section>
          ))}
        </Dialog>
      )}
    </div>
  );
}
