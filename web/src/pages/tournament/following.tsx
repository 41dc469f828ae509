import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../components/controls/Button";
import { Loading, Notice } from "../../components/controls/Notice";
import { WhosePen } from "../../components/people/WhoHolds";
import { useTournamentWords } from "../../components/TournamentLink";
import { knownTournaments, noteTournament } from "../../device/savedGames";
import { useLinkToken } from "../../navigation";
import { useWhosePen } from "../../transport/holding";
import { type Act, type TournamentView, tournamentPath, useTournament } from "../../transport/tournaments";
import { useText } from "./text";

export interface Run {
  view: TournamentView;
  act: Act;
}

export type Followed = Run & Omit<ReturnType<typeof useTournament>, "view" | "error">;

/** Makes a page of what shows a tournament, with its waiting and its failures. */
export function following(Shown: (props: Followed) => JSX.Element) {
  return function Follow({ id }: { id: string }) {
    const t = useText();
    const [linked, dropLink] = useLinkToken();
    const whose = useWhosePen(tournamentPath(id), linked, knownTournaments.get(id)?.token);
    const { view, error, ...rest } = useTournament(id, linked);
    useLayoutEffect(() => {
      if (view) noteTournament(id, { name: view.name, ...(linked && view.organiser && { token: linked }) });
    }, [view?.name, view?.organiser]);
    if (!error) {
      if (!view) return <Loading online={rest.online} />;
      return (
        <>
          <Shown view={view} {...rest} />
          {whose && <WhosePen {...whose} />}
        </>
      );
    }
    return (
      <Notice title={t.gone} message={error.message}>
        {error.badToken && (
          <Button look="primary" onClick={() => (linked ? dropLink() : noteTournament(id, { token: null }))}>
            {t.justWatch}
          </Button>
        )}
      </Notice>
    );
  };
}

export const namesOf = (view: TournamentView, entrants: number[]) =>
  entrants.map((entrant) => view.entrants[entrant] ?? "");

export const mayUndraw = ({ stages }: TournamentView) =>
  stages.at(-1)?.tables.every(({ state }) => state === "waiting");

/** Those who are missing, for as long as they can say that they are here. */
export const awaited = ({ missing, late_until }: TournamentView) =>
  late_until && Date.now() / 1000 > late_until ? [] : missing;

/** Why someone is in no further draw, if they are not. */
export function whyOut({ withdrawn, missing }: TournamentView, entrant: number) {
  const t = useText.now();
  return withdrawn.includes(entrant) ? t.withdrawn : missing.includes(entrant) && t.missing;
}

export function useStageName(view: TournamentView) {
  const t = useTournamentWords();
  return (stage: number) => (view.stages[stage]?.kind === "final" ? t.final : t.stage(stage + 1));
}

/** Where the tournament has got to, and what it is waiting for. */
export function useProgress(view: TournamentView) {
  const [t, stageName] = [useText(), useStageName(view)];
  const last = view.stages.length - 1;
  const stage = view.stages[last];
  if (!stage) return { title: t.notBegun, news: t.entered(view.standings.length) };
  const playing = stage.tables.flatMap(({ state }, index) => (state === "over" ? [] : [index + 1]));
  const reopened = view.stages.findIndex(({ tables }) => tables.some(({ state }) => state !== "over"));
  return {
    title: stage.kind === "qualifying" ? t.stageOf(stageName(last), view.planned_stages) : stageName(last),
    news: playing.length
      ? t.stillPlaying(playing)
      : reopened < 0
        ? t.allDone
        : t.reopened(stageName(reopened)),
  };
}

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The entrants whose names hold every word typed, whatever the accents, in alphabetical order. */
export function matching(view: TournamentView, typed = "") {
  const words = plain(typed).split(/\s+/);
  return [...view.entrants.entries()]
    .filter(([, name]) => words.every((word) => plain(name).includes(word)))
    .sort(([, a], [, b]) => a.localeCompare(b, "es", { numeric: true }));
}
