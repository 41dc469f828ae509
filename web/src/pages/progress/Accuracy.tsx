import { dateOf } from "../../i18n";
import type { Schemas } from "../../transport/types";
import { useProgressText } from "./text";

const FORM = 5;

export function Accuracy({ progress, reviewing }: { progress: Schemas["Progress"]; reviewing: number }) {
  const t = useProgressText();
  const { accuracy: points, form_before: before } = progress;
  const latest = points.at(-1);
  return (
    <section class="paper stack tight">
      <h2>{t.accuracy}</h2>
      {latest && (
        <p class="accuracy-now">
          <b>{latest.form}</b> {t.outOf} {t.form(Math.min(points.length, FORM))}.{" "}
          {before !== null && t.trend(latest.form - before)}
        </p>
      )}
      {points.length > 1 && <Chart points={points} />}
      {reviewing > 0 ? <p role="status">{t.reviewing(reviewing)}</p> : !latest && <p>{t.noAccuracy}</p>}
      {points.length > 1 && <p class="soft">{t.accuracyNote}</p>}
    </section>
  );
}

function Chart({ points }: { points: Schemas["AccuracyPoint"][] }) {
  const t = useProgressText();
  const figures = points.map(({ accuracy }) => accuracy);
  const floor = Math.min(...figures) < 50 ? 0 : 50;
  const x = (index: number) => `${(100 * index) / (points.length - 1)}%`;
  const y = (accuracy: number) => `${(100 * (100 - accuracy)) / (100 - floor)}%`;
  const marks = [100, (100 + floor) / 2, floor];
  return (
    <div class="accuracy-chart">
      <div class="scale" aria-hidden="true">
        {marks.map((mark) => (
          <span key={mark}>{mark}</span>
        ))}
      </div>
      <svg role="img" aria-label={t.chart(figures.join(", "))}>
        {marks.map((mark) => (
          <line key={mark} class="grid" x1="0" x2="100%" y1={y(mark)} y2={y(mark)} />
        ))}
        {points.slice(1).map(({ form }, index) => (
          <line key={index} x1={x(index)} x2={x(index + 1)} y1={y(points[index]?.form ?? 0)} y2={y(form)} />
        ))}
        {figures.map((accuracy, index) => (
          <circle key={index} cx={x(index)} cy={y(accuracy)} r="4" />
        ))}
      </svg>
      <div class="dates">
        <span>{dateOf(points[0]?.at ?? 0)}</span> <span>{dateOf(points.at(-1)?.at ?? 0)}</span>
      </div>
    </div>
  );
}
