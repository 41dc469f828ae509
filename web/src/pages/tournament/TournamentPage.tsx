import { useEffect, useState } from "preact/hooks";
import { links } from "../../addresses";
import { Choices, RequestButton, Select } from "../../components/controls/fields";
import { Page } from "../../components/controls/Page";
import { Share } from "../../components/controls/Share";
import { useTournamentWords } from "../../components/TournamentLink";
import { useAwake } from "../../device/awake";
import { knownTournaments } from "../../device/savedGames";
import { navigate } from "../../navigation";
import { callToTable, drawStage } from "../../transport/tournaments";
import { hasStandings, Podium, Standings, Tables } from "./boards";
import {
  awaited,
  type Followed,
  following,
  matching,
  namesOf,
  type Run,
  useProgress,
  useStageName,
} from "./following";
import { FindTable, SignUp } from "./Own";
import { TableDialog } from "./TableDialog";
import { Tools } from "./Tools";
import { useText } from "./text";
import { NotSent } from "./Unsent";
import { Upsets } from "./Upsets";

export default following(function TournamentPage(followed: Followed) {
  const t = useText();
  const { view, act } = followed;
  const { title, news } = useProgress(view);
  const [online, begun, over] = [view.clock !== null, view.stages.length > 0, view.over];
  useAwake(online && view.entrant !== null && !over);
  useEffect(() => {
    const table = callToTable(view);
    if (table) navigate(links.table(table));
  }, [view]);

  return (
    <Page title={view.name} wide offline={!followed.online && !followed.ahead}>
      <Upsets view={view} act={act} />
      <div class="columns">
        {online ? <SignUp view={view} act={act} /> : begun && !view.organiser && <FindTable view={view} />}
        <section class="paper stack tight">
          {over ? (
            <Podium view={view} />
          ) : (
            <div class="centered" role="status">
              <h2>{title}</h2>
              <p>{news}</p>
            </div>
          )}
          {awaited(view).length > 0 && (
            <p class="soft centered">
              {t.leftOut(namesOf(view, view.missing))} {over && t.mayGoOn}
            </p>
          )}
          <Draw view={view} act={act} />
          <NotSent tournament={view.tournament} unsent={followed.unsent} goesOn={followed.ahead} />
          <Tools {...followed} />
        </section>
        {online && !begun && view.organiser && (
          <section class="paper stack">
            <h2>{t.invite}</h2>
            <Share path={links.tournament(view.tournament)} />
          </section>
        )}
      </div>
      {begun ? (
        <Boards key={`${view.stages.length} ${over}`} view={view} act={act} />
      ) : (
        <Entrants {...followed} />
      )}
    </Page>
  );
});

function Draw({ view, act }: Run) {
  const t = useText();
  const stage = view.stages.length;
  if (!view.may_draw || !view.next_stage) return null;
  const label = view.next_stage === "final" ? t.drawFinal : t.draw(stage + 1);
  return (
    <RequestButton look="primary" big request={() => drawStage(act, label, stage)}>
      {label}
    </RequestButton>
  );
}

function Entrants({ view }: Run) {
  const t = useText();
  const entered = matching(view).filter(([entrant]) => !view.withdrawn.includes(entrant));
  return entered.length ? (
    <section class="paper stack tight">
      <h2>{t.people}</h2>
      <ol class="tournament-names">
        {entered.map(([entrant, name]) => (
          <li key={entrant}>{name}</li>
        ))}
      </ol>
    </section>
  ) : null;
}

function Boards({ view, act }: Run) {
  const [t, words, stageName] = [useText(), useTournamentWords(), useStageName(view)];
  const [ranking, showRanking] = useState(view.over);
  const [stage, setStage] = useState(view.stages.length - 1);
  const [open, setOpen] = useState<number | null>(null);
  const sought = knownTournaments.use()[view.tournament]?.sought;
  const keeps = view.organiser && view.clock === null;
  const table = view.stages[stage]?.tables[open ?? -1];
  return (
    <section class="paper stack">
      {hasStandings(view) && (
        <Choices
          label={t.show}
          value={ranking}
          options={[
            [false, t.tables],
            [true, t.standings],
          ]}
          onChange={showRanking}
        />
      )}
      {ranking && hasStandings(view) ? (
        <>
          <Standings view={view} own={view.entrant ?? sought} />
          <p class="soft">{t.scoring}</p>
        </>
      ) : (
        <>
          {keeps && <p class="soft">{t.tapTable}</p>}
          <Tables view={view} stage={stage} linked onOpen={keeps ? setOpen : undefined} />
          {view.stages.length > 1 && (
            <Select
              label={t.which}
              value={stage}
              options={view.stages.map((_, index) => [index, stageName(index)])}
              onChange={setStage}
            />
          )}
        </>
      )}
      {table && (
        <TableDialog
          view={view}
          act={act}
          table={table}
          title={`${words.table((open ?? 0) + 1)} · ${stageName(stage)}`}
          onClose={() => setOpen(null)}
        />
      )}
    </section>
  );
}
