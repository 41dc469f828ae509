/** The first page's ways to the games that wait for someone, and to one that has ended meanwhile. */
import { useEffect } from "preact/hooks";
import { later } from "../../components/controls/later";
import { savedTables } from "../../device/savedGames";
import { inMemory } from "../../device/store";
import { listed } from "../../i18n";
import { onReturn } from "../../transport/repeat";
import { type Game, linkTo, outcomeOf, playersOf } from "./games";
import type { Way } from "./Step";
import { fewOf, useHomeText } from "./text";

const GamesDialog = later(async () => (await import("./GameList")).GamesDialog);

export const dotted = (...parts: unknown[]) => parts.filter(Boolean).join(" · ");

/** Whom a game waits for, when that is not the player. */
export function stateOf({ open, names, lobby }: Game) {
  const t = useHomeText.now();
  const who = listed(fewOf(open?.turn.map((seat) => names[seat] ?? "") ?? []));
  if (open?.paused) return t.paused;
  return lobby ? (who ? t.awaiting(who) : t.gathering) : who ? t.turnOf(who) : t.underWay;
}

/** With whom, or who asks. */
export function companyOf(game: Game) {
  const { open, names } = game;
  return open?.invited ? useHomeText.now().challenges(names[open.host ?? 0] ?? "") : playersOf(game);
}

function wayTo(game: Game, title: string, note: string): Way {
  const { open, unread } = game;
  const rival = open?.players.find(({ bot }, seat) => !bot && seat !== open.seat);
  return { href: linkTo(game), icon: "deck", rival, title, note, news: unread && useHomeText.now().message };
}

/** Straight to the one that has waited longest. Its table leads on to the next. */
export function turnWay(games: Game[]): Way[] {
  const [t, [game, another]] = [useHomeText.now(), games];
  if (!game) return [];
  const company = companyOf(game);
  return [
    another
      ? wayTo(game, t.yourTurnIn(games.length), game.invited ? company : t.first(company))
      : wayTo(game, t.yourTurn, company),
  ];
}

/** Those that wait for other people. */
export function restingWay(games: Game[]): Way[] {
  const [t, [game, another]] = [useHomeText.now(), games];
  if (!game) return [];
  if (!another) return [wayTo(game, stateOf(game), game.byTurns ? t.byTurns : playersOf(game))];
  const title = t.several(games.length);
  const opens = (close: () => void) => <GamesDialog title={title} games={games} onClose={close} />;
  return [
    { opens, icon: "deck", title, note: t.notYours, news: games.some(({ unread }) => unread) && t.message },
  ];
}

export function endedWay(game?: Game): Way[] {
  const t = useHomeText.now();
  if (!game) return [];
  const note = dotted(playersOf(game), !game.lobby && (outcomeOf(game) || t.youAreOut));
  return [{ href: linkTo(game), icon: "flag", title: game.lobby ? t.declined : t.ended, note }];
}

// It stays for the rest of the visit.
const telling = inMemory("");

/** A game by turns that has ended while its player was away. */
export function useUntold(finished: Game[]) {
  const told = telling.use();
  useEffect(() => () => telling.set(""), []);
  return finished.find(({ id }) => id === told) ?? finished.find(({ untold }) => untold);
}

/** Once it has been seen, it is not told again. */
export function useTelling(id?: string) {
  useEffect(() => {
    function told() {
      if (!id || document.hidden) return;
      telling.set(id);
      savedTables.amend(id, { untold: false });
    }
    told();
    return onReturn(told);
  }, [id]);
}
