import { useState } from "preact/hooks";
import { Button } from "../../components/controls/Button";
import { Confirm, Dialog } from "../../components/controls/Dialog";
import { Icon } from "../../components/controls/Icon";
import { savedSheets, savedTables } from "../../device/savedGames";
import { capital, dated } from "../../i18n";
import { isCarried, isOnlyHere } from "../../transport/belongings";
import { discardUnsent, useUnsentRooms } from "../../transport/unsentRooms";
import { forgetGame } from "./forgetGame";
import { dotted, type Game, linkTo, playersOf } from "./games";
import { useMoreText } from "./moreText";
import { companyOf, outcomeOf, stateOf } from "./standing";
import { useHomeText } from "./text";
import { useTurnText } from "./turnText";

interface Props {
  title: string;
  games: Game[];
}

export function GameList({ title, games, open }: Props & { open?: boolean }) {
  const { message } = useTurnText();
  return games.length ? (
    <details class="fold games" open={open}>
      <summary>
        {dotted(`${title} (${games.length})`, !open && games.some(({ unread }) => unread) && message)}
      </summary>
      <Lines games={games} />
    </details>
  ) : null;
}

export function GamesDialog({ title, games, onClose }: Props & { onClose(): void }) {
  return (
    <Dialog title={title} onClose={onClose}>
      <nav class="more games">
        <Lines games={games} />
      </nav>
    </Dialog>
  );
}

function Lines({ games }: Pick<Props, "games">) {
  return (
    <ul class="plain-list">
      {games.map((game) => (
        <Line key={game.id} game={game} />
      ))}
    </ul>
  );
}

function Line({ game }: { game: Game }) {
  const [t, home, { message }] = [useMoreText(), useHomeText(), useTurnText()];
  const { sheet, seen, open, unread } = game;
  const since = open?.waiting_since ? t.since(dated(open.waiting_since)) : "";
  const note = !open
    ? dotted(sheet && home.sheet, dated(seen / 1000), outcomeOf(game))
    : open.your_turn
      ? capital(open.due_at ? t.due(dated(open.due_at)) : since)
      : dotted(stateOf(game), !open.paused && since);
  return (
    <li>
      <a href={linkTo(game)}>
        <Icon name={sheet ? "sheet" : unread ? "speech" : "deck"} />
        <b>{capital(companyOf(game))}</b> <span>{dotted(note, unread && message)}</span>
      </a>
      {/* One by turns is left at its table, where the others are told. */}
      {!open?.by_turns && <Forget game={game} />}
    </li>
  );
}

/** It asks first, unless the game is over and the server has all of it. */
function Forget({ game }: { game: Game }) {
  const t = useMoreText();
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
        aria-label={t.forget(playersOf(game))}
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
