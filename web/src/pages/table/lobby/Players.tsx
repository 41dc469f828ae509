import { RequestButton } from "../../../components/controls/fields";
import { Likeness } from "../../../components/portraits/Likeness";
import { useWayLine } from "../../../components/rules/way";
import { useRival } from "../../../components/setup/ladder";
import { useTurnsSetupText } from "../../../components/setup/TurnsFields";
import { useSetupText } from "../../../components/setup/text";
import { nameAt } from "../../../components/table/position";
import { isGuest } from "../../../device/guest";
import type { AtTable } from "../../../transport/tables";
import { Tally } from "../Tally";
import { useLobbyText } from "./text";

/** Whoever has come, and what they will play. Only a public table says how many it is waiting for. */
export function Players({ view, call }: AtTable) {
  const t = useLobbyText();
  const turns = useTurnsSetupText();
  const { levels } = useSetupText();
  const { level } = useRival();
  const { players, seats } = view;
  // A rematch seats people who are still looking at the last game.
  const away = view.games_before ? t.expected : t.away;
  // A short game by turns is still its preset.
  const { limit, ...butTheLimit } = view.rules;
  const way = [
    view.by_turns && turns.byTurns,
    useWayLine(view.by_turns ? butTheLimit : view.rules, limit),
    view.days && t.eachTurn(turns.days(view.days)),
  ];
  return (
    <section class="stack tight gathering">
      <h2 class={view.public ? undefined : "unseen"} aria-live="polite">
        {t.players(players.length, view.public ? seats : null)}
      </h2>
      <ol class="plain-list">
        {players.map(({ name, bot, program, connected, invited }, seat) => (
          <li key={seat}>
            <Likeness {...players[seat]} seat={seat} among={players} />
            <b>{nameAt(view, seat)}</b>{" "}
            <small>
              {[
                seat === view.seat && !isGuest(name) && t.you,
                seat === view.host && t.host,
                program && "bot",
                invited && t.invited,
                bot ? `bot · ${levels[bot]}` : !connected && seat !== view.seat && away,
              ]
                .filter(Boolean)
                .join(" · ")}
            </small>
          </li>
        ))}
      </ol>
      <p class="agreed">{way.filter(Boolean).join("\u00a0· ")}</p>
      <Tally view={view} />
      {view.seat === view.host && players.length < seats && (
        <RequestButton look="quiet" icon="plus" request={() => call("POST", "/bots", { level })}>
          {t.addBot}
        </RequestButton>
      )}
    </section>
  );
}
