/** What the shelves note of a game, from its view. */
import { isOut, isSolo } from "./tables";
import type { SheetView, TableView } from "./types";

/** A game is over for one who is out of it, even while the others play on. */
export function tableFacts(view: TableView, seat: number | null | undefined) {
  const { players, phase, winner, placings, scores, version } = view;
  const names = players.map(({ name }) => name);
  const over = phase === "over" || isOut(view, seat);
  const solo =
    isSolo(view) &&
    phase !== "lobby" &&
    !view.clock &&
    !view.by_turns &&
    ["friends", "daily"].includes(view.kind);
  const dated = view.ended_at ? { seen: view.ended_at * 1000 } : {};
  // A clock will have moved on by the time that this is read.
  const awaited = over || view.clock || view.paused ? [] : view.waiting.filter((each) => !players[each]?.bot);
  return {
    names,
    over,
    winner: view.void ? null : (names[winner ?? -1] ?? null),
    void: view.void,
    placings,
    totals: scores,
    solo,
    version,
    club: view.club,
    lobby: phase === "lobby",
    byTurns: view.by_turns,
    invited: players[seat ?? -1]?.invited,
    turn: awaited.find((each) => each === seat) ?? awaited[0],
    untold: false,
    ...dated,
  };
}

export const sheetFacts = ({ players, winner, placings, rematch, ended_at, club }: SheetView) => ({
  club,
  names: players,
  over: !!placings || rematch !== null,
  winner: players[winner ?? -1] ?? null,
  ...(ended_at ? { seen: ended_at * 1000 } : {}),
});
