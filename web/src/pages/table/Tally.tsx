import { nameUnlessOwn } from "../../components/table/position";
import { useTableText } from "../../components/table/text";
import { amount, texts } from "../../i18n";
import type { TableView } from "../../transport/types";

const useText = texts({
  es: { after: (games: number) => `Victorias tras ${amount(games, "partida", "partidas")}:` },
  en: { after: (games) => `Wins after ${amount(games, "game", "games")}:` },
});

/** The evening so far, at a table that is a rematch. */
export function Tally({ view }: { view: TableView }) {
  const [t, { you }] = [useText(), useTableText()];
  const best = [...view.players.entries()]
    .filter(([, { wins }]) => wins)
    .sort(([, a], [, b]) => b.wins - a.wins);
  if (!view.games_before || !best.length) return null;
  return (
    <p class="tally note">
      <b>{t.after(view.games_before + Number(view.phase === "over"))}</b>{" "}
      {best.map(([seat, { wins }]) => `${nameUnlessOwn(view, seat) ?? you}\u00a0(${wins})`).join(" · ")}
    </p>
  );
}
