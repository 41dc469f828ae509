import { useState } from "preact/hooks";
import { links } from "../../addresses";
import { Button } from "../../components/controls/Button";
import { Confirm } from "../../components/controls/Dialog";
import { Icon } from "../../components/controls/Icon";
import { savedSheets, savedTables } from "../../device/savedGames";
import { language } from "../../device/settings";
import { listed } from "../../i18n";
import { useHomeText } from "./text";

function useGames(over: boolean) {
  const tables = Object.entries(savedTables.use()).map(([id, saved]) => ({ ...saved, id, sheet: false }));
  const sheets = Object.entries(savedSheets.use()).map(([id, saved]) => ({ ...saved, id, sheet: true }));
  return [...tables, ...sheets].filter((game) => game.over === over).sort((a, b) => b.seen - a.seen);
}
type Game = ReturnType<typeof useGames>[number];

export function UnfinishedGames() {
  const t = useHomeText();
  const games = useGames(false);
  return games.length ? (
    <section class="paper games">
      <h2>{t.unfinished}</h2>
      <List games={games} />
    </section>
  ) : null;
}

export function FinishedGames() {
  const t = useHomeText();
  const games = useGames(true);
  return games.length ? (
    <details class="paper fold games" open={games.length <= 3}>
      <summary>{t.finished(games.length)}</summary>
      <List games={games} />
    </details>
  ) : null;
}

function List({ games }: { games: Game[] }) {
  const t = useHomeText();
  const [doubtful, doubt] = useState<Game | null>(null);
  const when = new Intl.DateTimeFormat(language.use(), {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  const forget = ({ sheet, id }: Game) => (sheet ? savedSheets : savedTables).forget(id);
  return (
    <>
      <ul class="plain-list">
        {games.map((game) => (
          <li key={game.id}>
            <a href={(game.sheet ? links.sheet : links.table)(game.id)}>
              <Icon name={game.sheet ? "sheet" : "deck"} />
              <b>{listed(game.names) || t.game}</b>{" "}
              <span class="soft">
                {[game.sheet && t.sheet, when.format(game.seen), game.winner && t.won(game.winner)]
                  .filter(Boolean)
                  .join(" · ")}
              </span>
            </a>
            <Button
              look="quiet"
              icon="close"
              aria-label={t.forget(listed(game.names))}
              onClick={() => (game.over ? forget(game) : doubt(game))}
            />
          </li>
        ))}
      </ul>
      {doubtful && (
        <Confirm
          title={t.forgetTitle}
          action={t.forgetAction}
          onConfirm={() => forget(doubtful)}
          onClose={() => doubt(null)}
        >
          {t.forgetNote}
        </Confirm>
      )}
    </>
  );
}
