/**
 * The first page's ways to the games that wait for someone, and to one that has ended meanwhile.
 * A first visit has none, and does not fetch this.
 */
import { useEffect } from "preact/hooks";
import { later } from "../../components/controls/later";
import { useAnnounced } from "../../components/ear/announce";
import { savedTables } from "../../device/savedGames";
import { useFreshGames } from "../../transport/freshGames";
import { onReturn } from "../../transport/repeat";
import { dotted, type Game, type Games, linkTo, playersOf } from "./games";
import type { Way } from "./Step";
import { companyOf, outcomeOf, stateOf } from "./standing";
import { useHomeText } from "./text";
import { useTurnText } from "./turnText";

const GamesDialog = later(async () => (await import("./GameList")).GamesDialog);

/** The game whose end has been told on this visit to the page. It stays until the page is left. */
let told: string | undefined;

const untoldIn = ({ finished }: Games) =>
  finished.find(({ id }) => id === told) ?? finished.find(({ untold }) => untold);

/** Each has one way at most. `left` are live games in which others are to play. */
export function waysTo(games: Games, left: Game[]) {
  const turn = turnWay(games.waiting);
  return {
    turn,
    ended: endedWay(untoldIn(games)),
    rest: turn.length ? [] : restingWay([...games.resting, ...left]),
  };
}

/** Keeps the games fresh, announces a turn or an end, and notes that an end has been in sight. */
export function Telling({ games, inSight }: { games: Games; inSight: Way[] }) {
  useFreshGames();
  const game = untoldIn(games);
  const id = game && inSight.some(({ href }) => href === linkTo(game)) ? game.id : undefined;
  const [news] = [...turnWay(games.waiting), ...endedWay(game)];
  useAnnounced(news && `${news.title}: ${news.note}.`);
  useEffect(() => {
    function note() {
      if (!id || document.hidden) return;
      told = id;
      savedTables.amend(id, { untold: false });
    }
    note();
    return onReturn(note);
  }, [id]);
  useEffect(
    () => () => {
      told = undefined;
    },
    [],
  );
  return null;
}

function wayTo(game: Game, title: string, note: string): Way {
  const { open, unread } = game;
  const rival = open?.players.find(({ bot }, seat) => !bot && seat !== open.seat);
  return { href: linkTo(game), icon: "deck", rival, title, note, news: unread && useTurnText.now().message };
}

/** Straight to the one that has waited longest. Its table leads on to the next. */
function turnWay(games: Game[]): Way[] {
  const [t, [game, another]] = [useTurnText.now(), games];
  if (!game) return [];
  const company = companyOf(game);
  if (!another)
    return [wayTo(game, t.yourTurn, game.byTurns ? company : `${useHomeText.now().carryOn} ${company}`)];
  const way = wayTo(game, t.yourTurnIn(games.length), game.invited ? company : t.first(company));
  const written = games.find(({ unread }) => unread);
  return [written && written !== game ? { ...way, news: t.messageIn(playersOf(written)) } : way];
}

/** Those that wait for other people. */
function restingWay(games: Game[]): Way[] {
  const [t, [game, another]] = [useTurnText.now(), games];
  if (!game) return [];
  if (!another) return [wayTo(game, stateOf(game), game.byTurns ? t.byTurns : playersOf(game))];
  const title = t.several(games.length);
  const opens = (close: () => void) => <GamesDialog title={title} games={games} onClose={close} />;
  return [
    { opens, icon: "deck", title, note: t.notYours, news: games.some(({ unread }) => unread) && t.message },
  ];
}

/** Whose turn it is in a game that nobody is kept waiting by, or that only this browser knows. */
export function gently({ open, turn, seat, names, solo, tokens }: Game) {
  const t = useTurnText.now();
  if (open) return open.your_turn && t.noHurry;
  if (turn === undefined) return null;
  return tokens ? t.turnOf(names[turn] ?? "") : turn === seat && (solo ? t.noHurry : t.yourTurn);
}

function endedWay(game?: Game): Way[] {
  const t = useTurnText.now();
  if (!game) return [];
  const note = dotted(playersOf(game), !game.lobby && (outcomeOf(game) || t.youAreOut));
  return [{ href: linkTo(game), icon: "flag", title: game.lobby ? t.declined : t.ended, note }];
}
