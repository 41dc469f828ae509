import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import { links, WATCHING } from "../../addresses";
import { ClubLink } from "../../components/ClubLink";
import { Button, LinkButton } from "../../components/controls/Button";
import { later } from "../../components/controls/later";
import { Loading, Notice } from "../../components/controls/Notice";
import { useLasted } from "../../components/controls/useLasted";
import { borrowed } from "../../device/borrowed";
import { AS_PLAYER, me } from "../../device/people";
import { savedTables } from "../../device/savedGames";
import { witness } from "../../fairness/witness";
import { useOwnClub } from "../../transport/clubs";
import { useLive } from "../../transport/live";
import { tableFacts } from "../../transport/myGames";
import { useQuery } from "../../transport/query";
import { seatApi, tablePath } from "../../transport/tables";
import type { Phrase, TableView } from "../../transport/types";
import { Connection } from "./Connection";
import { Game } from "./Game";
import { Lobby, NextStage, SharedPhone } from "./later";
import { useNamed } from "./loan";
import { goesOn, useLeadingOn } from "./next";
import { Pause } from "./Pause";
import { usePutAway } from "./PutAway";
import { useSayings } from "./phrases";
import { useHostNews, useSeat } from "./seat";
import { usePlayText } from "./text";

// If it cannot be fetched, the game is still played, with nothing told of what was missed.
const GameByTurns = later(() =>
  import("./turns/GameByTurns").then(
    ({ GameByTurns }) => GameByTurns,
    () => Game,
  ),
);

/** The view in which a game starts may overtake the answer that gives its last seat. */
const SEATING_MS = 1500;

export default function TablePage({ id }: { id: string }) {
  const watching = WATCHING in useLocation().query;
  const tokens = savedTables.use()[id]?.tokens;
  const putAway = usePutAway(id);
  if (putAway) return putAway;
  if (tokens) return <SharedPhone id={id} tokens={tokens} />;
  return <Visit key={`${watching}`} id={id} watching={watching} />;
}

function Visit({ id, watching }: { id: string; watching: boolean }) {
  const { question, ...seat } = useSeat(id, watching);
  return question || <Seated id={id} watching={watching} {...seat} />;
}

type Props = { id: string; watching: boolean } & Omit<ReturnType<typeof useSeat>, "question">;

function Seated({ id, watching, token, linked, dropLink, passing, anothers, wayBack }: Props) {
  const t = usePlayText();
  const [says, hear] = useSayings();
  const live = useLive<TableView, { seat: number; phrase: Phrase }>(tablePath(id), token, hear);
  const call = useMemo(() => seatApi(id, token), [id, token]);
  const sawLobby = useRef(false);
  const { error } = live;
  const view = useNamed(live.view, token, anothers);

  // Before anything is painted: the link has left the address bar, and a reload would lose the seat.
  useLayoutEffect(() => {
    if (view?.removed) savedTables.forget(id);
    if (!view || view.seat === null || !token) return;
    witness(view);
    if (passing) return;
    // A personal link's token replaces the saved one only once the table has accepted it.
    const held = linked ? { token, player: undefined } : { token: savedTables.get(id)?.token ?? token };
    savedTables.keep(id, { ...held, seat: view.seat, ...tableFacts(view, view.seat) });
    dropLink();
  }, [view]);
  const leading = useLeadingOn(view, !watching && token === AS_PLAYER);
  const [club, person] = [useOwnClub(view?.seat === null ? view.club : null), me.use()];
  useHostNews(view);
  const leftOut = !!view?.by_turns && view.seat === null && !watching && view.phase !== "lobby";
  const stillLeftOut = useLasted(leftOut, SEATING_MS);

  // An invitation that is called off takes every seat with it, and so their tokens.
  const unseated = useQuery<TableView>(error?.badToken ? tablePath(id) : null).answer;
  if (unseated?.called_off) return <Lobby view={unseated} call={call} watching />;

  const forget = () => (borrowed.get(id) ? borrowed : savedTables).forget(id);
  const comeIn = links.comeIn([["mesa", id]]);
  if (error?.badToken) {
    return (
      <Notice title={t.seatLost} message={error.message}>
        <Button look="primary" onClick={() => (linked ? dropLink() : forget())}>
          {t.withoutSeat}
        </Button>
      </Notice>
    );
  }
  if (error?.code === "unknown_player") {
    return (
      <Notice title={t.deviceRemoved} message={t.deviceRemovedNote}>
        <LinkButton look="primary" href={comeIn}>
          {t.comeBack}
        </LinkButton>
      </Notice>
    );
  }
  if (error) return <Notice title={t.gone} message={error.message} />;
  if (!view || leading || (token && token !== AS_PLAYER && view.seat === null))
    return <Loading online={live.online} />;

  sawLobby.current ||= view.phase === "lobby";
  if (leftOut && sawLobby.current && !stillLeftOut) return <Loading />;
  if (view.seat === null && !watching && (leftOut || !sawLobby.current) && view.phase !== "over") {
    const message = leftOut ? t.filled : `${goesOn(view) ? t.nextOne : t.tooLate} ${t.startedNote}`;
    return (
      <Notice title={t.started} message={message}>
        <LinkButton look="primary" href={links.watch(id)}>
          {t.watch}
        </LinkButton>
        {club && <ClubLink club={club.club} />}
        {!person && <LinkButton href={comeIn}>{t.elsewhere}</LinkButton>}
      </Notice>
    );
  }
  const Played = view.by_turns ? GameByTurns : Game;
  return (
    <>
      {view.phase === "lobby" ? (
        <Lobby view={view} call={call} watching={watching} />
      ) : (
        <Played view={view} live={live} call={call} token={view.seat === null ? null : token} says={says} />
      )}
      {wayBack}
      {view.tournament && <NextStage table={view} />}
      <Pause view={view} call={call} />
      <Connection view={view} live={live} />
    </>
  );
}
