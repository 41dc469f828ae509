import { links } from "../../addresses";
import { useChatMarks } from "../../device/chatMarks";
import { type Saved, savedSheets, savedTables } from "../../device/savedGames";
import { listed } from "../../i18n";
import { isAnothers } from "../../transport/belongings";
import { type MyGame, useOpenGames, useWaitingGames } from "../../transport/turns";
import { fewOf, useHomeText } from "./text";

export interface Game extends Saved {
  id: string;
  sheet: boolean;
  /** What the server says of it now. */
  open?: MyGame;
  /** A message waits there. */
  unread?: boolean;
}

/**
 * This browser's tables and sheets, each in one list. Those that are `waiting` for the player come by the
 * longest wait, and the rest by the last look. The `resting` are by turns, and wait for somebody else.
 */
export function useGames() {
  const [current, awaited, markOf] = [useOpenGames(), useWaitingGames(), useChatMarks()];
  const tables = Object.entries(savedTables.use()).map(([id, saved]): Game => {
    const [open, { read = 0, muted }] = [current.find(({ table }) => table === id), markOf(id)];
    return { ...saved, id, sheet: false, open, unread: !muted && (open?.messages ?? 0) > read };
  });
  const sheets = Object.entries(savedSheets.use()).map(([id, saved]) => ({ ...saved, id, sheet: true }));
  // A game that has gone up may have been opened there too.
  const twins = new Set(tables.map(({ id, sent }) => sent !== id && sent));
  const games: Game[] = [...tables, ...sheets]
    .filter((game) => !twins.has(game.id) && !isAnothers(game))
    .sort((a, b) => b.seen - a.seen);
  const going = games.filter(({ over }) => !over);
  const waiting = awaited.flatMap((each) => going.filter(({ open }) => open === each));
  const resting = going.filter(({ open }) => open?.by_turns && !open.your_turn);
  const unfinished = going.filter((game) => !waiting.includes(game) && !resting.includes(game));
  return { waiting, resting, unfinished, finished: games.filter(({ over }) => over) };
}
export type Games = ReturnType<typeof useGames>;

export const linkTo = ({ sheet, id }: Game) => (sheet ? links.sheet : links.table)(id);

export const dotted = (...parts: unknown[]) => parts.filter(Boolean).join(" · ");

export function playersOf({ names, seat }: Game) {
  const t = useHomeText.now();
  const others = names.filter((_, index) => index !== seat);
  if (!others.length) return t.game;
  const some = fewOf(others);
  return others.length < names.length ? t.with(listed(some)) : listed(some);
}
