import { TournamentLink, useTournamentWords } from "../../components/TournamentLink";
import { useTournament } from "../../transport/tournaments";

const POLL_MS = 20_000;

/** Which table of its tournament a sheet is, and the way back there. */
export function InTournament({ tournament, sheet }: { tournament: string; sheet: string }) {
  const t = useTournamentWords();
  const { view } = useTournament(tournament, null, POLL_MS);
  const [place] = (view?.stages ?? []).flatMap(({ kind, tables }, stage) => {
    const table = tables.findIndex((each) => each.sheet === sheet);
    return table < 0 ? [] : [kind === "final" ? t.final : `${t.stage(stage + 1)} · ${t.table(table + 1)}`];
  });
  return (
    <div class="stack tight centered">
      {view && (place ? <p>{`${view.name} · ${place}`}</p> : <p class="note">{t.redrawn}</p>)}
      <TournamentLink tournament={tournament} look="quiet" />
    </div>
  );
}
