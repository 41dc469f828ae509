import type { SlipReport } from "../../components/coach/slips";
import { colourOf, Token } from "../../components/score/Token";
import { navigate } from "../../navigation";
import type { Schemas } from "../../transport/types";
import { replayLink } from "./finished";
import { chancesInWords } from "./reading";
import { useReviewText } from "./text";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 190, 36, 312, 10, 168];
const NUMBER_WIDTH = 22;

interface Props {
  table: string;
  points: Schemas["PointReport"][];
  names: string[];
  /** Whose line stands out, with a mark at each of these slips. */
  seat: number;
  slips: SlipReport[];
  onLeave(): void;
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

/** Each player's chance of winning, turn by turn. A tap opens the replay there. */
export function Chances({ table, points, names, seat, slips, onLeave }: Props) {
  const t = useReviewText();
  const last = Math.max(points.length - 1, 1);
  const x = (index: number) => LEFT + ((RIGHT - LEFT) * index) / last;
  const y = (chance = 0) => BOTTOM - (BOTTOM - TOP) * chance;
  const starts = points.flatMap(({ round }, index) => (round !== points[index - 1]?.round ? [index] : []));
  const rounds = starts.map((start, round) => [x(start), x(starts[round + 1] ?? last)] as const);
  const numbered = spaced(rounds.map(([from, to]) => (from + to) / 2));
  const seats = [...names.keys()].sort((a, b) => Number(a === seat) - Number(b === seat));

  function open(event: MouseEvent) {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const share = (((event.clientX - left) / width) * WIDTH - LEFT) / (RIGHT - LEFT);
    const point = points[Math.round(share * last)];
    if (!point) return;
    onLeave();
    navigate(replayLink(table, point));
  }

  return (
    <>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: a shortcut; the links below reach the same replay */}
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
          <polyline
            key={line}
            data-chosen={line === seat}
            stroke={colourOf(line)}
            points={points.map(({ chances }, index) => `${x(index)},${y(chances[line])}`).join(" ")}
          />
        ))}
        {slips.map(({ round, step }, number) => {
          const index = points.findLastIndex((point) => point.round === round && point.step <= step);
          return (
            <g
              key={number}
              class="mark"
              transform={`translate(${x(index)} ${y(points[index]?.chances[seat])})`}
            >
              <circle r={8} />
              <text>{number + 1}</text>
            </g>
          );
        })}
      </svg>
      <ul class="unseen">
        {chancesInWords(points, names).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <ul class="legend plain-list" aria-hidden="true">
        {names.map((name, seat) => (
          <li key={seat}>
            <Token names={names} seat={seat} /> {name}
          </li>
        ))}
      </ul>
      <p class="soft">{t.chancesNote}</p>
    </>
  );
}
