import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { links } from "../../addresses";
import { ClubLink } from "../../components/ClubLink";
import { Button, LinkButton } from "../../components/controls/Button";
import { Problem, useRequest } from "../../components/controls/fields";
import { ShareResult } from "../../components/keepsake/ShareResult";
import { TournamentLink } from "../../components/TournamentLink";
import { nameAt, type Position } from "../../components/table/position";
import { Results } from "../../components/table/Results";
import { borrowed } from "../../device/borrowed";
import { savedTables } from "../../device/savedGames";
import { navigate } from "../../navigation";
import { useOwnClub } from "../../transport/clubs";
import { isOnDevice } from "../../transport/pocket/rooms";
import { type AtTable, allows, isSolo, rematch } from "../../transport/tables";
import { DealCheck } from "./DealCheck";
import { StillBorrowed, Visitors } from "./later";
import { NextRival } from "./NextRival";
import { JoinNext, usePresent } from "./next";
import { Placings } from "./Placings";
import { Scores } from "./Scores";
import { SendUp } from "./SendUp";
import { AnotherQuickGame, QuickOutcome, useQuickText } from "./strangers";
import { Tally } from "./Tally";
import { usePlayText } from "./text";

type Props = AtTable & { token: string | null; corner: ComponentChildren };

export function GameOver({ view, call, token, corner }: Props) {
  const t = usePlayText();
  const { busy, problem, run } = useRequest();
  const quick = useQuickText();
  const won = view.placings?.[view.seat ?? -1] === 1;
  // On a borrowed phone, "you" would be read as its owner.
  const lent = (view as Position).borrower;
  const [asking, ask] = useState(false);
  const named = lent ? { ...view, seat: null } : view;
  const joined = (view.rematch ?? "") in savedTables.use() || isSolo(view);
  const club = useOwnClub(view.club);
  const { tournament } = view;
  const present = usePresent(view);
  const joins = !token || (!!present && !!view.rematch && present !== view.rematch);
  async function playAgain(token: string) {
    ask(false);
    const table = await rematch(call, token, view.table);
    if (lent) {
      borrowed.put(table, { token, name: lent });
      savedTables.forget(table);
    }
    navigate(links.table(table));
  }
  const finish = {
    players: view.players,
    placings: view.placings ?? [],
    totals: view.scores,
    rounds: view.sheet.length,
    chinchon: view.won_by === "chinchon",
  };
  const more = (
    <>
      <Tally view={view} />
      {view.sheet.length > 0 && <Scores view={view} />}
      {!view.daily && <DealCheck view={view} />}
      <SendUp view={view} />
    </>
  );
  return (
    <Results
      position={view}
      title={
        view.void
          ? quick.void
          : view.winner === null
            ? t.nobodyWins
            : won && !lent
              ? t.youWin
              : t.wins(nameAt(named, view.winner))
      }
      festive={won}
      corner={corner}
      lead={
        <>
          {view.quick && <QuickOutcome view={view} />}
          {!view.void && <Placings view={named} />}
          {view.club && <Visitors view={view} />}
        </>
      }
      more={more}
    >
      <Problem>{problem}</Problem>
      <NextRival view={view} />
      <div class="row fill looking-back">
        <LinkButton look="quiet" icon="eye" href={links.replay(view.table)}>
          {t.replayShort}
        </LinkButton>
        <LinkButton look="quiet" icon="bulb" href={links.review(view.table)}>
          {t.reviewShort}
        </LinkButton>
        {view.placings?.includes(1) && (
          <ShareResult
            brief
            finish={finish}
            path={isOnDevice(view.table) ? undefined : links.watch(view.table)}
          />
        )}
      </div>
      <div class="row fill">
        {club ? (
          <ClubLink club={club.club} big />
        ) : (
          <LinkButton big href={links.home()}>
            {t.home}
          </LinkButton>
        )}
        {joins && <JoinNext view={view} present={present} club={club?.club} />}
        {token && view.daily && (
          <LinkButton look="primary" big href={links.daily([["dia", view.daily]])}>
            {t.compareDay}
          </LinkButton>
        )}
        {tournament && <TournamentLink tournament={tournament} look="primary" big />}
        {token && view.quick && <AnotherQuickGame view={view} big />}
        {token && !joins && !view.daily && !view.quick && allows(view, "rematch") && (
          <Button
            look="primary"
            big
            aria-busy={busy}
            onClick={() => (lent ? ask(true) : run(() => playAgain(token)))}
          >
            {!view.rematch ? t.rematch : joined ? t.toRematch : t.joinRematch}
          </Button>
        )}
      </div>
      {asking && lent && token && (
        <StillBorrowed
          table={view.table}
          name={lent}
          onYes={() => run(() => playAgain(token))}
          onClose={() => ask(false)}
        />
      )}
    </Results>
  );
}
