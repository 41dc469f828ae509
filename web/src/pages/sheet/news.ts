/** A sheet in words, for a screen reader or for the room. */
import { useScoreText } from "../../components/score/text";
import { listed, signed } from "../../i18n";
import type { SheetView } from "../../transport/types";
import { useSheetText } from "./text";

function totals({ players, totals, out, offers, resigned, absent }: SheetView) {
  const t = useSheetText.now();
  const each = players.map((name, seat) => {
    if (absent.includes(seat)) return `${name}, ${useScoreText.now().absent}`;
    const gone = out.includes(seat) && !offers.includes(seat) && (resigned.includes(seat) ? t.left : t.out);
    return [name, signed(totals[seat] ?? 0), gone].filter(Boolean).join(", ");
  });
  return `${each.join("; ")}.`;
}

/** Who has won, who may re-enter, or who deals. */
export function whatNext(view: SheetView) {
  const t = useSheetText.now();
  const { players, offers, winner, dealer } = view;
  const name = (seat?: number | null) => players[seat ?? -1] ?? "";
  if (view.placings) return winner === null ? `${t.nobodyCame}.` : t.winner(name(winner));
  if (!offers.length) return dealer === null ? "" : t.heard.deals(name(dealer));
  const offered = t.heard.offers(listed(offers.map(name)), offers.length, signed(view.reentry_total ?? 0));
  return view.keeper && offers.length > 1 ? `${offered} ${t.reenters(name(offers[0]))}` : offered;
}

export const standingsInWords = (view: SheetView) =>
  `${useSheetText.now().heard.totals(totals(view))} ${whatNext(view)}`.trim();

export function lastRoundInWords({ rows, players }: SheetView) {
  const t = useSheetText.now();
  const row = rows.at(-1);
  if (!row) return useScoreText.now().empty;
  const scored = row.points.flatMap((points, seat) =>
    points === null ? [] : `${players[seat]}, ${signed(points)}`,
  );
  return [
    `${t.round(rows.length)}.`,
    row.closer !== null && t.heard.closed(players[row.closer] ?? "", row.chinchon),
    scored.length > 0 && t.heard.points(`${scored.join("; ")}.`),
  ]
    .filter(Boolean)
    .join(" ");
}

/** What changed, if anything that can be heard. A view that only confirms the last one has no news. */
export function news(before: SheetView, view: SheetView) {
  const t = useSheetText.now();
  const standings = standingsInWords(view);
  const [was, is] = [before.rounds.at(-1)?.id, view.rounds.at(-1)?.id];
  const added = view.rows.length - before.rows.length;
  if (view.sheet !== before.sheet) return standings;
  if (added > 0 && was !== is) return `${t.heard.written(view.rows.length)} ${standings}`;
  if (!added && standings === standingsInWords(before)) return "";
  const answered = before.offers.filter((seat) => !view.offers.includes(seat));
  const points = ({ rows }: SheetView) => rows.map((row) => row.points).join();
  if (!answered.length || points(before) !== points(view) || before.rules.limit !== view.rules.limit)
    return `${t.heard.changed} ${standings}`;
  const answers = answered.map((seat) => {
    const name = view.players[seat] ?? "";
    return view.out.includes(seat)
      ? t.heard.staysOut(name)
      : t.heard.back(name, signed(view.totals[seat] ?? 0));
  });
  return [...answers, whatNext(view)].join(" ");
}

/** What the chart shows: each player's total after every round that they played. */
export function courseInWords({ players, rows }: SheetView) {
  const t = useSheetText.now();
  const course = (seat: number) =>
    rows.flatMap(({ points, totals, restarts }) => [
      ...(points[seat] === null ? [] : [signed(totals[seat] ?? 0)]),
      ...(restarts[seat] === null ? [] : [`${t.joined} ${signed(restarts[seat] ?? 0)}`]),
    ]);
  return players.map((name, seat) => `${name}: ${course(seat).join(", ") || t.out}.`).join(" ");
}
