import { useState } from "preact/hooks";
import { links } from "../../addresses";
import { LinkButton } from "../../components/controls/Button";
import { Dialog } from "../../components/controls/Dialog";
import { RequestButton } from "../../components/controls/fields";
import { Share } from "../../components/controls/Share";
import { HAS_SERVER } from "../../device/site";
import { texts } from "../../i18n";
import { isOnDevice } from "../../transport/pocket/rooms";
import { sendGameUp } from "../../transport/tables";
import type { TableView } from "../../transport/types";

const useText = texts({
  es: {
    share: "Crear un enlace a la partida",
    here: "Esta partida solo está en este aparato. Al compartirla se envía al servidor.",
    sent: "El servidor ha comprobado la partida y la ha guardado. Quien tenga este enlace puede verla.",
    review: "Ver el repaso completo",
    played:
      "Jugada en un aparato, fuera del servidor. Este ha comprobado después cada reparto y cada jugada.",
  },
  en: {
    share: "Make a link to the game",
    here: "This game is only on this device. Sharing it sends it to the server.",
    sent: "The server has verified the game and kept it. Anyone with this link can see it.",
    review: "See the full review",
    played: "Played on a device, away from the server, which has since verified every deal and move.",
  },
});

/** Offers to send a device's finished game to the server, and marks the table that comes of it. */
export function SendUp({ view }: { view: TableView }) {
  const t = useText();
  const [sent, setSent] = useState<string | null>(null);
  if (view.from_device) return <p class="note">{t.played}</p>;
  if (!HAS_SERVER || !isOnDevice(view.table)) return null;
  return (
    <div class="stack tight">
      <p class="soft">{t.here}</p>
      <RequestButton icon="share" request={() => sendGameUp(view).then(setSent)}>
        {t.share}
      </RequestButton>
      {sent && (
        <Dialog title={t.share} onClose={() => setSent(null)}>
          <p>{t.sent}</p>
          <Share path={links.table(sent)} />
          <LinkButton icon="bulb" href={links.review(sent)}>
            {t.review}
          </LinkButton>
        </Dialog>
      )}
    </div>
  );
}
