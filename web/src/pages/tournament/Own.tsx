/** The part of the page that is about whoever holds the phone. */
import { useState } from "preact/hooks";
import { links } from "../../addresses";
import { Button, LinkButton } from "../../components/controls/Button";
import { ConfirmButton } from "../../components/controls/Dialog";
import { Form, RequestButton, TextField } from "../../components/controls/fields";
import { toast, toastError } from "../../components/controls/toast";
import { OfferNotices } from "../../components/notices/later";
import { WhoHolds } from "../../components/people/WhoHolds";
import { useScoreText } from "../../components/score/text";
import { NameField } from "../../components/setup/fields";
import { useTournamentWords } from "../../components/TournamentLink";
import { useDraft } from "../../device/draft";
import { me, type Person } from "../../device/people";
import { knownTournaments, noteTournament } from "../../device/savedGames";
import { playerName } from "../../device/settings";
import { alike } from "../../i18n";
import { handTo } from "../../transport/holding";
import { ensurePlayer, goBy } from "../../transport/players";
import { type TournamentView, tableOf } from "../../transport/tournaments";
import { awaited, matching, namesOf, type Run, whyOut } from "./following";
import { figure, useText } from "./text";

const OFFERED = 8;

export function FindTable({ view }: { view: TournamentView }) {
  const t = useText();
  const [typed, type] = useState("");
  const sought = knownTournaments.use()[view.tournament]?.sought ?? null;
  const seek = (entrant: number | null) => {
    noteTournament(view.tournament, { sought: entrant });
    type("");
  };
  const found = typed.trim() ? matching(view, typed).slice(0, OFFERED) : null;
  return (
    <section class="paper stack tight">
      {sought === null ? (
        <TextField label={t.find} placeholder={t.findHint} value={typed} onChange={type} />
      ) : (
        <>
          <Whereabouts view={view} entrant={sought} />
          <Button look="quiet" onClick={() => seek(null)}>
            {t.someoneElse}
          </Button>
        </>
      )}
      {found?.map(([entrant]) => (
        <PersonButton key={entrant} view={view} entrant={entrant} onClick={() => seek(entrant)} />
      ))}
      {found?.length === 0 && <p role="status">{t.nobody}</p>}
    </section>
  );
}

type PersonProps = { view: TournamentView; entrant: number; onClick(): void };

export function PersonButton({ view, entrant, onClick }: PersonProps) {
  const words = useTournamentWords();
  const table = tableOf(view, entrant);
  return (
    <Button class="tournament-person" onClick={onClick}>
      <span>{view.entrants[entrant]}</span>{" "}
      <small>{whyOut(view, entrant) || (table && words.table(table.number))}</small>
    </Button>
  );
}

function Whereabouts({ view, entrant }: { view: TournamentView; entrant: number }) {
  const t = useText();
  const place = view.standings.findIndex((row) => row.entrant === entrant);
  return (
    <div class="stack tight centered" role="status">
      <h2>{view.entrants[entrant]}</h2>
      {!view.over && view.stages.length > 0 && <OwnTable view={view} entrant={entrant} />}
      {view.standings.some(({ played }) => played) && place >= 0 && (
        <p class="soft">{t.standing(place + 1, figure(view.standings[place]?.points))}</p>
      )}
    </div>
  );
}

function OwnTable({ view, entrant }: { view: TournamentView; entrant: number }) {
  const [t, words, score] = [useText(), useTournamentWords(), useScoreText()];
  const table = tableOf(view, entrant);
  if (!table) return <p>{t.noTable}</p>;
  const { number, entrants, places, absent } = table;
  if (places) {
    const result = absent.includes(entrant) ? score.absent : t.place(places[entrants.indexOf(entrant)] ?? 0);
    return <p>{t.tableDone(number, result)}</p>;
  }
  const rivals = entrants.filter((other) => other !== entrant);
  return (
    <p>
      <span class="share-code">{words.table(number)}</span>
      {t.sitsWith(namesOf(view, rivals))}
    </p>
  );
}

/** Online: signing up, and the way to one's table. */
export function SignUp({ view, act }: Run) {
  const t = useText();
  const [name, setName, forget] = useDraft("name", playerName.use());
  const [asking, ask] = useState(false);
  const { entrant } = view;
  const table = tableOf(view, entrant);
  async function signUp() {
    await goBy(name);
    await act(t.signUp, { method: "POST", route: "signups" });
    forget();
  }
  async function submit() {
    await ensurePlayer(name);
    // Another name may be another person, who must not become this one.
    return name.trim() && !alike(me.get()?.name ?? name, name) ? ask(true) : signUp();
  }
  const signUpAs = (who: Person | null) => handTo(who, { name, portrait: null }).then(signUp);
  if (view.barred.includes(entrant ?? -1)) return <p class="note">{t.barred}</p>;
  if (entrant === null || view.withdrawn.includes(entrant)) {
    return view.takes_entrants ? (
      <section class="paper">
        <Form action={t.signUp} onSubmit={submit}>
          <NameField value={name} onChange={setName} />
        </Form>
        {asking && (
          <WhoHolds note={t.whoSignsUp(name.trim())} onAnswer={signUpAs} onClose={() => ask(false)} />
        )}
      </section>
    ) : null;
  }
  const sayHere = () => act(t.here, { method: "POST", route: "signups" }).then(() => toast(t.heard));
  const leave = () =>
    act(t.leave, { method: "PATCH", route: `entrants/${entrant}`, body: { withdrawn: true } }).catch(
      toastError,
    );
  return (
    <section class="paper stack tight">
      <Whereabouts view={view} entrant={entrant} />
      {awaited(view).includes(entrant) ? (
        <>
          <p class="note">{view.over ? t.youMissedTheEnd : t.youMissed}</p>
          <RequestButton look="primary" big request={sayHere}>
            {t.here}
          </RequestButton>
        </>
      ) : table?.table && table.state !== "over" ? (
        <>
          {table.absent.includes(entrant) && <p class="note">{t.absentNow}</p>}
          <LinkButton look="primary" big href={links.table(table.table)}>
            {t.toTable}
          </LinkButton>
        </>
      ) : (
        <>
          {view.takes_entrants && <p class="centered">{t.signedUp}</p>}
          {!view.over && <OfferNotices about="tournament" />}
        </>
      )}
      {!view.over && (
        <ConfirmButton look="quiet" label={t.leave} onConfirm={leave}>
          {t.leaveNote}
        </ConfirmButton>
      )}
    </section>
  );
}
