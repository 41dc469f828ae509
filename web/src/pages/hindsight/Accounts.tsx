import { Token } from "../../components/score/Token";
import type { Schemas } from "../../transport/types";
import { useHindsightText, usePercent } from "./text";

/** Each player's luck and what their decisions lost, on one scale. */
export function Accounts({ players }: { players: Schemas["PlayerReport"][] }) {
  const t = useHindsightText();
  const percent = usePercent();
  const names = players.map(({ name }) => name);
  const scale = Math.max(0.25, ...players.flatMap(({ luck, lost }) => [Math.abs(luck), lost]));
  const leader = (merit: (player: Schemas["PlayerReport"]) => number) =>
    players.reduce((best, player) => (merit(player) > merit(best) ? player : best)).name;
  const bar = (label: string, chance: number) => (
    <div>
      <dt>{label}</dt>
      <dd
        class="bar"
        data-good={chance > 0}
        style={{ "--size": Math.abs(chance) / scale }}
        aria-hidden="true"
      />
      <dd>{percent(chance, 0)}</dd>
    </div>
  );
  return (
    <>
      {/* At a larger table, those who last longest gather the most of both. */}
      {players.length === 2 && (
        <p class="verdict">
          {t.verdict(
            leader(({ luck }) => luck),
            leader(({ lost, decisions }) => (decisions ? -lost / decisions : -1)),
          )}
        </p>
      )}
      <ul class="accounts plain-list">
        {players.map((player, seat) => (
          <li key={seat}>
            <h3>
              <Token names={names} seat={seat} /> {player.name}
            </h3>
            <dl>
              {bar(t.luck, player.luck)}
              {bar(t.decisions, -player.lost)}
            </dl>
            <p class="soft">{t.tally(player)}</p>
          </li>
        ))}
      </ul>
      <p class="soft">{t.luckNote}</p>
    </>
  );
}
