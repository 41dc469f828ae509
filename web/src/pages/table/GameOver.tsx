import { links } from "../../addresses";
import { LinkButton } from "../../components/controls/Button";
import { nameAt, nameUnlessOwn, type Position, readerSeat } from "../../components/table/position";
import { Results } from "../../components/table/Results";
import { texts } from "../../i18n";
import type { AtTable } from "../../transport/tables";
import { AnotherGame } from "./AnotherGame";
import { DealCheck } from "./DealCheck";
import { KeepAsClub } from "./KeepAsClub";
import { Visitors } from "./later";
import { Placings } from "./Placings";
import { WhereKept } from "./SendUp";
import { QuickOutcome, useQuickText } from "./strangers";
import { Tally } from "./Tally";
import { usePlayText } from "./text";
import { NextGame, useNextGame } from "./turns/NextGame";
import { useTurnsText } from "./turns/text";

const useText = texts({
  es: {
    nearly: "¡Segundo puesto! Bien jugado.",
    chinchon: "Contra un chinchón no hay nada que hacer.",
    comfort: ["Las cartas van y vienen.", "Otra vez será.", "Hasta al mejor le toca perder."],
  },
  en: {
    nearly: "Second place! Well played.",
    chinchon: "Nothing stands against a chinchón.",
    comfort: ["The cards come and go.", "There is always a next time.", "Even the best lose some."],
  },
});

/** The podium, and the way to the next game. All else is in the menu: see `Afterwards`. */
export function GameOver({ view, call, token }: AtTable & { token: string | null }) {
  const [t, kind, quick, turns] = [usePlayText(), useText(), useQuickText(), useTurnsText()];
  // On a borrowed phone, "you" would be read as its owner.
  const named = (view as Position).borrower ? { ...view, shared: true } : view;
  const place = view.placings?.[view.seat ?? -1];
  const crowned = !!view.placings?.includes(1);
  const playing = readerSeat(view) !== null;
  const lost = crowned && playing && place !== 1;
  const own = view.players[view.seat ?? -1];
  const beaten = lost && !own?.resigned && !own?.absent;

  function title() {
    if (view.void) return quick.void;
    if (view.winner === null) return t.nobodyWins;
    return nameUnlessOwn(named, view.winner) === null ? t.youWin : t.wins(nameAt(named, view.winner));
  }
  function comfort() {
    if (view.won_by === "chinchon") return kind.chinchon;
    return place === 2 && view.players.length > 2
      ? kind.nearly
      : kind.comfort[view.round % kind.comfort.length];
  }
  return (
    <Results
      position={named}
      title={title()}
      fate={lost ? "loss" : crowned ? "win" : undefined}
      summary={
        <>
          {!view.void && <Placings view={named}>{beaten && <p class="comfort">{comfort()}</p>}</Placings>}
          <div class="paper stack tight ending-notes">
            {view.quick && <QuickOutcome view={view} />}
            {view.by_turns && view.void && <p class="verdict-reason">{turns.closed}</p>}
            {view.club && <Visitors view={view} />}
            <Tally view={view} />
            <WhereKept view={view} />
          </div>
          {!view.daily && <DealCheck view={view} />}
        </>
      }
    >
      {view.by_turns ? <NextOrClub view={view} /> : <KeepAsClub view={view} />}
      <AnotherGame view={view} call={call} token={token}>
        <LinkButton class="look-back" icon="bulb" href={links.review(view.table)}>
          {t.reviewShort}
        </LinkButton>
      </AnotherGame>
    </Results>
  );
}

/** There is room for one more button, and a turn that waits comes first. */
function NextOrClub({ view }: Pick<AtTable, "view">) {
  const next = useNextGame(view);
  return next ? <NextGame table={next} /> : <KeepAsClub view={view} />;
}
