import { Portrait } from "../../components/portraits/Portrait";
import type { Schemas, TableView } from "../../transport/types";
import { useHindsightText } from "./text";

interface Props {
  view: TableView;
  names: string[];
  review: Schemas["ReviewReport"];
}

/** How well each played, from 0 to 100, and how their cards compare with the others'. */
export function Accounts({ view, names, review: { players, luckiest, best_player: best } }: Props) {
  const t = useHindsightText();
  const compared = players.filter(({ accuracy }) => typeof accuracy === "number").length > 1;
  const [lucky, skilled] = [names[luckiest ?? -1], names[best ?? -1]];
  return (
    <>
      <p class="verdict">
        {lucky && lucky === skilled
          ? t.luckyAndBest(lucky)
          : [t.lucky(lucky), compared && t.best(skilled)].filter(Boolean).join(" ")}
      </p>
      <ul class="accounts plain-list">
        {players.map((player, seat) => (
          <li key={seat}>
            <Portrait portrait={view.players[seat]?.portrait} seat={seat} />
            <h3>{names[seat]}</h3>
            {typeof player.accuracy === "number" && (
              <p class="accuracy">
                <span>{t.accuracy}</span>
                <span class="bar" style={{ "--size": player.accuracy / 100 }} aria-hidden="true" />
                <b>{player.accuracy}</b>
              </p>
            )}
            <p>
              {t.luck} <b>{t.fortunes[player.fortune ?? "even"]}</b>
            </p>
            <p class="soft">
              {player.decisions ? t.tally(player) : t.noMoves}{" "}
              {!!player.automatic && t.notCounted(player.automatic)}
            </p>
          </li>
        ))}
      </ul>
      <p class="soft">{t.luckNote}</p>
    </>
  );
}
