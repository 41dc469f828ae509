import { links } from "../../addresses";
import { LinkButton } from "../../components/controls/Button";
import { OrganiseLink, useTournamentWords } from "../../components/TournamentLink";
import type { Schemas } from "../../transport/types";
import { useClubText } from "./text";

const SHOWN = 4;

interface Props {
  club: string;
  listed: Schemas["ListedTournament"][];
  /** Offer to organise another. */
  organising?: boolean;
}

export function Tournaments({ club, listed, organising }: Props) {
  const t = useTournamentWords();
  const { noWinner } = useClubText();
  const organise = organising ? <OrganiseLink club={club} /> : null;
  return listed.length ? (
    <section class="paper stack tight">
      <h2>{t.all}</h2>
      {listed.slice(0, SHOWN).map(({ tournament, name, over, winner, takes_entrants: open }) => (
        <LinkButton key={tournament} href={links.tournament(tournament)}>
          {name} · {winner ? t.wins(winner) : over ? noWinner : open ? t.open : t.underWay}
        </LinkButton>
      ))}
      {organise}
    </section>
  ) : (
    organise
  );
}
