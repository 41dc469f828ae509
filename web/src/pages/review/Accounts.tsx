import { Likeness } from "../../components/portraits/Likeness";
import type { Review, TableView } from "../../transport/types";
import { useReviewText } from "./text";

interface Props {
  view: TableView;
  labels: string[];
  review: Review;
}

/** How well each played, from 0 to 100, and how their cards compare with the others'. */
export function Accounts({ view, labels, review }: Props) {
  const { players } = review;
  const t = useReviewText();
  const graded = players.filter(({ accuracy }) => accuracy !== null).length;
  return (
    <section class="paper stack tight">
      <h2>{t.luckAndSkill}</h2>
      <ul class="accounts plain-list">
        {players.map((player, seat) => (
          <li key={seat}>
            <Likeness {...view.players[seat]} seat={seat} among={view.players} />
            <h3>{labels[seat]}</h3>
            {player.accuracy !== null && (
              <p class="row accuracy">
                <span>{t.accuracy}</span>
                <span class="bar" style={{ "--size": player.accuracy / 100 }} aria-hidden="true" />
                <b>{player.accuracy}</b>
              </p>
            )}
            <p>
              {t.luck} <b>{t.fortunes[player.fortune]}</b>
            </p>
            <p class="soft">
              {player.decisions ? t.tally(player) : t.noMoves}{" "}
              {!!player.automatic && t.notCounted(player.automatic)}
            </p>
          </li>
        ))}
      </ul>
      <p class="soft">
        {graded > 0 && t.accuracyNote} {t.luckNote}
      </p>
    </section>
  );
}
