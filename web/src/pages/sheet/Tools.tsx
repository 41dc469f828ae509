import { useState } from "preact/hooks";
import { links, withToken } from "../../addresses";
import { Button } from "../../components/controls/Button";
import { Confirm, Dialog } from "../../components/controls/Dialog";
import { Icon } from "../../components/controls/Icon";
import { Pairing } from "../../components/controls/Pairing";
import { Share } from "../../components/controls/Share";
import { toastError } from "../../components/controls/toast";
import { RulesSummary } from "../../components/rules/RulesSummary";
import { AS_PLAYER } from "../../device/people";
import { savedSheets } from "../../device/savedGames";
import { language } from "../../device/settings";
import { navigate } from "../../navigation";
import { unsentRoutes } from "../../transport/outbox";
import { askForPairing } from "../../transport/players";
import { useOnDevice } from "../../transport/pocket/rooms";
import { csvLink, nextSheet } from "../../transport/sheets";
import type { SheetView } from "../../transport/types";
import { Players } from "./Players";
import { useSheetText } from "./text";

/** Spreadsheets follow the device's region, not the page's language: a decimal comma means semicolons. */
const SEPARATOR = (0.5).toLocaleString().includes(",") ? ";" : ",";

export const playAgain = async (view: SheetView) =>
  navigate(links.sheet(await nextSheet(view, unsentRoutes(view.sheet))));

export function Tools({ view, offline }: { view: SheetView; offline?: boolean }) {
  const t = useSheetText();
  const [open, setOpen] = useState<"share" | "move" | "players" | "rules" | "restart" | null>(null);
  const close = () => setOpen(null);
  const path = links.sheet(view.sheet);
  const csv = csvLink(
    view.sheet,
    { lang: language.use(), separator: SEPARATOR },
    offline ? unsentRoutes(view.sheet) : undefined,
  );
  const linkable = !useOnDevice(view.sheet);
  return (
    <div class="row fill sheet-tools">
      {linkable && (
        <Button icon="share" onClick={() => setOpen("share")}>
          {t.share}
        </Button>
      )}
      {view.keeper && (
        <Button icon="people" onClick={() => setOpen("players")}>
          {t.players}
        </Button>
      )}
      <Button icon="book" onClick={() => setOpen("rules")}>
        {t.rules}
      </Button>
      <a class="button" {...csv}>
        <Icon name="sheet" />
        {t.csv}
      </a>
      {view.keeper && linkable && (
        <Button icon="phone" onClick={() => setOpen("move")}>
          {t.move}
        </Button>
      )}
      {view.keeper && view.winner === null && view.rounds.length > 0 && (
        <Button icon="deck" onClick={() => setOpen("restart")}>
          {t.restart}
        </Button>
      )}

      {open === "share" && (
        <Dialog title={t.share} onClose={close}>
          <p>{t.shareNote}</p>
          <Share path={path} />
        </Dialog>
      )}
      {open === "move" && (
        <Dialog title={t.move} onClose={close}>
          {savedSheets.get(view.sheet)?.token === AS_PLAYER ? (
            <Pairing ask={askForPairing} onward={[["hoja", view.sheet]]} />
          ) : (
            <>
              <p>{t.moveNote}</p>
              <Share path={withToken(path, savedSheets.get(view.sheet)?.token)} />
            </>
          )}
        </Dialog>
      )}
      {open === "players" && <Players view={view} onClose={close} />}
      {open === "rules" && (
        <Dialog title={t.rules} onClose={close}>
          <RulesSummary rules={view.rules} />
        </Dialog>
      )}
      {open === "restart" && (
        <Confirm
          title={t.restart}
          action={t.again}
          onConfirm={() => playAgain(view).catch(toastError)}
          onClose={close}
        >
          {t.restartNote}
        </Confirm>
      )}
    </div>
  );
}
