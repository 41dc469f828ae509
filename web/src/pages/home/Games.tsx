import { useState } from "preact/hooks";
import { links } from "../../addresses";
import { Button } from "../../components/controls/Button";
import { Confirm } from "../../components/controls/Dialog";
import { Icon } from "../../components/controls/Icon";
import { borrowed } from "../../device/borrowed";
import { savedSheets, savedTables } from "../../device/savedGames";
import { language } from "../../device/settings";
import { capital, listed } from "../../i18n";
import { isAnothers, isCarried, isOnlyHere } from "../../transport/belongings";
import { forgetGame } from "../../transport/myGames";
import { discardUnsent, useUnsentRooms } from "../../transport/unsentRooms";
import { Step } from "./Step";
import { fewOf, useHomeText } from "./text";

/** This browser's tables and sheets, the one last looked at first. */
export function useGames() {
  const tables = Object.entries(savedTables.use()).map(([id, saved]) => ({ ...saved, id, sheet: false }));
  const sheets = Object.entries(savedSheets.use()).map(([id, saved]) => ({ ...saved, id, sheet: true }));
  // A game that has gone up may have been opened there too.
  const twins = new Set(tables.map(({ id, sent }) => sent !== id && sent));
  const games = [...tables, ...sheets]
    .filter((game) => !twins.has(game.id) && !isAnothers(game))
    .sort((a, b) => b.seen - a.seen);
  return { unfinished: games.filter(({ over }) => !over), finished: games.filter(({ over }) => over) };
}
type Game = ReturnType<typeof useGames>["finished"][number];

const linkTo = ({ sheet, id }: Game) => (sheet ? links.sheet : links.table)(id);

function usePlayers({ names, seat }: Game) {
  const t = useHomeText();
  const others = names.filter((_, index) => index !== seat);
  if (!others.length) return t.game;
  const some = fewOf(others);
  return others.length < names.length ? t.with(listed(some)) : listed(some);
}

export function CarryOn({ game }: { game: Game }) {
  const t = useHomeText();
  const players = usePlayers(game);
  const note = game.sheet ? `${t.sheet} · ${players}` : players;
  return (
    <div class="carry-on">
      <Step first href={linkTo(game)} icon={game.sheet ? "sheet" : "deck"} title={t.carryOn} note={note} />
      <Forget game={game} />
    </div>
  );
}

/** The games in play of people who have borrowed this phone. Their table asks who is holding it. */
export function BorrowedGames() {
  const t = useHomeText();
  return Object.entries(borrowed.use()).map(
    ([table, { name, over }]) =>
      name &&
      !over && (
        <Step key={table} href={links.table(table)} icon="deck" title={t.gameOf(name)} note={t.borrowed} />
      ),
  );
}

export function GameList({ title, games }: { title: string; games: Game[] }) {
  return games.length ? (
    <details class="fold games">
      <summary>
        {title} ({games.length})
      </summary>
      <ul class="plain-list">
        {games.map((game) => (
          <Line key={game.id} game={game} />
        ))}
      </ul>
    </details>
  ) : null;
}

function Line({ game }: { game: Game }) {
  const t = useHomeText();
  const { sheet, seen, winner, names, seat } = game;
  const when = new Intl.DateTimeFormat(language.use(), {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  const outcome = game.void ? t.void : winner && (winner === names[seat ?? -1] ? t.youWon : t.won(winner));
  return (
    <li>
      <a href={linkTo(game)}>
        <Icon name={sheet ? "sheet" : "deck"} />
        <b>{capital(usePlayers(game))}</b>{" "}
        <span>{[sheet && t.sheet, when.format(seen), outcome].filter(Boolean).join(" · ")}</span>
      </a>
      <Forget game={game} />
    </li>
  );
}

/** It asks first, unless the game is over and the server has all of it. */
function Forget({ game }: { game: Game }) {
  const t = useHomeText();
  const [asking, ask] = useState(false);
  const unsent = useUnsentRooms().find(({ id }) => id === game.id);
  // Its changes need its token, and later games may hang on them.
  if (unsent?.changes) return null;
  const loses = isOnlyHere(game, game.id);
  async function forget() {
    if (unsent) await discardUnsent(game.id);
    forgetGame(game.sheet ? savedSheets : savedTables, game.id);
  }
  const [title, note, action] = loses
    ? [t.eraseTitle, isCarried(game) ? t.eraseChangesNote : t.eraseNote, t.eraseAction]
    : [t.forgetTitle, t.forgetNote, t.forgetAction];
  return (
    <>
      <Button
        look="quiet"
        icon="close"
        aria-label={t.forget(usePlayers(game))}
        onClick={() => (game.over && !loses ? forget() : ask(true))}
      />
      {asking && (
        <Confirm title={title} action={action} onConfirm={forget} onClose={() => ask(false)}>
          {note}
        </Confirm>
      )}
    </>
  );
}
