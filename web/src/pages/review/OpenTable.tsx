import { Card } from "../../components/cards/Card";
import { GroupedHand } from "../../components/coach/GroupedHand";
import { useScoreText } from "../../components/score/text";
import { useTableText } from "../../components/table/text";
import { signed } from "../../i18n";
import type { Schemas } from "../../transport/types";
import { lastToMove, type RoundReplay } from "./finished";
import { percent } from "./reading";
import { useReviewText } from "./text";

interface Props {
  replay: RoundReplay;
  frame: Schemas["Frame"];
  names: string[];
  own: number | null;
  /** The one seat whose cards are shown; null shows them all. */
  eyes: number | null;
  /** Of winning the game, by seat. */
  chances?: number[];
}

/** The piles and the hands, laid out to be read rather than played. */
export function OpenTable({ replay, frame, names, own, eyes, chances }: Props) {
  const t = useTableText();
  const score = useScoreText();
  const review = useReviewText();
  const mover = lastToMove(replay, frame);
  return (
    <div class="stack tight open-table" data-crowded={names.length > 2}>
      <div class="open-piles">
        <figure>
          <span class="open-pile">{frame.stock_size > 0 && <Card card={null} silent />}</span>
          <figcaption>
            <b>{t.stock}</b> {frame.stock_size}
          </figcaption>
        </figure>
        <figure>
          <span class="open-pile">{frame.top_discard && <Card card={frame.top_discard} />}</span>
          <figcaption>
            <b>{t.pile}</b>
          </figcaption>
        </figure>
      </div>
      <ul class="open-hands plain-list">
        {frame.hands.map(({ hand, groups, loose, points }, seat) => {
          const shown = (eyes ?? seat) === seat;
          return (
            hand.length > 0 && (
              <li
                key={seat}
                data-active={seat === mover}
                style={{ "--after": (seat - (mover ?? replay.dealer + 1) + names.length) % names.length }}
              >
                <p>
                  {/* biome-ignore lint/a11y/useSemanticElements: a heading inside a line */}
                  <b role="heading" aria-level={3}>
                    {seat === own ? t.you : names[seat]}
                  </b>{" "}
                  {chances && <span class="chance">{review.toWin(percent(chances[seat]))}</span>}{" "}
                  <span class="counts">
                    {score.total} {signed(replay.scores[seat] ?? 0)}
                    {shown && ` · ${score.loose.toLowerCase()} ${points}`}
                  </span>
                </p>
                <GroupedHand groups={groups} loose={loose} faceDown={!shown} />
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}
