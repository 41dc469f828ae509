import { useState } from "preact/hooks";
import * as v from "valibot";
import { links } from "../../addresses";
import { Button } from "../../components/controls/Button";
import { Icon } from "../../components/controls/Icon";
import { useAnnounced } from "../../components/ear/announce";
import { OfferNotices } from "../../components/notices/later";
import { useTurnsSetupText } from "../../components/setup/TurnsFields";
import { storedList } from "../../device/collections";
import { dated, listed } from "../../i18n";
import type { Schemas } from "../../transport/types";
import { MemberFace } from "./MemberFace";
import { type InClub, namesOf } from "./members";
import { TurnsDialog } from "./TurnsDialog";
import { useClubTurnsText } from "./turnsText";

type Game = Schemas["GameByTurns"];

const [OWN_SHOWN, FREE_SHOWN] = [4, 2];
const NAMED = 3;

/** Each is a player and a table: the people of a shared phone are each told. */
const heard = storedList("calledOff", v.string(), 50);

const isOwn = ({ seat }: Game) => seat !== null;

/** The peña's games by turns, in the server's order. With none it is one button. */
export function ByTurns(club: InClub) {
  const t = useClubTurnsText();
  const { byTurns } = useTurnsSetupText();
  const [asking, ask] = useState(false);
  const { by_turns: games, called_off: calledOff, player } = club.view;
  const known = heard.use();
  const news = calledOff.filter(({ table }) => !known.includes(`${player} ${table}`));
  const own = games.filter(isOwn);
  const free = games.filter((game) => !isOwn(game) && game.free_seats > 0);
  const shown = [...own.slice(0, OWN_SHOWN), ...free.slice(0, FREE_SHOWN)];
  const rest = games.filter((game) => !shown.includes(game));
  const waiting = (among: Game[]) => among.filter((game) => game.your_turn).length;
  useAnnounced(waiting(own) > 0 && t.nowYours(waiting(own)));

  const start = (
    <Button icon="people" onClick={() => ask(true)}>
      {own.length ? t.another : t.play}
    </Button>
  );
  return (
    <>
      {games.length || news.length ? (
        <section class="paper stack tight club-turns">
          <h2>{byTurns}</h2>
          {news.map((each) => (
            <CalledOff
              key={each.table}
              {...each}
              onHeard={() => heard.set([`${player} ${each.table}`, ...heard.get()])}
            />
          ))}
          {shown.length > 0 && <Games games={shown} />}
          {rest.length > 0 && (
            <Folded games={rest}>
              {shown.length ? t.rest(rest.length, waiting(rest)) : t.onlyRest(rest.length)}
            </Folded>
          )}
          {start}
          {own.length > 0 && <OfferNotices about="club" />}
        </section>
      ) : (
        start
      )}
      {asking && <TurnsDialog {...club} onClose={() => ask(false)} />}
    </>
  );
}

function CalledOff({ name, declined, onHeard }: Schemas["CalledOff"] & { onHeard(): void }) {
  const t = useClubTurnsText();
  const words = (declined ? t.declined : t.withdrew)(name);
  useAnnounced(words);
  return (
    <div class="note club-called-off">
      <p>{words}</p>
      <Button look="quiet" icon="close" aria-label={t.understood} onClick={onHeard} />
    </div>
  );
}

/** Dozens of faces are drawn only for whoever looks. */
function Folded({ games, children }: { games: Game[]; children: string }) {
  const [open, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{children}</summary>
      {open && <Games games={games} />}
    </details>
  );
}

function Games({ games }: { games: Game[] }) {
  return (
    <ul class="plain-list club-list">
      {games.map((game) => (
        <Row key={game.table} game={game} />
      ))}
    </ul>
  );
}

function Row({ game }: { game: Game }) {
  const t = useClubTurnsText();
  const { table, state, players, seat, turn, your_turn: yours, free_seats: free, paused, due_at: due } = game;
  const lobby = state === "lobby";
  const others = players.filter((_, each) => each !== seat);
  const awaited = players.filter((_, each) => turn.includes(each));
  const face = (lobby || yours ? undefined : awaited[0]) ?? others[0] ?? players[0];
  const named = (people: Game["players"]) =>
    people.length > NAMED ? [...namesOf(people.slice(0, 2)), t.others(people.length - 2)] : namesOf(people);

  function standing() {
    if (yours) return due === null ? t.since(dated(game.waiting_since)) : t.due(dated(due));
    if (!lobby) return awaited.length > 0 && t.turnOf(named(awaited));
    return awaited.length ? t.unanswered(named(awaited)) : free ? t.lacking(free) : t.notStarted;
  }
  const title = isOwn(game) ? (others.length ? t.with(named(others)) : t.yourTable) : listed(named(players));
  const call = yours
    ? lobby
      ? t.answer(others.length)
      : t.yourTurn
    : !isOwn(game) && free > 0 && t.freeSeat;
  return (
    <li>
      <a href={isOwn(game) || free ? links.table(table) : links.watch(table)}>
        {face && <MemberFace member={face} />}
        <span class="club-turn">
          <b>{title}</b>{" "}
          <small>
            {call && (
              <b class="club-call" data-yours={yours}>
                {call}
              </b>
            )}{" "}
            {[paused && t.paused, standing()].filter(Boolean).join(" · ")}
          </small>
        </span>
        <Icon name="forward" />
      </a>
    </li>
  );
}
