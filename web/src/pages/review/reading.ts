/** A review in words. */
import type { SlipReport } from "../../components/coach/slips";
import { useCoachText } from "../../components/coach/text";
import { useMoveName } from "../../components/table/narration";
import { nameUnlessOwn } from "../../components/table/position";
import { useTableText } from "../../components/table/text";
import { useTold } from "../../i18n";
import type { Review, Schemas, TableView } from "../../transport/types";
import { useReviewText } from "./text";

/** Who had the cards, and who played best. */
export function verdict(view: TableView, { players, luckiest, best_player: best }: Review) {
  const t = useReviewText.now();
  if (best !== null && best === luckiest) return t.luckyAndBest(nameUnlessOwn(view, best));
  const lucky = luckiest !== null ? t.lucky(nameUnlessOwn(view, luckiest)) : t.nobodyLucky;
  const skilled = best !== null ? t.best(nameUnlessOwn(view, best)) : t.nobodyBest;
  return players.filter(({ accuracy }) => accuracy !== null).length > 1 ? `${lucky} ${skilled}` : lucky;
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

/** The graph: a sentence for the start of each round, and one for the end. */
export function chancesInWords(points: Schemas["PointReport"][], labels: string[]) {
  const { heard } = useReviewText.now();
  const each = ({ chances }: Schemas["PointReport"]) =>
    labels.map((label, seat) => `${label}, ${Math.round(100 * (chances[seat] ?? 0))}%`).join("; ");
  const starts = points.filter(({ round }, index) => round !== points[index - 1]?.round);
  return [
    ...starts.map((point) => heard.atStart(point.round, each(point))),
    ...points.slice(-1).map((point) => heard.atEnd(each(point))),
  ];
}

export function useSlipInWords() {
  const [t, coach, { round }, named, told] = [
    useReviewText(),
    useCoachText(),
    useTableText(),
    useMoveName(),
    useTold(),
  ];
  return ({ played, better, reason, top_discard: top, ...slip }: SlipReport) =>
    [
      `${t.grades[played.grade ?? "inaccuracy"]}. ${round(slip.round)}.`,
      t.played(named(played.move, top)),
      told(played.cause?.fault),
      coach.better(named(better, top)),
      told(reason),
    ]
      .filter(Boolean)
      .join(" ");
}
