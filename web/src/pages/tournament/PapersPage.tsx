import * as v from "valibot";
import { links, withToken } from "../../addresses";
import { Button } from "../../components/controls/Button";
import { Choices } from "../../components/controls/fields";
import { Page } from "../../components/controls/Page";
import { LinkQr } from "../../components/controls/Share";
import { TournamentLink, useTournamentWords } from "../../components/TournamentLink";
import { useDraft } from "../../device/draft";
import { isOnDevice } from "../../transport/pocket/rooms";
import { type TournamentView, tableOf } from "../../transport/tournaments";
import { Standings, Tables } from "./boards";
import { type Followed, following, matching, namesOf, useProgress } from "./following";
import { useText } from "./text";

const PAPERS = { mesas: Seating, hojas: BlankSheets, clasificacion: Ranking };
type Paper = keyof typeof PAPERS;
type Props = { view: TournamentView };
const MOST_LINES = 20;

export default following(function PapersPage({ view }: Followed) {
  const t = useText();
  const [paper, choose] = useDraft("tournament paper", "mesas", v.picklist(Object.keys(PAPERS) as Paper[]));
  const Shown = PAPERS[paper];
  const drawn = view.stages.length > 0;
  return (
    <Page title={t.print} wide>
      <div class="paper stack papers-controls">
        {drawn ? (
          <Choices
            label={t.whatToPrint}
            value={paper}
            options={Object.entries(t.papers) as [Paper, string][]}
            onChange={choose}
          />
        ) : (
          <p>{t.nothingToPrint}</p>
        )}
        <div class="row fill">
          {drawn && (
            <Button look="primary" onClick={() => print()}>
              {t.print}
            </Button>
          )}
          <TournamentLink tournament={view.tournament} />
        </div>
      </div>
      <div class="stack papers">{drawn && <Shown view={view} />}</div>
    </Page>
  );
});

function Heading({
  view,
  title,
  qr,
  caption,
}: Props & { title: string; qr?: string | null; caption?: string }) {
  const progress = useProgress(view);
  return (
    <div class="row apart a4-head">
      <div>
        <h2>{title}</h2>
        <p>
          {view.name} {!view.over && `· ${progress.title}`}
        </p>
      </div>
      {qr && !isOnDevice(view.tournament) && <LinkQr path={qr} caption={caption ?? ""} />}
    </div>
  );
}

function Seating({ view }: Props) {
  const [t, words] = [useText(), useTournamentWords()];
  return (
    <>
      <div class="a4">
        <Heading view={view} title={t.tables} qr={links.tournament(view.tournament)} caption={t.scan} />
        <Tables view={view} stage={view.stages.length - 1} />
      </div>
      <div class="a4">
        <Heading view={view} title={t.byName} />
        <ul class="plain-list a4-index">
          {matching(view).map(([entrant, name]) => {
            const table = tableOf(view, entrant);
            return (
              table && (
                <li key={entrant}>
                  <span>{name}</span> <b>{words.table(table.number)}</b>
                </li>
              )
            );
          })}
        </ul>
      </div>
    </>
  );
}

function BlankSheets({ view }: Props) {
  const [t, words] = [useText(), useTournamentWords()];
  const rounds = Array.from(
    { length: Math.min(view.rules.rounds ?? MOST_LINES, MOST_LINES) },
    (_, index) => `${index + 1}`,
  );
  return view.stages.at(-1)?.tables.map(({ entrants, sheet, token }, index) => (
    <div key={index} class="a4">
      <Heading
        view={view}
        title={words.table(index + 1)}
        qr={token && withToken(links.sheet(sheet ?? ""), token)}
        caption={t.scanToKeep}
      />
      <table class="a4-blank">
        <thead>
          <tr>
            {[t.roundColumn, ...namesOf(view, entrants)].map((name, column) => (
              <th key={column}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...rounds, t.total, t.columns.place, t.signature].map((line) => (
            <tr key={line} data-total={line === t.total}>
              <th scope="row">{line}</th>
              {entrants.map((entrant) => (
                <td key={entrant} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  ));
}

function Ranking({ view }: Props) {
  const t = useText();
  return (
    <div class="a4">
      <Heading view={view} title={t.standings} />
      <Standings view={view} />
      <p class="soft">{t.scoring}</p>
    </div>
  );
}
