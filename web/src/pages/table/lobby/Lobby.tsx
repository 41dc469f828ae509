import { useEffect, useState } from "preact/hooks";
import { links } from "../../../addresses";
import { Button } from "../../../components/controls/Button";
import { Form, Problem, useRequest } from "../../../components/controls/fields";
import { Page } from "../../../components/controls/Page";
import { useLasted } from "../../../components/controls/useLasted";
import { OfferNotices } from "../../../components/notices/later";
import { WhoHolds } from "../../../components/people/WhoHolds";
import { NameField, PortraitField } from "../../../components/setup/fields";
import { borrowed } from "../../../device/borrowed";
import { useDraft } from "../../../device/draft";
import { me, type Person } from "../../../device/people";
import { portrait } from "../../../device/portrait";
import { savedTables } from "../../../device/savedGames";
import { playerName } from "../../../device/settings";
import { contributionFor } from "../../../fairness/witness";
import { alike } from "../../../i18n";
import { myClubs, useOwnClub } from "../../../transport/clubs";
import { handTo } from "../../../transport/holding";
import { ensurePlayer, goBy } from "../../../transport/players";
import { type AtTable, contribute } from "../../../transport/tables";
import { useOpenTable } from "../../../transport/turns";
import type { Ticket } from "../../../transport/types";
import { NotMe } from "../Borrower";
import { LobbyTrouble } from "../strangers";
import { Visitors } from "../Visitors";
import { CalledOff, Invitation, StartEarly, StartsByItself } from "./ByTurns";
import { Invite, InviteMore } from "./Invite";
import { LobbyChat } from "./LobbyChat";
import { Options } from "./Options";
import { Players } from "./Players";
import { useLobbyText } from "./text";

interface Props extends AtTable {
  /** Came by a spectator's link. */
  watching: boolean;
}

const MOST_SEATS = 8;
/** Whoever has waited this long for a live game to start may like to be told when it does. */
const QUIET_MS = 90_000;

export function Lobby({ view, call, watching }: Props) {
  const t = useLobbyText();
  const starting = useRequest();
  const seated = view.seat !== null;
  const hosting = view.seat === view.host;
  const host = view.players[view.host]?.name;
  const full = view.players.length >= view.seats;
  // A rematch begins full, and makes room for whoever was watching.
  const shut = full && !(view.games_before && view.seats < MOST_SEATS);
  const club = useOwnClub(view.club);
  // The group may be kept as a peña from the last game's podium, while this person is already here.
  const [clubsBefore] = useState(myClubs.get);
  const joined = seated && view.games_before > 0 && !clubsBefore.some(({ id }) => id === view.club) && club;
  const alone = view.players.length < 2;
  const starts = hosting && !alone && !view.by_turns;
  // A peña's link leads to tonight's table.
  const path = club && !view.by_turns ? links.club(club.club) : links.table(view.table);
  const invited = !!view.players[view.seat ?? -1]?.invited;
  const inviting = seated && !invited && !(view.by_turns ? full : shut);
  const [sent, send] = useDraft(`link sent ${view.table}`, false);
  const quiet = useLasted(seated && !hosting && !view.strangers, QUIET_MS);
  const mayGo = view.by_turns ? seated && !invited && (sent || !hosting || full) : quiet;
  const byItself = view.by_turns && seated && !invited && <StartsByItself {...{ view, call, mayGo }} />;
  useOpenTable(view);

  useEffect(() => {
    if (seated && view.contribution === null) contribute(call, view).catch(() => null);
    if (seated && !borrowed.get(view.table)) savedTables.keep(view.table, { friends: true });
  }, [seated]);

  if (view.called_off) return <CalledOff view={view} club={club?.club} />;
  return (
    <Page title={host ? t.tableOf(host) : t.table} wide={seated} bar={seated ? null : undefined}>
      {!seated && (
        <section class="paper stack tight">
          {view.removed && <Problem>{t.removed}</Problem>}
          {shut && !watching && <h2>{t.full}</h2>}
          {watching ? <p>{t.watching}</p> : shut ? <p>{t.fullNote}</p> : <Join view={view} call={call} />}
        </section>
      )}
      {invited && <Invitation view={view} call={call} club={club?.club} />}
      <Visitors view={view} paper />
      {seated && <NotMe view={view} />}
      {joined && (
        <p class="note joined" role="status">
          {t.nowMember(joined.name)}
        </p>
      )}
      <div class={seated ? "lobby" : "stack"} data-starts={starts}>
        <Players view={view} call={call} />
        <div class="stack tight">
          {mayGo && !borrowed.get(view.table) && <OfferNotices />}
          {inviting ? (
            <Invite
              view={view}
              path={path}
              first={view.by_turns ? hosting && !sent : alone}
              onSent={() => send(true)}
            >
              {byItself}
            </Invite>
          ) : (
            byItself && <section class="paper stack tight">{byItself}</section>
          )}
          {view.by_turns && <StartEarly view={view} call={call} />}
          {view.strangers ? <LobbyTrouble view={view} /> : <LobbyChat view={view} call={call} />}
          <Options view={view} call={call} club={club?.club} />
        </div>
      </div>
      {seated && !view.by_turns && (
        <div class="lobby-foot stack tight" data-alone={alone}>
          <Problem>{starting.problem}</Problem>
          {starts && !shut && <InviteMore view={view} path={path} />}
          {starts ? (
            <Button look="primary" big onClick={() => starting.run(() => call("POST", "/start"))}>
              {t.start}
            </Button>
          ) : (
            <p role="status">{hosting ? t.needTwo : t.waitForHost(host ?? "")}</p>
          )}
        </div>
      )}
    </Page>
  );
}

function Join({ view, call }: AtTable) {
  const t = useLobbyText();
  const [name, setName, forget] = useDraft("name", playerName.use());
  const [asking, ask] = useState(false);
  async function sit(name: string) {
    const contribution = contributionFor(view.table, view.commitment);
    const seat = { name, portrait: portrait.get(), contribution, add_seat: view.games_before > 0 };
    const { token } = await call<Ticket>("POST", "/seats", seat);
    playerName.set(name.trim());
    forget();
    savedTables.keep(view.table, { token });
  }
  async function submit() {
    await (view.strangers ? goBy : ensurePlayer)(name);
    // Another name may be another person, whose game must not become this one's.
    const person = me.get();
    return person && name.trim() && !alike(person.name, name) ? ask(true) : sit(name);
  }
  const sitAs = (who: Person | null) => handTo(who, { name, portrait: null }).then(() => sit(name));
  return (
    <>
      {view.by_turns && <p>{t.byTurns}</p>}
      <Form action={t.sit} onSubmit={submit}>
        <NameField value={name} onChange={setName} />
        <PortraitField />
      </Form>
      {asking && <WhoHolds note={t.whoseGame} onAnswer={sitAs} onClose={() => ask(false)} />}
    </>
  );
}
