import { useMemo } from "preact/hooks";
import { colourOf, Token } from "../../components/score/Token";
import type { Review } from "../../transport/types";
import { byCost, gradeOf, type Mark, type Place, pointAt } from "./places";
import { chancesInWords, percent } from "./reading";
import { useReviewText } from "./text";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 140, 36, 310, 10, 118];
const NUMBER_WIDTH = 22;
/** A tap this near to a slip is meant for it. */
const REACH = 12;

interface Props {
  review: Review;
  names: string[];
  labels: string[];
  /** Whose line stands out, with these slips on it. */
  seat: number;
  marks: Mark[];
  /** The point that holds at the present step. */
  point: number;
  onGo(place: Place): void;
  onSlip(mark: Mark): void;
}

/** Which of these places get a number, so that none touches the one before. */
function spaced(places: number[]) {
  let free = 0;
  return places.map((place) => {
    const fits = place >= free;
    if (fits) free = place + NUMBER_WIDTH;
    return fits;
  });
}

/** Each player's chance of winning, turn by turn. A tap goes to that moment. */
export function Chances({ review, names, labels, seat, marks, point, onGo, onSlip }: Props) {
  const t = useReviewText();
  const points = review.chances;
  const last = Math.max(points.length - 1, 1);
  const x = (index: number) => LEFT + ((RIGHT - LEFT) * index) / last;
  const y = (chance = 0) => BOTTOM - (BOTTOM - TOP) * chance;
  const starts = points.flatMap(({ round }, index) => (round !== points[index - 1]?.round ? [index] : []));
  const rounds = starts.map((start, round) => [x(start), x(starts[round + 1] ?? last)] as const);
  const numbered = spaced(rounds.map(([from, to]) => (from + to) / 2));
  const seats = [...labels.keys()].sort((a, b) => Number(a === seat) - Number(b === seat));
  // A long game has thousands of points, and is drawn again at every step.
  const { lines, spots } = useMemo(
    () => ({
      lines: labels.map((_, line) =>
        points.map(({ chances }, index) => `${x(index)},${y(chances[line])}`).join(" "),
      ),
      spots: byCost(marks).map((mark) => {
        const index = pointAt(points, mark);
        return { mark, x: x(index), y: y(points[index]?.chances[seat]) };
      }),
    }),
    [review, seat],
  );
  const ranked = review.players[seat]?.costliest.length ?? 0;

  function open({ currentTarget, clientX, clientY }: MouseEvent) {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const [across, down] = [((clientX - left) / width) * WIDTH, ((clientY - top) / width) * WIDTH];
    const away = (spot: { x: number; y: number }) => Math.hypot(spot.x - across, spot.y - down);
    const [near] = spots.filter((spot) => away(spot) < REACH).sort((a, b) => away(a) - away(b));
    const tapped = points[Math.round(((across - LEFT) / (RIGHT - LEFT)) * last)];
    if (near) onSlip(near.mark);
    else if (tapped) onGo(tapped);
  }

  return (
    <section class="paper stack tight graph">
      <h2>{t.chances}</h2>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: a shortcut; the list and the dock reach the same places */}
      <svg
        class="chart chances"
        role="img"
        aria-label={t.chances}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        onClick={open}
      >
        {rounds.map(([from, to], round) => (
          <g key={round}>
            {round % 2 === 0 && <rect x={from} y={TOP} width={to - from} height={BOTTOM - TOP} />}
            {numbered[round] && (
              <text x={(from + to) / 2} y={HEIGHT - 8}>
                {round + 1}
              </text>
            )}
          </g>
        ))}
        {[0, 0.5, 1].map((chance) => (
          <g key={chance}>
            <path d={`M${LEFT} ${y(chance)}H${RIGHT}`} />
            <text x={LEFT - 4} y={y(chance)} text-anchor="end">
              {100 * chance}%
            </text>
          </g>
        ))}
        {seats.map((line) => (
          <polyline key={line} data-chosen={line === seat} stroke={colourOf(line)} points={lines[line]} />
        ))}
        <path class="now" d={`M${x(point)} ${TOP - 5}V${BOTTOM + 3}`} />
        {[...spots].reverse().map(({ mark, x, y }) => (
          <g key={mark.rank} class="mark" data-grade={gradeOf(mark)} transform={`translate(${x} ${y})`}>
            <circle r={mark.rank < ranked ? 8 : 3.5} />
            {mark.rank < ranked && <text>{mark.rank + 1}</text>}
          </g>
        ))}
      </svg>
      <ul class="legend plain-list">
        {labels.map((label, seat) => (
          <li key={seat}>
            <Token names={names} seat={seat} /> <span>{label}</span>{" "}
            <b>{percent(points[point]?.chances[seat])}</b>
          </li>
        ))}
      </ul>
      <ul class="unseen">
        {chancesInWords(points, labels).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <p class="soft">{t.chancesNote}</p>
    </section>
  );
}
