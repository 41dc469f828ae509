/** The player's games in progress, and those of them that wait for the player. One poll serves every page. */
import { useEffect, useLayoutEffect } from "preact/hooks";
import { me } from "../device/people";
import { dismissed } from "../device/savedGames";
import { HAS_SERVER } from "../device/site";
import { inMemory } from "../device/store";
import { useAnswer } from "./query";
import { api } from "./request";
import type { Schemas, TableView } from "./types";

export type MyGame = Schemas["MyGame"];

const SOON_MS = 30_000;
const SELDOM_MS = 120_000;
const NONE: MyGame[] = [];

/** Undefined until the server has been asked, and null while it cannot be reached. */
export const openGames = inMemory<MyGame[] | null | undefined>(undefined);
/** The table that this tab is at. Its socket knows better than any poll. */
const openTable = inMemory<{ table: string; yours: boolean } | null>(null);
let ask = () => {};

export const refreshTurns = () => ask();

/** Those that wait for the player come first. Live ones with bots alone, or long still, are left out. */
export const useOpenGames = () => openGames.use() ?? NONE;

/** What is put aside when a live game is taken off the list: this wait, and not the next. */
export const waitOf = ({ table, waiting_since }: MyGame) => `${table} ${waiting_since}`;

export const hasCompany = ({ players }: MyGame) => players.filter(({ bot }) => !bot).length > 1;

/** Bots do not mind waiting, so a game with them alone is not among these. */
export function useWaitingGames() {
  const aside = dismissed.use();
  return useOpenGames().filter((game) => game.your_turn && hasCompany(game) && !aside.includes(waitOf(game)));
}

/** For the page of a table. */
export function useOpenTable({ table, your_turn: yours }: TableView) {
  useLayoutEffect(() => openTable.set({ table, yours }), [table, yours]);
  useLayoutEffect(
    () => () => {
      openTable.set(null);
      refreshTurns();
    },
    [table],
  );
}

function showBadge(count: number) {
  // It is refused where the app is not installed.
  (count ? navigator.setAppBadge?.(count) : navigator.clearAppBadge?.())?.catch(() => null);
}

/** For the app, once. It keeps the list and the badge, and gives what the tab's title is to say. */
export function useTurnsWatched() {
  const person = HAS_SERVER && me.use()?.player;
  const here = openTable.use();
  const { answer, error, refresh, update } = useAnswer(
    person ? [] : null,
    async () => (await api<Schemas["MyGames"]>("GET", "/api/me/games?current=true")).games,
    (games) =>
      games.some(({ table }) => table !== openTable.get()?.table) && !document.hidden ? SOON_MS : SELDOM_MS,
    { unseen: true },
  );
  ask = refresh;
  const games = person ? (error ? null : answer) : NONE;
  useLayoutEffect(() => {
    const isBehind = ({ table, your_turn }: MyGame) => table === here?.table && your_turn !== here.yours;
    if (games?.some(isBehind))
      update(() =>
        games.map((game) => (isBehind(game) ? { ...game, your_turn: !game.your_turn, turn: [] } : game)),
      );
    else openGames.set(games);
  }, [games, here]);

  useEffect(() => {
    const hear = ({ data }: MessageEvent) => data?.type === "notice" && refreshTurns();
    navigator.serviceWorker?.addEventListener("message", hear);
    return () => navigator.serviceWorker?.removeEventListener("message", hear);
  }, []);

  const [known, waiting] = [openGames.use(), useWaitingGames()];
  // With no answer the badge stays as a notice or an earlier visit left it, unless that was for someone else.
  useEffect(() => void (known && showBadge(waiting.length)), [known, waiting.length]);
  useEffect(() => () => void (person && showBadge(0)), [person]);
  const elsewhere = waiting.filter(({ table }) => table !== here?.table).length;
  return { count: elsewhere + Number(!!here?.yours), here: !!here?.yours };
}
