import { useState } from "preact/hooks";
import { links } from "../../addresses";
import { Button } from "../../components/controls/Button";
import { Problem } from "../../components/controls/fields";
import { Icon } from "../../components/controls/Icon";
import { unnumbered } from "../../components/score/names";
import { useScoreText } from "../../components/score/text";
import { alike, dated, day, listed, signed } from "../../i18n";
import { clubPath } from "../../transport/clubs";
import { useAnswer, useQuery } from "../../transport/query";
import type { ClubView, Schemas } from "../../transport/types";
import { type InClub, memberOf, namesOf, runsIt } from "./members";
import { useNamingText } from "./namingText";
import { useClubText } from "./text";
import { WhoPlayed } from "./WhoPlayed";

type Game = Schemas["PastGame"];

const [AT_FIRST, STEP] = [3, 15];
const idOf = ({ table, sheet }: Game) => table ?? sheet ?? "";

/** At least one more than are `wanted`, if there are so many. They are read again when a name is corrected. */
function useGames({ view, call }: InClub, wanted: number) {
  async function older() {
    const found = [...view.games];
    for (let last = found.at(-1); last && found.length <= wanted; ) {
      const { games } = await call<Schemas["PastGames"]>("GET", `/games?after=${idOf(last)}`);
      found.push(...games);
      last = games.at(-1);
    }
    return found;
  }
  const question = wanted > AT_FIRST ? [view.id, view.version, view.games.map(idOf), wanted] : null;
  const { answer = [], error } = useAnswer(question, older);
  const byId = new Map([...answer, ...view.games].map((game) => [idOf(game), game]));
  return { games: [...byId.values()].sort((a, b) => b.at - a.at), error };
}

/** A name as the season's table has it now. If the member goes by another, that is who it `countsFor`. */
function credited(view: ClubView, player: Schemas["Placed"]) {
  const now = memberOf(view, player.member ?? "")?.name ?? player.name;
  const same = alike(unnumbered(now), unnumbered(player.name));
  return { ...player, name: same ? now : player.name, countsFor: !same && now };
}

export function PastGames(club: InClub) {
  const t = useClubText();
  const naming = useNamingText();
  const { absent } = useScoreText();
  const [wanted, want] = useState(AT_FIRST);
  const [chosen, choose] = useState<string | null>(null);
  const { games, error } = useGames(club, wanted);
  const mending = games.find((game) => idOf(game) === chosen);
  if (!games.length) return null;

  const noted = (name: string, ...notes: (string | false)[]) =>
    notes.some(Boolean) ? `${name} (${notes.filter(Boolean).join(", ")})` : name;
  return (
    <section class="paper stack tight">
      <h2>{t.games}</h2>
      <ul class="plain-list club-list club-games">
        {games.slice(0, wanted).map((game) => {
          const order = game.players
            .map((player) => credited(club.view, player))
            .sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
          const won = order[0]?.place === 1 ? t.won(order[0].name) : game.void ? t.void : t.noWinner;
          const notes = [
            dated(game.at),
            game.won_by === "chinchon" && t.byChinchon,
            game.sheet && t.realCards,
            game.by_turns && t.byTurns,
            game.void && t.notCounted,
          ];
          return (
            <li key={idOf(game)}>
              <a href={game.table ? links.watch(game.table) : links.sheet(idOf(game))}>
                <span>
                  <b>{won}</b> <small>{notes.filter(Boolean).join(" · ")}</small>{" "}
                  <small>
                    {order
                      .map(({ name, guest, countsFor, total }) =>
                        noted(
                          name,
                          guest && naming.guest,
                          countsFor,
                          total === null ? !game.void && absent : game.rounds > 0 && signed(total),
                        ),
                      )
                      .join(", ")}
                  </small>
                </span>
                <Icon name="forward" />
              </a>
              {runsIt(club.view) && !game.void && (
                <Button
                  look="quiet"
                  aria-label={naming.mend(`${won}, ${dated(game.at)}`)}
                  onClick={() => choose(idOf(game))}
                >
                  {naming.correct}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      <Problem>{error?.message}</Problem>
      {games.length > wanted && <Button onClick={() => want(wanted + STEP)}>{t.moreGames}</Button>}
      {mending && (
        <WhoPlayed {...club} id={idOf(mending)} players={mending.players} onClose={() => choose(null)} />
      )}
    </section>
  );
}

export function Champions({ view }: { view: ClubView }) {
  const t = useClubText();
  const path = view.season > 1 ? `${clubPath(view.id)}/seasons?at=${view.version}` : null;
  const { answer } = useQuery<Schemas["PastSeasons"]>(path);
  if (!answer) return null;
  return (
    <section class="paper stack tight">
      <h2>{t.champions}</h2>
      <ul class="plain-list club-list">
        {answer.seasons.map(({ season, ended_at, champions, reopened }) => {
          const [{ wins = null, played = null } = {}] = champions;
          const notes = [t.season(season), day(ended_at), wins && played && t.record(wins, played)];
          return (
            <li key={season}>
              <b>
                {champions.length
                  ? `🏆 ${listed(namesOf(champions))}`
                  : reopened.length
                    ? t.undecided
                    : t.nobodyWon}
              </b>{" "}
              <small>{notes.filter(Boolean).join(" · ")}</small>
              {reopened.map((sheet) => (
                <a key={sheet} class="club-reopened" href={links.sheet(sheet)}>
                  <small>{t.reopened}</small>
                  <Icon name="forward" />
                </a>
              ))}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
