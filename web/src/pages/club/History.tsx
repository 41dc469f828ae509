import { useState } from "preact/hooks";
import { links } from "../../addresses";
import { RequestButton } from "../../components/controls/fields";
import { Icon } from "../../components/controls/Icon";
import { dated, day, listed, signed } from "../../i18n";
import { clubPath } from "../../transport/clubs";
import { useQuery } from "../../transport/query";
import type { ClubView, Schemas } from "../../transport/types";
import { type InClub, namesOf } from "./members";
import { useClubText } from "./text";

type Game = Schemas["PastGame"];

const [AT_FIRST, STEP] = [3, 15];
const idOf = ({ table, sheet }: Game) => table ?? sheet ?? "";

export function PastGames({ view, call }: InClub) {
  const t = useClubText();
  const [{ earlier, wanted }, setMore] = useState({ earlier: [] as Game[], wanted: AT_FIRST });
  const byId = new Map([...earlier, ...view.games].map((game) => [idOf(game), game]));
  const games = [...byId.values()].sort((a, b) => b.at - a.at);
  const last = games.at(-1);
  if (!last) return null;

  const showMore = async () => {
    const page = await call<Schemas["PastGames"]>("GET", `/games?after=${idOf(last)}`);
    setMore({ earlier: [...games, ...page.games], wanted: wanted + STEP });
  };
  return (
    <section class="paper stack tight">
      <h2>{t.games}</h2>
      <ul class="plain-list club-list">
        {games.slice(0, wanted).map((game) => {
          const order = [...game.players].sort((a, b) => a.place - b.place);
          const notes = [
            dated(game.at),
            game.won_by === "chinchon" && t.byChinchon,
            game.sheet && t.realCards,
          ];
          return (
            <li key={idOf(game)}>
              <a href={game.table ? links.watch(game.table) : links.sheet(idOf(game))}>
                <span>
                  <b>{t.won(order[0]?.name ?? "")}</b> <small>{notes.filter(Boolean).join(" · ")}</small>{" "}
                  <small>
                    {order
                      .map(({ name, total }) => (game.rounds ? `${name} (${signed(total)})` : name))
                      .join(", ")}
                  </small>
                </span>
                <Icon name="forward" />
              </a>
            </li>
          );
        })}
      </ul>
      {games.length > wanted && (
        <RequestButton problemAbove request={showMore}>
          {t.moreGames}
        </RequestButton>
      )}
    </section>
  );
}

export function Champions({ view }: { view: ClubView }) {
  const t = useClubText();
  const path = view.season > 1 ? `${clubPath(view.id)}/seasons?now=${view.season}` : null;
  const { answer } = useQuery<Schemas["PastSeasons"]>(path);
  if (!answer) return null;
  return (
    <section class="paper stack tight">
      <h2>{t.champions}</h2>
      <ul class="plain-list club-list">
        {answer.seasons.map(({ season, ended_at, champions }) => {
          const [{ wins = null, played = null } = {}] = champions;
          const notes = [t.season(season), day(ended_at), wins && played && t.record(wins, played)];
          return (
            <li key={season}>
              <b>{champions.length ? `🏆 ${listed(namesOf(champions))}` : t.nobodyWon}</b>{" "}
              <small>{notes.filter(Boolean).join(" · ")}</small>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
