import { useId } from "preact/hooks";
import { colourOf, initialOf } from "../../components/score/Token";
import { signed } from "../../i18n";
import type { SheetView } from "../../transport/types";
import { courseInWords } from "./news";
import { useSheetText } from "./text";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 170, 30, 288, 10, 150];
const LABEL = 17;

/** Each player's total against the limit. A re-entry is a drop within its round. */
export function Chart({ view }: { view: SheetView }) {
  const t = useSheetText();
  const words = useId();
  const { rows, players } = view;
  const { limit } = view.rules;
  const totals = rows.flatMap((row) => row.totals);
  const [low, high] = [Math.min(0, ...totals), Math.max(limit, ...totals)];
  const x = (round: number) => LEFT + ((RIGHT - LEFT) * round) / rows.length;
  const y = (total: number) => BOTTOM - ((BOTTOM - TOP) * (total - low)) / (high - low);
  const every = Math.ceil(rows.length / 10);

  const lines = players.map((_, seat) => {
    const points = rows.flatMap((row, index) => {
      const own = row.points[seat] === null ? null : row.totals[seat];
      const reached = [own, row.restarts[seat]].filter((total) => typeof total === "number");
      return reached.map((total) => ({ x: x(index + 1), y: y(total) }));
    });
    const latecomer = rows[0]?.points[seat] === null && points[0];
    const start = latecomer || { x: x(0), y: y(0) };
    return { seat, points: [start, ...points], end: points.at(-1) ?? start };
  });
  const labels = spread(lines.map(({ end }) => end.y));

  return (
    <svg
      class="chart sheet-chart"
      role="img"
      aria-label={t.chart}
      aria-describedby={words}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
    >
      <desc id={words}>{courseInWords(view)}</desc>
      {[0, Math.round(limit / 2), limit].map((total, index) => (
        <g key={index} class={index === 2 ? "limit" : undefined}>
          <path d={`M${LEFT} ${y(total)}H${RIGHT}`} />
          <text x={LEFT - 4} y={y(total)} text-anchor="end">
            {signed(total)}
          </text>
        </g>
      ))}
      {rows.map(
        (_, index) =>
          (index + 1) % every === 0 && (
            <text key={index} x={x(index + 1)} y={HEIGHT - 7}>
              {index + 1}
            </text>
          ),
      )}
      {lines.map(({ seat, points, end }) => (
        <g key={seat} class="player" style={{ color: colourOf(seat) }}>
          <polyline points={points.map((point) => `${point.x},${point.y}`).join(" ")} />
          <path d={`M${end.x} ${end.y}H${RIGHT}L${WIDTH - 10} ${labels[seat]}`} />
          <circle cx={end.x} cy={end.y} r={2.6} />
          <circle cx={WIDTH - 10} cy={labels[seat]} r={LABEL / 2} />
          <text x={WIDTH - 10} y={labels[seat]}>
            {initialOf(players, seat)}
          </text>
        </g>
      ))}
    </svg>
  );
}

/** Heights moved apart until no two labels overlap, and kept inside the chart. */
function spread(heights: number[]) {
  const order = heights.map((height, index) => ({ height, index })).sort((a, b) => a.height - b.height);
  const placed: number[] = [];
  let above = Number.NEGATIVE_INFINITY;
  for (const [rank, { height, index }] of order.entries()) {
    const lowest = HEIGHT - LABEL / 2 - (order.length - 1 - rank) * LABEL;
    above = Math.min(Math.max(height, above + LABEL), lowest);
    placed[index] = above;
  }
  return placed;
}
