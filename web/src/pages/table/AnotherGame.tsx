import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { links } from "../../addresses";
import { ClubLink } from "../../components/ClubLink";
import { Button, LinkButton, type Looks } from "../../components/controls/Button";
import { Problem, useRequest } from "../../components/controls/fields";
import { announce } from "../../components/ear/announce";
import { TournamentLink } from "../../components/TournamentLink";
import type { Position } from "../../components/table/position";
import { borrowed } from "../../device/borrowed";
import { savedTables } from "../../device/savedGames";
import { singleKeys } from "../../device/settings";
import { chosenLevel } from "../../device/solo";
import { texts } from "../../i18n";
import { navigate } from "../../navigation";
import { useOwnClub } from "../../transport/clubs";
import { type AtTable, allows, isSolo, rematch } from "../../transport/tables";
import type { TableView } from "../../transport/types";
import { useHouse } from "./house";
import { StillBorrowed } from "./later";
import { NextRival, nextRival } from "./NextRival";
import { hasNext, JoinNext, usePresent } from "./next";
import { AnotherQuickGame } from "./strangers";
import { usePlayText } from "./text";
import { wayOn } from "./wayOn";

const useText = texts({
  es: {
    wayOn: (way: string, keys: boolean) =>
      `Para seguir, pulsa ${keys ? "dos veces S, o " : ""}el botón ${way}.`,
  },
  en: { wayOn: (way, keys) => `To go on, press ${keys ? "N twice, or " : ""}the button ${way}.` },
});

const LEAVING_MS = 2000;

type Props = AtTable & { token: string | null };

/** Whoever has chosen no rival goes up the ladder, here as on the first page. */
export const climbs = (view: TableView) => !chosenLevel.get() && !!nextRival(view);

/** The one way on from a finished game, with `children` beside it. */
export function AnotherGame({ view, call, token, children }: Props & { children: ComponentChildren }) {
  const t = usePlayText();
  const club = useOwnClub(view.club)?.club;
  const present = usePresent(view);
  const main = { look: "primary", big: true } as const;
  const movedOn = !!present && !!view.rematch && present !== view.rematch;
  useEffect(() => {
    // After who has won. Whoever has asked for the rematch leaves before it is said again.
    const say = () => announce(useText.now().wayOn(wayOn()?.name ?? "", singleKeys.get()));
    const timer = setTimeout(say, view.rematch ? LEAVING_MS : 0);
    return () => clearTimeout(timer);
  }, [view.rematch]);

  function way() {
    if (view.tournament) return <TournamentLink tournament={view.tournament} {...main} />;
    if ((!token || movedOn) && (present || hasNext(view, club)))
      return <JoinNext view={view} present={present} club={club} />;
    if (token && view.daily) {
      return (
        <LinkButton {...main} href={links.daily([["dia", view.daily]])}>
          {t.compareDay}
        </LinkButton>
      );
    }
    if (token && view.quick) return <AnotherQuickGame view={view} big />;
    if (token && climbs(view)) return <NextRival view={view} {...main} />;
    if (token && allows(view, "rematch")) return <Rematch view={view} call={call} token={token} {...main} />;
    if (club) return <ClubLink club={club} {...main} />;
    return (
      <LinkButton {...main} href={links.home()}>
        {t.home}
      </LinkButton>
    );
  }
  return (
    <div class="row fill another-game">
      {children}
      {way()}
    </div>
  );
}

export function Rematch({ view, call, token, ...looks }: AtTable & Looks & { token: string }) {
  const t = usePlayText();
  const { busy, problem, run } = useRequest();
  const [asking, ask] = useState(false);
  const house = useHouse(view);
  const lent = (view as Position).borrower;
  const saved = (view.rematch ?? "") in savedTables.use();
  const joined = saved || isSolo(view);
  async function playAgain() {
    ask(false);
    // Someone who has only looked at an invitation answers it in its lobby.
    const table = (view.by_turns && saved && view.rematch) || (await rematch(call, token, view));
    if (lent) {
      borrowed.put(table, { token, name: lent });
      savedTables.forget(table);
    }
    navigate(links.table(table));
  }
  return (
    <>
      <Button
        {...looks}
        aria-busy={busy}
        onClick={() => (lent ? ask(true) : run(() => house.again(playAgain)))}
      >
        {!view.rematch ? t.rematch : joined ? t.toRematch : t.joinRematch}
      </Button>
      <Problem>{problem}</Problem>
      {house.question}
      {asking && lent && (
        <StillBorrowed
          table={view.table}
          name={lent}
          onYes={() => run(playAgain)}
          onClose={() => ask(false)}
        />
      )}
    </>
  );
}
