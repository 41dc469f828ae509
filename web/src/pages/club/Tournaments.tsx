import { links } from "../../addresses";
import { OrganiseLink, useTournamentWords } from "../../components/TournamentLink";
import { useListedTournaments } from "../../transport/tournaments";

const SHOWN = 4;

export function Tournaments({ club }: { club: string }) {
  const t = useTournamentWords();
  const listed = useListedTournaments(`clubs/${club}`).slice(0, SHOWN);
  return listed.length ? (
    <section class="paper stack tight">
      <h2>{t.all}</h2>
      {listed.map(({ tournament, name, winner, takes_entrants: open }) => (
        <a key={tournament} class="button" href={links.tournament(tournament)}>
          {name} · {winner ? t.wins(winner) : open ? t.open : t.underWay}
        </a>
      ))}
      <OrganiseLink club={club} />
    </section>
  ) : (
    <OrganiseLink club={club} />
  );
}
