/** What a lobby by turns has in place of waiting for the host. */
import { useEffect } from "preact/hooks";
import { ClubLink } from "../../../components/ClubLink";
import { Button } from "../../../components/controls/Button";
import { FormDialog, Opener } from "../../../components/controls/Dialog";
import { Problem, useRequest } from "../../../components/controls/fields";
import { Notice } from "../../../components/controls/Notice";
import { useAnnounced } from "../../../components/ear/announce";
import { nameAt } from "../../../components/table/position";
import { savedTables } from "../../../device/savedGames";
import { contributionFor } from "../../../fairness/witness";
import { listed, texts } from "../../../i18n";
import type { AtTable } from "../../../transport/tables";
import type { TableView } from "../../../transport/types";
import { Nudges } from "../turns/Nudges";
import { leaveLobby } from "./leaving";

const useText = texts({
  es: {
    invites: (host: string) => `${host} te invita a jugar por turnos`,
    how: "Cada cual juega cuando puede, sin tener que coincidir.",
    accept: "Acepto",
    decline: "No, gracias",
    sendAndGo: "Manda el enlace y ya puedes irte.",
    mayGo: "Ya puedes irte.",
    whenSeated: (free: number) =>
      `La partida empieza sola cuando ${free > 1 ? `se sienten ${free} personas más` : "se siente una persona más"}.`,
    whenAccepted: (names: string, count: number) =>
      `La partida empieza sola cuando ${count > 1 ? "acepten" : "acepte"} ${names}.`,
    calledOff: "Esta partida no se juega",
    declined: "La invitación no se ha aceptado. Otra vez será.",
    withdrawn: "Quien invitaba ha retirado la invitación.",
    start: "Empezar sin esperar más",
    startAction: "Empezar",
    startNote: (names: string) => `Jugarán ${names}. Después ya no podrá sentarse nadie más.`,
  },
  en: {
    invites: (host) => `${host} invites you to play by turns`,
    how: "Each plays when they can. Nobody need be there at once.",
    accept: "Accept",
    decline: "No, thanks",
    sendAndGo: "Send the link, and you can leave.",
    mayGo: "You can leave now.",
    whenSeated: (free) =>
      `The game starts by itself when ${free > 1 ? `${free} more people sit` : "one more person sits"} down.`,
    whenAccepted: (names, count) =>
      `The game starts by itself when ${names} ${count > 1 ? "accept" : "accepts"}.`,
    calledOff: "This game is off",
    declined: "The invitation was declined. Another time, perhaps.",
    withdrawn: "The invitation has been withdrawn.",
    start: "Start without waiting",
    startAction: "Start",
    startNote: (names) => `${names} will play. Nobody else can sit down afterwards.`,
  },
});

const seatsOf = ({ players }: TableView, invited: boolean) =>
  [...players.keys()].filter((seat) => players[seat]?.invited === invited);

const namesOf = (view: TableView, seats: number[]) => listed(seats.map((seat) => nameAt(view, seat)));

/** `club` is the link of the table's peña, for a member. */
export function Invitation({ view, call, club }: AtTable & { club?: string }) {
  const t = useText();
  const { busy, problem, run } = useRequest();
  const title = t.invites(nameAt(view, view.host));
  useAnnounced(`${title}.`);
  // The game may start in this very step, so the share of the shuffle goes with it.
  const accept = () =>
    call("POST", "/seats", {
      name: view.players[view.seat ?? -1]?.name,
      contribution: contributionFor(view.table, view.commitment),
    });
  return (
    <section class="paper stack tight invited">
      <h2>{title}</h2>
      <p>{t.how}</p>
      <Problem>{problem}</Problem>
      <div class="row fill">
        <Button onClick={() => run(() => leaveLobby({ view, call }, club))}>{t.decline}</Button>
        <Button look="primary" aria-busy={busy} onClick={() => run(accept)}>
          {t.accept}
        </Button>
      </div>
    </section>
  );
}

export function CalledOff({ view, club }: { view: TableView; club?: string }) {
  const t = useText();
  useEffect(() => savedTables.forget(view.table), [view.table]);
  return (
    <Notice title={t.calledOff} message={t[view.called_off ?? "withdrawn"]}>
      {club && <ClubLink club={club} look="primary" />}
    </Notice>
  );
}

/** Says what the start waits for, and that nobody need stay for it. */
export function StartsByItself({ view, call, mayGo }: AtTable & { mayGo: boolean }) {
  const t = useText();
  const invited = seatsOf(view, true);
  const free = view.seats - view.players.length;
  return (
    <>
      <p role="status">
        <b>{mayGo ? t.mayGo : t.sendAndGo}</b>{" "}
        {free ? t.whenSeated(free + invited.length) : t.whenAccepted(namesOf(view, invited), invited.length)}
      </p>
      <Nudges view={view} call={call} seats={invited} />
    </>
  );
}

export function StartEarly({ view, call }: AtTable) {
  const t = useText();
  const playing = seatsOf(view, false);
  if (!view.can_start || playing.length < 2) return null;
  return (
    <Opener label={t.start}>
      {(close) => (
        <FormDialog
          title={t.start}
          action={t.startAction}
          onSubmit={() => call("POST", "/start")}
          onClose={close}
        >
          <p>{t.startNote(namesOf(view, playing))}</p>
        </FormDialog>
      )}
    </Opener>
  );
}
