/** Asks what a seat has missed: on arriving, on looking again, and when a round has ended between two views. */
import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { Position } from "../../../components/table/position";
import { storedById } from "../../../device/collections";
import type { Live } from "../../../transport/live";
import type { SeatApi } from "../../../transport/tables";
import type { TableView } from "../../../transport/types";
import type { Shown } from "../pace";
import { sinceOwnMove, storyOf } from "./story";

/** By table and seat: the last version that was shown here. */
const marks = storedById("turnsSeen", v.object({ version: v.number() }), 200);
const markOf = ({ table, seat }: TableView) => `${table}/${seat}`;

/** One absence. `views` are all that it missed, from where it began to the present. */
export interface Return {
  views: TableView[];
  /** By the device's clock. */
  at: number;
}

export interface Story {
  present: TableView;
  /** To be shown before it. */
  missed: Shown[];
  lastReturn: Return;
  /** The round whose deal had been shown before this page was opened, or 0. */
  dealt: number;
  /** Notes that a view has been shown, so that a reload does not go back before it. */
  shown(view: Shown): void;
}

/** Null until the first answer. While the page is hidden the story stands still. */
export function useStory(latest: TableView, call: SeatApi, { online, accept }: Live<TableView>) {
  const [story, setStory] = useState<Story | null>(null);
  // `told` is the version up to which all has been put in a story.
  const [held] = useState(() => ({ told: marks.get(markOf(latest))?.version, away: true, asking: false }));
  const hidden = useHidden();

  function shown(view: Shown) {
    // A show-down shares its version with the deal that follows it.
    if (view.stay === Infinity || view.version > (held.told ?? -1)) return;
    if (view.version > (marks.get(markOf(view))?.version ?? -1))
      marks.put(markOf(view), { version: view.version });
  }

  /** Without `views`, they could not be had, and are asked for again with the next news. */
  function tell(present: TableView, views?: TableView[]) {
    const { told = -1, away } = held;
    const unseen = sinceOwnMove(views ?? []);
    const from = unseen[0]?.version;
    const start = story && from === story.present.version ? "onShow" : from === told ? "seen" : "new";
    held.asking = false;
    if (views) Object.assign(held, { told: Math.max(told, present.version), away: false });
    setStory({
      present,
      missed: storyOf(unseen, start),
      lastReturn: story && !(away && views) ? story.lastReturn : { views: unseen, at: Date.now() },
      dealt: told >= present.version ? present.round : start === "seen" ? (unseen[0]?.round ?? 0) : 0,
      shown,
    });
  }

  // News that came while asking is followed once that answer has been taken in.
  const overtaken = !!story && latest.version > story.present.version && story;
  useLayoutEffect(() => {
    const { told } = held;
    held.away ||= hidden || !online;
    if (hidden || held.asking || (latest === story?.present && !held.away)) return;
    const nothing = told === undefined ? latest.seat === null : latest.version <= told;
    const oneStep = latest.version - 1 === told && latest.round === story?.present.round && !held.away;
    if (!online) return tell(latest);
    if (nothing || oneStep) return tell(latest, []);
    held.asking = true;
    const query = told === undefined ? "" : `?version=${told}`;
    call<{ views: TableView[] }>("GET", `/since${query}`, undefined, true).then(
      ({ views }) => {
        accept(views.at(-1) ?? latest);
        const named = views.map((view) => ({ ...view, borrower: (latest as Position).borrower }));
        tell(named.at(-1) ?? latest, named);
      },
      () => tell(latest),
    );
  }, [latest, online, hidden, overtaken]);
  return story;
}

function useHidden() {
  const [hidden, setHidden] = useState(document.hidden);
  useLayoutEffect(() => {
    const note = () => setHidden(document.hidden);
    document.addEventListener("visibilitychange", note);
    return () => document.removeEventListener("visibilitychange", note);
  }, []);
  return hidden;
}
