import { useEffect, useMemo, useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import { links, WATCHING } from "../../addresses";
import { Button } from "../../components/controls/Button";
import { Loading, Notice } from "../../components/controls/Notice";
import { savedTables } from "../../device/savedGames";
import { witness } from "../../fairness/witness";
import { useLinkToken } from "../../navigation";
import { useLive } from "../../transport/live";
import { tableFacts } from "../../transport/myGames";
import { seatApi, tablePath } from "../../transport/tables";
import type { Phrase, TableView } from "../../transport/types";
import { Connection } from "./Connection";
import { Game } from "./Game";
import { Lobby } from "./lobby/Lobby";
import { Pause } from "./Pause";
import { useSayings } from "./phrases";
import { SharedPhone } from "./SharedPhone";
import { usePlayText } from "./text";

export default function TablePage({ id }: { id: string }) {
  const watching = WATCHING in useLocation().query;
  const tokens = savedTables.use()[id]?.tokens;
  if (tokens) return <SharedPhone key={id} id={id} tokens={tokens} />;
  return <Visit key={`${id}/${watching}`} id={id} watching={watching} />;
}

function Visit({ id, watching }: { id: string; watching: boolean }) {
  const t = usePlayText();
  // A personal link's token replaces the saved one only once the table has accepted it.
  const [linked, dropLink] = useLinkToken();
  const saved = savedTables.use()[id]?.token ?? null;
  const token = watching ? null : (linked ?? saved);
  const [says, hear] = useSayings();
  const live = useLive<TableView, { seat: number; phrase: Phrase }>(tablePath(id), token, hear);
  const call = useMemo(() => seatApi(id, token), [id, token]);
  const sawLobby = useRef(false);
  const { view, error } = live;

  useEffect(() => {
    if (!view || view.seat === null || !token) return;
    savedTables.keep(id, { token, seat: view.seat, ...tableFacts(view, view.seat) });
    witness(view);
    dropLink();
  }, [view]);

  if (error?.code === "wrong_token") {
    return (
      <Notice title={t.seatLost} message={error.message}>
        <Button look="primary" onClick={() => (linked ? dropLink() : savedTables.forget(id))}>
          {t.withoutSeat}
        </Button>
      </Notice>
    );
  }
  if (error) return <Notice title={t.gone} message={error.message} />;
  if (!view || (token && view.seat === null)) return <Loading online={live.online} />;

  sawLobby.current ||= view.phase === "lobby";
  if (!token && !watching && !sawLobby.current && view.phase !== "over") {
    return (
      <Notice title={t.started} message={t.startedNote}>
        <a class="button primary" href={links.watch(id)}>
          {t.watch}
        </a>
      </Notice>
    );
  }
  return (
    <>
      {view.phase === "lobby" ? (
        <Lobby view={view} call={call} watching={watching} />
      ) : (
        <Game view={view} live={live} call={call} token={token} says={says} />
      )}
      <Pause view={view} call={call} />
      <Connection view={view} live={live} call={call} />
    </>
  );
}
