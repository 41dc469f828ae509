import { RequestButton } from "../../components/controls/fields";
import { HAS_SERVER } from "../../device/site";
import { texts } from "../../i18n";
import { navigate } from "../../navigation";
import { sendGameUp } from "../../transport/deviceGames";
import type { TableView } from "../../transport/types";
import { type Bookmark, linkTo } from "./places";

const useText = texts({
  es: {
    quick:
      "Repaso rápido, hecho en este aparato: juzga cada jugada a ojo del maestro, sin probarla con otros repartos, y puede pasar por alto algún fallo.",
    full: "Pedir al servidor el repaso completo",
  },
  en: {
    quick:
      "A quick review, made on this device: it goes by the master's first judgement of each move, without trying it on other deals, and may miss a slip.",
    full: "Ask the server for the full review",
  },
});

/** On a device, sampling is too slow and the network judges alone. */
export function QuickReviewNote({ view, at }: { view: TableView; at: Bookmark }) {
  const t = useText();
  const send = async () => navigate(linkTo(await sendGameUp(view.table), at));
  return (
    <div class="paper stack tight">
      <p>{t.quick}</p>
      {HAS_SERVER && (
        <RequestButton icon="share" request={send}>
          {t.full}
        </RequestButton>
      )}
    </div>
  );
}
