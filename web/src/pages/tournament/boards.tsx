/** What the tournament's page, the hall's screen and the printed papers all show. */

import { links } from "../../addresses";
import { Icon } from "../../components/controls/Icon";
import { useScoreText } from "../../components/score/text";
import { useTournamentWords } from "../../components/TournamentLink";
import { signed } from "../../i18n";
import type { TournamentTable, TournamentView } from "../../transport/tournaments";
import { whyOut } from "./following";
import { figure, useText } from "./text";

interface TablesProps {
  view: TournamentView;
  stage: number;
  /** With it, each table is a button. Otherwise it leads to its game, if `linked`. */
  onOpen?(table: number): void;
  linked?: boolean;
}

export function Tables({ view, stage, onOpen, linked }: TablesProps) {
  return (
    <ul class="plain-list seating">
      {view.stages[stage]?.tables.map((table, index) => {
        const card = <Seated view={view} table={table} number={index + 1} />;
        const href = table.table ? links.watch(table.table) : links.sheet(table.sheet ?? "");
        return (
          <li key={table.sheet ?? table.table} data-state={table.state}>
            {onOpen ? (
              <button type="button" onClick={() => onOpen(index)}>
                {card}
              </button>
            ) : linked ? (
              <a href={href}>{card}</a>
            ) : (
              <div>{card}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Seated({ view, table, number }: { view: TournamentView; table: TournamentTable; number: number }) {
  const [t, words, score] = [useText(), useTournamentWords(), useScoreText()];
  const { state, entrants, places, totals } = table;
  const inOrder = [...entrants.entries()].sort(([a], [b]) => (places?.[a] ?? 0) - (places?.[b] ?? 0));
  return (
    <>
      <span class="row apart seating-head">
        <b>{words.table(number)}</b>{" "}
        <small>
          {state === "over" && <Icon name="check" />}
          {state === "playing" ? t.round(table.rounds + 1) : t.state[state]}
        </small>
      </span>
      {inOrder.map(([seat, entrant]) => (
        <span key={entrant} class="seating-seat" data-first={places?.[seat] === 1}>
          {places && <small>{table.absent.includes(entrant) ? "–" : t.place(places[seat] ?? 0)} </small>}
          <span>{view.entrants[entrant]} </span>
          {table.absent.includes(entrant) ? (
            <small>{score.absent} </small>
          ) : (
            (table.rounds > 0 || table.from_paper) && <small>{signed(totals[seat] ?? "")} </small>
          )}
        </span>
      ))}
    </>
  );
}

const missedFinal = ({ stages }: TournamentView, entrant: number) =>
  stages.some(({ kind, tables }) => kind === "final" && tables[0]?.absent.includes(entrant));

export function Standings({ view, own }: { view: TournamentView; own?: number | null }) {
  const t = useText();
  const { place, name, points, wins, average } = t.columns;
  const decides = (index: number, what: string) =>
    view.standings.slice(index, index + 2).some(({ tie_break }) => tie_break === what);
  // A knock-out's final counts among its games, and is told apart.
  const absences = (row: TournamentView["standings"][number]) =>
    row.absences - Number(!view.planned_stages && !!row.final_place && missedFinal(view, row.entrant));
  const cut = !view.over ? view.finalists : 0;
  const lastIn = view.standings.filter(({ entrant }) => !whyOut(view, entrant))[cut - 1];
  return (
    <table class="ranking">
      <thead>
        <tr>
          <th>
            <span class="unseen">{place}</span>
          </th>
          <th>{name}</th>
          <th>{points}</th>
          <th class="ranking-more">{wins}</th>
          <th class="ranking-more">{average}</th>
        </tr>
      </thead>
      <tbody>
        {view.standings.map((row, index) => (
          <tr key={row.entrant} data-own={row.entrant === own} data-cut={row === lastIn}>
            <td>{index + 1}</td>
            <th scope="row">
              {view.entrants[row.entrant]}{" "}
              <small>
                {[
                  row.final_place &&
                    (missedFinal(view, row.entrant) ? t.absentFromFinal : t.inFinal(row.final_place)),
                  absences(row) && t.absences(absences(row)),
                  decides(index, "lot") && t.byLot,
                  view.withdrawn.includes(row.entrant) && t.withdrawn,
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </th>
            <td>
              <b>{figure(row.points)}</b>
            </td>
            <td class="ranking-more" data-decides={decides(index, "wins")}>
              {row.wins}
            </td>
            <td class="ranking-more" data-decides={decides(index, "average")}>
              {figure(row.average)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Podium({ view }: { view: TournamentView }) {
  const t = useText();
  if (view.winner === null) return <p class="paper centered">{t.noChampion}</p>;
  // No step for someone who finished no game.
  const best = view.standings
    .slice(0, 3)
    .filter(({ entrant, played, final_place }) => played || (final_place && !missedFinal(view, entrant)));
  return (
    <ol class="plain-list podium" aria-label={t.podium}>
      {best.map(({ entrant }, index) => (
        <li key={entrant}>
          <b>{view.entrants[entrant]}</b> <span>{index + 1}</span>
        </li>
      ))}
    </ol>
  );
}

export const hasStandings = (view: TournamentView) =>
  view.standings.some(({ played, absences }) => played + absences);
