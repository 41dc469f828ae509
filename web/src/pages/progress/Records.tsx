import { language } from "../../device/settings";
import { signed } from "../../i18n";
import type { Schemas } from "../../transport/types";
import { useProgressText } from "./text";

export function Records({ records, games }: { records: Schemas["Records"]; games: number }) {
  const t = useProgressText().records;
  const locale = language.use();
  const { tallied, rounds, points, closes, all_grouped, chinchones, best_run } = records;
  // Adding zero spares a mean that rounds to it a minus sign.
  const mean = Math.round((10 * points) / rounds) / 10 + 0;
  const byRound = [
    [t.points, signed(mean.toLocaleString(locale, { minimumFractionDigits: 1 }))],
    [t.closes, (closes / rounds).toLocaleString(locale, { style: "percent" })],
  ];
  const figures = [
    ...(rounds ? byRound : []),
    [t.allGrouped, all_grouped],
    [t.chinchones, chinchones],
    [t.bestRun, best_run],
  ];
  return (
    <section class="paper stack tight">
      <h2>{t.title}</h2>
      <dl class="own-records">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt> <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <p class="soft">
        {tallied < games && rounds ? t.overSome(tallied, rounds, games) : t.over(games, rounds)}{" "}
        {tallied < games && t.untallied}
      </p>
    </section>
  );
}
