import "./sheet.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { Button } from "../../components/controls/Button";
import { Loading, Notice } from "../../components/controls/Notice";
import { Page } from "../../components/controls/Page";
import { useUiText } from "../../components/controls/text";
import { savedSheets, takeLinkToken } from "../../device/saved";
import { useLive } from "../../transport/live";
import { answered, flush, type SheetView } from "../../transport/outbox";
import { Board, Summary } from "./Board";
import { Conflicts } from "./Conflicts";
import { Keeper } from "./Keeper";
import { Tools } from "./Tools";
import { useSheetText } from "./text";

export default function SheetPage({ id }: { id: string }) {
  return <Sheet key={id} id={id} />;
}

function Sheet({ id }: { id: string }) {
  const t = useSheetText();
  const [token, setToken] = useState(() => takeLinkToken() ?? savedSheets.get(id)?.token ?? null);
  const { view: heard, online, error } = useLive<SheetView>(`/api/sheets/${id}`, token);
  const answer = answered.use();
  const view = heard && answer?.sheet === id && answer.version > heard.version ? answer : heard;

  useEffect(() => {
    // A keeper's link may be opened in a tab that is already following the sheet.
    const adopt = () => setToken((held) => takeLinkToken() ?? held);
    addEventListener("hashchange", adopt);
    return () => removeEventListener("hashchange", adopt);
  }, []);
  useLayoutEffect(() => {
    if (!view) return;
    const winner = view.players[view.winner ?? -1] ?? null;
    savedSheets.keep(id, {
      names: view.players,
      over: winner !== null,
      winner,
      ...(view.keeper && { token }),
    });
  }, [view]);
  useEffect(() => void (online && flush()), [online]);
  useScreenOn();

  if (error) {
    return (
      <Notice title={t.gone} message={error.message}>
        {error.code === "wrong_token" && (
          <Button look="primary" onClick={() => setToken(null)}>
            {t.justWatch}
          </Button>
        )}
      </Notice>
    );
  }
  if (!view) return <Loading online={online} />;
  return (
    <Page title={view.winner === null ? t.round(view.rounds.length + 1) : t.over} wide>
      {view.keeper ? <Keeper view={view} online={online} /> : <Follower view={view} online={online} />}
      <Summary view={view} />
    </Page>
  );
}

function Follower({ view, online }: { view: SheetView; online: boolean }) {
  const t = useSheetText();
  const ui = useUiText();
  const { route } = useLocation();
  // A television goes on to the next game by itself, but an old link still shows the old game.
  const wasLatest = useRef(view.rematch === null).current;
  useEffect(() => {
    if (wasLatest && view.rematch) route(`/s/${view.rematch}`);
  }, [wasLatest, view.rematch, route]);
  return (
    <>
      <p class="sheet-live" role="status" data-online={online}>
        {online ? t.following : ui.reconnecting}
      </p>
      <Conflicts view={view} />
      <Board view={view} />
      {view.rematch && (
        <a class="button primary" href={`/s/${view.rematch}`}>
          {t.nextGame}
        </a>
      )}
      <Tools view={view} />
    </>
  );
}

/** A round takes minutes, and nobody touches the screen meanwhile. Browsers allow this only over HTTPS. */
function useScreenOn() {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
