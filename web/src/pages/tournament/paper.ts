/** Between what is typed from a paper sheet and a table's result. */
import type { TournamentTable } from "../../transport/tournaments";

type Figures = (number | null)[];

export const tidy = (typed: string) => typed.normalize("NFKC").replace(/[−–—]/g, "-").replace(/\s/g, "");

/** A blank is an absence, and anything else but a whole number is NaN. */
export function totalOf(typed: string) {
  const figure = tidy(typed);
  return !figure ? null : /^[-+]?\d{1,5}$/.test(figure) ? Number(figure) : Number.NaN;
}

/** The seats that share the lowest figure. */
export function firstsOf(figures: Figures) {
  const lowest = Math.min(...figures.filter((figure) => figure !== null));
  return [...figures.keys()].filter((seat) => figures[seat] === lowest);
}

/** By the totals, with `winner` above those who tie with them for first. Absentees are last. */
export function placesOf(totals: Figures, winner: number) {
  const ahead = firstsOf(totals).includes(winner) ? winner : -1;
  const order = totals.map((total, seat) => (seat === ahead ? Number.NEGATIVE_INFINITY : total));
  return order.map((own) =>
    own === null ? order.length : 1 + order.filter((other) => other !== null && other < own).length,
  );
}

/** Those with a `chosen` place have it, and the rest take the free ones by their totals. */
export function placesAround(totals: Figures, chosen: number[]) {
  const given = totals.map((total, seat) => (total === null ? 0 : (chosen[seat] ?? 0)));
  const free = totals.map((_, seat) => seat + 1).filter((place) => !given.includes(place));
  const rest = totals.map((total, seat) => (given[seat] ? null : total));
  return placesOf(rest, -1).map((rank, seat) => given[seat] || (free[rank - 1] ?? totals.length));
}

/** Someone has won with no card played, since all the others are absent. */
export const isWalkover = ({ places, rounds, from_paper }: TournamentTable) =>
  !!places?.includes(1) && !rounds && !from_paper;

/** The form for a table. A game in play starts blank: its totals so far are not a result. */
export function asWritten({ entrants, totals, places, rounds, from_paper }: TournamentTable) {
  const figures = entrants.map((_, seat) => (places && rounds ? (totals[seat] ?? null) : null));
  const winner = places?.indexOf(1) ?? -1;
  const byHand = !!places && !!rounds && `${places}` !== `${placesOf(figures, winner)}`;
  return {
    totals: figures.map((figure) => `${figure ?? ""}`),
    winner,
    byHand,
    chosen: figures.map((figure, seat) => (byHand && figure !== null ? (places[seat] ?? 0) : 0)),
    nobody: from_paper && winner < 0,
  };
}
