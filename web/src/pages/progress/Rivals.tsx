import { links } from "../../addresses";
import { Button } from "../../components/controls/Button";
import { Problem, useRequest } from "../../components/controls/fields";
import { Portrait } from "../../components/portraits/Portrait";
import { LADDER, suggested } from "../../components/setup/ladder";
import { useLadderText } from "../../components/setup/ladderText";
import { useSetupText } from "../../components/setup/text";
import { playerName } from "../../device/settings";
import { chosenLevel, soloMemoryAid, soloRules } from "../../device/solo";
import { navigate } from "../../navigation";
import { playBots } from "../../transport/tables";
import type { Level, Schemas } from "../../transport/types";
import { useProgressText } from "./text";

/** The record against each rung of the ladder, and the one to play next. */
export function Rivals({ rivals }: { rivals: Schemas["RungRecord"][] }) {
  const t = useProgressText();
  const [ladder, { guest }] = [useLadderText(), useSetupText()];
  const { busy, problem, run } = useRequest();
  const next = suggested(rivals.filter(({ won }) => won).map(({ level }) => level as Level)) ?? LADDER[5];

  async function play() {
    const name = playerName.get().trim() || guest;
    const table = await playBots(name, next.level, 1, soloRules.get(), soloMemoryAid.get());
    chosenLevel.set(null);
    navigate(links.table(table));
  }
  return (
    <section class="paper stack tight">
      <h2>{t.rivals}</h2>
      <ol class="plain-list rivalries">
        {LADDER.map(({ level, name, portrait }) => {
          const { won = 0, lost = 0 } = rivals.find((rival) => rival.level === level) ?? {};
          return (
            <li key={level}>
              <Portrait portrait={portrait} />
              <div>
                <b>
                  {name} {level === next.level && <small>{ladder.next}</small>}
                </b>{" "}
                <span class="soft">{won + lost ? t.record(won, lost) : t.notMet}</span>
                {won + lost > 0 && <i style={{ "--won": `${(100 * won) / (won + lost)}%` }} />}
              </div>
            </li>
          );
        })}
      </ol>
      <Button look="primary" aria-busy={busy} onClick={() => run(play)}>
        {t.playWith(next.name)}
      </Button>
      <Problem>{problem}</Problem>
    </section>
  );
}
