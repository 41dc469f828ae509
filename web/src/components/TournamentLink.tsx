import { links } from "../addresses";
import { texts } from "../i18n";
import { LinkButton, type Looks } from "./controls/Button";

export const useTournamentWords = texts({
  es: {
    back: "Volver al torneo",
    organise: "Organizar un torneo",
    all: "Torneos",
    final: "Final",
    stage: (number: number) => `Partida ${number}`,
    table: (number: number) => `Mesa ${number}`,
    wins: (name: string) => `Ganó ${name}`,
    open: "Inscripción abierta",
    underWay: "En juego",
    redrawn: "Esta hoja ya no cuenta: se han vuelto a sortear las mesas. Pide la nueva a quien organiza.",
  },
  en: {
    back: "Back to the tournament",
    organise: "Organise a tournament",
    all: "Tournaments",
    final: "Final",
    stage: (number) => `Stage ${number}`,
    table: (number) => `Table ${number}`,
    wins: (name) => `${name} won`,
    open: "Open for signing up",
    underWay: "Under way",
    redrawn:
      "This sheet no longer counts: the tables have been drawn again. Ask the organiser for the new one.",
  },
});

export function TournamentLink({ tournament, ...looks }: Looks & { tournament: string }) {
  const t = useTournamentWords();
  return (
    <LinkButton icon="flag" href={links.tournament(tournament)} {...looks}>
      {t.back}
    </LinkButton>
  );
}

export function OrganiseLink({ club }: { club?: string }) {
  const t = useTournamentWords();
  return (
    <LinkButton look="quiet" icon="flag" href={links.newTournament(club ? [["pena", club]] : [])}>
      {t.organise}
    </LinkButton>
  );
}
