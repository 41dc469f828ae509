import { useState } from "preact/hooks";
import { links, withToken } from "../../addresses";
import { Button, LinkButton } from "../../components/controls/Button";
import { ConfirmButton, DialogButton, Opener } from "../../components/controls/Dialog";
import { Pairing } from "../../components/controls/Pairing";
import { Share } from "../../components/controls/Share";
import { toastError } from "../../components/controls/toast";
import { useServerInfo } from "../../components/serverInfo";
import { AS_PLAYER } from "../../device/people";
import { savedSheets } from "../../device/savedGames";
import { language } from "../../device/settings";
import { send, unsentRoutes } from "../../transport/outbox";
import { askForPairing } from "../../transport/players";
import { useOnDevice } from "../../transport/pocket/rooms";
import { useAnswer } from "../../transport/query";
import { codeOfSheet, csvLink } from "../../transport/sheets";
import type { SheetView } from "../../transport/types";
import { NextGame } from "./NextGame";
import { Players } from "./Players";
import { RulesDialog } from "./RulesDialog";
import { ReadOut } from "./SheetByEar";
import { useSheetText } from "./text";

/** Spreadsheets follow the device's region, not the page's language: a decimal comma means semicolons. */
const SEPARATOR = (0.5).toLocaleString().includes(",") ? ";" : ",";

export function Tools({ view, offline }: { view: SheetView; offline?: boolean }) {
  const t = useSheetText();
  // Its dialog outlives its button, which goes as soon as the next game exists.
  const [restarting, restart] = useState(false);
  const token = savedSheets.use()[view.sheet]?.token;
  const csv = csvLink(
    view.sheet,
    { lang: language.use(), separator: SEPARATOR },
    offline ? unsentRoutes(view.sheet) : undefined,
  );
  const linkable = !useOnDevice(view.sheet);
  const underWay = view.keeper && !view.placings && view.rounds.length > 0;
  const stop = (stopped: boolean) =>
    send(view.sheet, { type: "stop", stopped }).then(() => scrollTo({ top: 0 }), toastError);
  return (
    <div class="row fill sheet-tools">
      <h2 class="unseen">{t.tools}</h2>
      {!view.keeper && <ReadOut view={view} />}
      {linkable && (
        <DialogButton icon="share" label={t.share}>
          <p>{t.shareNote}</p>
          <ShareSheet sheet={view.sheet} />
        </DialogButton>
      )}
      {view.keeper && (
        <Opener icon="people" label={t.players}>
          {(close) => <Players view={view} onClose={close} />}
        </Opener>
      )}
      <Opener icon="book" label={t.rules}>
        {(close) => <RulesDialog view={view} onClose={close} />}
      </Opener>
      <LinkButton icon="sheet" {...csv}>
        {t.csv}
      </LinkButton>
      {view.keeper && linkable && (
        <DialogButton icon="phone" label={t.move}>
          {token === AS_PLAYER ? (
            <Pairing ask={askForPairing} onward={[["hoja", view.sheet]]} />
          ) : (
            <>
              <p>{t.moveNote}</p>
              <Share path={withToken(links.sheet(view.sheet), token)} />
            </>
          )}
        </DialogButton>
      )}
      {underWay && (
        <ConfirmButton icon="flag" label={t.stop} action={t.stopNow} onConfirm={() => stop(true)}>
          {t.stopNote}
        </ConfirmButton>
      )}
      {underWay && !view.rematch && !view.tournament && (
        <Button icon="deck" onClick={() => restart(true)}>
          {t.restart}
        </Button>
      )}
      {view.keeper && view.notes.some(({ kind }) => kind === "stop") && (
        <Button icon="undo" onClick={() => stop(false)}>
          {t.goOn}
        </Button>
      )}

      {restarting && <NextGame view={view} onClose={() => restart(false)} />}
    </div>
  );
}

function ShareSheet({ sheet }: { sheet: string }) {
  // The link works without it.
  const { answer: code } = useAnswer([sheet], () => codeOfSheet(sheet));
  const t = useSheetText();
  const { host } = new URL(useServerInfo()?.public_url ?? location.origin);
  return (
    <>
      {code && (
        <p class="centered">
          <span class="soft">{t.onTelevision}</span> <b class="sheet-address">{host + links.sheet(code)}</b>
        </p>
      )}
      <Share path={links.sheet(sheet)} />
    </>
  );
}
