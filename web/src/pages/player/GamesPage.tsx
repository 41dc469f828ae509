import { useState } from "preact/hooks";
import * as v from "valibot";
import { links } from "../../addresses";
import { LinkButton } from "../../components/controls/Button";
import { Choices, RequestButton } from "../../components/controls/fields";
import { Page } from "../../components/controls/Page";
import { useChange } from "../../components/controls/useChange";
import { Likeness } from "../../components/portraits/Likeness";
import { toldApart } from "../../components/score/names";
import { useScoreText } from "../../components/score/text";
import { rungCalled } from "../../components/setup/ladder";
import { useDraft } from "../../device/draft";
import { me } from "../../device/people";
import { portrait } from "../../device/portrait";
import { savedSheets, savedTables } from "../../device/savedGames";
import { capital, dateOf, listed, signed, texts } from "../../i18n";
import { isCarried, isOnlyHere } from "../../transport/belongings";
import { claimAll } from "../../transport/claims";
import { useAnswer, useQuery } from "../../transport/query";
import { api } from "../../transport/request";
import { useWaitingGames } from "../../transport/turns";
import type { Schemas } from "../../transport/types";
import { Stranger, useOwn } from "./parts";
import { usePlayerText } from "./text";

type Listed = Schemas["MyGame"];
type Known =
  "table" | "sheet" | "state" | "at" | "seat" | "place" | "total" | "rounds" | "from_device" | "players";
/** Of a game that is only on the device, the rest is not known. */
type Game = Pick<Listed, Known> & Partial<Listed>;
type Part = "games" | "sheets";
const PAGE = 20;

const useTurnText = texts({
  es: {
    yours: "Te toca",
    invited: "Te han retado",
    of: (names: string) => `Le toca a ${names}`,
    paused: "En pausa",
    byTurns: "por turnos",
    closed: "Se dio por terminada tras un mes sin jugadas, y no cuenta.",
  },
  en: {
    yours: "Your turn",
    invited: "You are challenged",
    of: (names) => `${names} to play`,
    paused: "Paused",
    byTurns: "by turns",
    closed: "It was ended after a month with no move, and does not count.",
  },
});

export default function GamesPage() {
  const t = usePlayerText();
  const [chosen, choose] = useDraft<Part | null>(
    "my games",
    null,
    v.nullable(v.picklist(["games", "sheets"])),
  );
  const { fresh: claimed } = useAnswer([], claimAll);
  const person = me.use();
  const [onScreen, onPaper] = [useAny("games"), useAny("sheets")];
  const part =
    chosen ?? (onScreen === false && onPaper && !Object.keys(savedTables.all()).length ? "sheets" : "games");
  const options: [Part, string][] = [
    ["games", t.tables],
    ["sheets", t.sheets],
  ];
  return (
    <Page title={t.games}>
      <div class="paper">
        <Choices label={t.kind} value={part} options={options} onChange={choose} />
      </div>
      {person ? <OnServer key={`${person.player} ${part} ${claimed}`} part={part} /> : <Stranger />}
      <OnDevice part={part} />
      <LinkButton icon="back" href={links.player()}>
        {t.back}
      </LinkButton>
    </Page>
  );
}

function useAny(part: Part) {
  const { answer } = useQuery<Schemas["MyGames"]>(me.use() && `/api/me/${part}?limit=1`);
  return answer && answer.games.length > 0;
}

function OnServer({ part }: { part: Part }) {
  const t = usePlayerText();
  const path = `/api/me/${part}?limit=${PAGE}`;
  const { answer, update, refresh, trouble } = useOwn<Schemas["MyGames"]>(path);
  // A game that goes up while this page is open moves from the list below to this one.
  useChange(Object.values(savedTables.use()).filter(({ sent }) => sent).length, refresh);
  const waiting = useWaitingGames().filter(() => part === "games");
  const [ended, setEnded] = useState(false);
  if (!answer) return trouble || null;
  const { games } = answer;
  const shown = [...waiting, ...games.filter((game) => !waiting.some(({ table }) => table === game.table))];
  async function older() {
    const last = games.at(-1);
    const more = await api<Schemas["MyGames"]>("GET", `${path}&after=${last?.table ?? last?.sheet}`);
    update(() => ({ games: [...games, ...more.games] }));
    setEnded(more.games.length < PAGE);
  }
  return (
    <>
      {shown.length ? <List games={shown} onServer /> : <p class="paper centered">{t.none}</p>}
      {games.length >= PAGE && !ended && (
        <RequestButton problemAbove request={older}>
          {t.older}
        </RequestButton>
      )}
    </>
  );
}

