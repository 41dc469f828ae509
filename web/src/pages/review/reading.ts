/** A review in words. */
import { useCoachText } from "../../components/coach/text";
import { useMoveName } from "../../components/table/narration";
import { nameUnlessOwn } from "../../components/table/position";
import { useTold } from "../../i18n";
import type { Review, Schemas, TableView } from "../../transport/types";
import { gradeOf, type Mark } from "./places";
import { useReviewText } from "./text";

/** Who played best, and who had the cards. */
export function verdict(view: TableView, { players, luckiest, best_player: best }: Review) {
  const t = useReviewText.now();
  if (best !== null && best === luckiest) return t.luckyAndBest(nameUnlessOwn(view, best));
  const lucky = luckiest !== null ? t.lucky(nameUnlessOwn(view, luckiest)) : t.nobodyLucky;
  const skilled = best !== null ? t.best(nameUnlessOwn(view, best)) : t.nobodyBest;
  return players.filter(({ accuracy }) => accuracy !== null).length > 1 ? `${skilled} ${lucky}` : lucky;
}

export function accountInWords(label: string, player: Schemas["PlayerReport"]) {
  const t = useReviewText.now();
  return [
    `${label}.`,
    player.accuracy !== null && `${t.accuracy}: ${player.accuracy}.`,
    `${t.luck} ${t.fortunes[player.fortune]}.`,
    player.decisions ? t.tally(player) : t.noMoves,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Why a seat has no slip to show. */
export function noSlips({ players }: Review, seat: number) {
  const t = useReviewText.now();
  return typeof players[seat]?.accuracy === "number" ? t.faultless : t.tooFew;
}

/** Only what is settled reads as 0 or 100. */
export const percent = (chance = 0) =>
  `${chance > 0 && chance < 1 ? Math.min(Math.max(Math.round(100 * chance), 1), 99) : 100 * chance}%`;

export const chancesAt = (point: Schemas["PointReport"] | undefined, labels: string[]) =>
  labels.map((label, seat) => `${label}, ${percent(point?.chances[seat])}`).join("; ");

/** The graph: a sentence for the start of each round, and one for the end. */
export function chancesInWords(points: Schemas["PointReport"][], labels: string[]) {
  const { heard } = useReviewText.now();
  const starts = points.filter(({ round }, index) => round !== points[index - 1]?.round);
  return [
    ...starts.map((point) => heard.atStart(point.round, chancesAt(point, labels))),
    ...points.slice(-1).map((point) => heard.atEnd(chancesAt(point, labels))),
  ];
}

/** It follows the telling of the move itself. */
export function useSlipInWords(reader: number | null) {
  const [t, coach, named, told] = [useReviewText(), useCoachText(), useMoveName(), useTold()];
  return (mark: Mark) => {
    const { played, better, reason, top_discard: top, round } = mark.slip;
    return [
      t.heard.slip(t.grades[gradeOf(mark)], round),
      mark.seat !== reader && t.inTheirPlace,
      told(played.cause?.fault),
      coach.better(named(better, top)),
      told(reason),
    ]
      .filter(Boolean)
      .join(" ");
  };
}