/** Those that the server does not have: not ended, not sent yet, or of a phone passed round. */
function OnDevice({ part }: { part: Part }) {
  const t = usePlayerText();
  const [tables, sheets] = [savedTables.use(), savedSheets.use()];
  const games = Object.entries(part === "games" ? tables : sheets)
    .filter(([id, saved]) => isOnlyHere(saved, id) && !isCarried(saved))
    .map(
      ([id, { names, seat = null, winner, seen, placings, totals, tokens, friends }]): Game => ({
        table: part === "games" ? id : null,
        sheet: part === "sheets" ? id : null,
        state: winner === null ? "playing" : "over",
        at: seen / 1000,
        seat,
        place: placings?.[seat ?? -1] ?? null,
        total: totals?.[seat ?? -1] ?? null,
        rounds: null,
        from_device: false,
        players: names.map((name, n) => ({
          name,
          bot: null,
          portrait:
            n === seat ? portrait.get() : tokens || friends ? null : (rungCalled(name)?.portrait ?? null),
          place: placings?.[n] ?? null,
          total: totals?.[n] ?? null,
        })),
      }),
    );
  return games.length ? (
    <>
      <h2 class="centered">{t.onDevice}</h2>
      <List games={games} />
    </>
  ) : null;
}

function List({ games, onServer }: { games: Game[]; onServer?: boolean }) {
  return (
    <ul class="plain-list stack">
      {games.map((game) => (
        <Entry
          key={game.table ?? game.sheet}
          game={game}
          elsewhere={onServer && savedTables.get(game.table ?? "")?.parted}
        />
      ))}
    </ul>
  );
}

/** Here, the address of a game that went on differently `elsewhere` opens this device's own. */
function Entry({ game, elsewhere }: { game: Game; elsewhere?: boolean }) {
  const { table, sheet, state, at, seat, place, rounds, players, from_device, dropped } = game;
  const [t, turns] = [usePlayerText(), useTurnText()];
  const { you, absent } = useScoreText();
  const names = toldApart(players.map(({ name }) => name));
  const awaited = listed(game.turn?.map((each) => names[each] ?? "") ?? []);
  const going = game.invited
    ? turns.invited
    : game.your_turn
      ? turns.yours
      : game.paused
        ? turns.paused
        : state === "playing" && awaited
          ? turns.of(awaited)
          : t.state[state];
  const isQuiet = state === "over" || dropped || (game.by_turns && !game.your_turn);
  const inOrder = [...players.entries()].sort(([, a], [, b]) => (a.place ?? 0) - (b.place ?? 0));
  return (
    <li class="paper stack tight past-game" data-won={place === 1}>
      <div>
        <h2>
          {place === 1
            ? t.won
            : place && game.total === null
              ? capital(absent)
              : place
                ? t.place(place, players.length)
                : game.void
                  ? t.void
                  : dropped
                    ? t.dropped
                    : going}
        </h2>
        <p class="soft">
          {[
            dateOf(at, "short"),
            game.by_turns && turns.byTurns,
            rounds && t.rounds(rounds),
            from_device && t.fromDevice,
          ]
            .filter(Boolean)
            .join(" · ")}
        </p>
      </div>
      <ol class="plain-list">
        {inOrder.map(([number, { name, portrait, total }]) => (
          <li key={number} data-own={number === seat}>
            {table && <Likeness name={name} portrait={portrait} seat={number} />}
            <span>{number === seat ? you : names[number]}</span>{" "}
            {total === null ? place && <span>{absent}</span> : rounds !== 0 && <span>{signed(total)}</span>}
          </li>
        ))}
      </ol>
      {game.void && game.by_turns && <p class="soft">{turns.closed}</p>}
      {elsewhere && <p class="soft">{t.wentOnElsewhere}</p>}
      {!elsewhere && (
        <div class="row fill">
          <LinkButton
            look={isQuiet ? undefined : "primary"}
            href={table ? links.table(table) : links.sheet(sheet ?? "")}
          >
            {isQuiet || game.invited ? t.open : t.carryOn}
          </LinkButton>
          {table && state === "over" && <LinkButton href={links.review(table)}>{t.review}</LinkButton>}
        </div>
      )}
    </li>
  );
}
