import { links } from "../../addresses";
import { Button } from "../../components/controls/Button";
import { Problem, useRequest } from "../../components/controls/fields";
import { Portrait } from "../../components/portraits/Portrait";
import { rungsBeaten, suggested } from "../../components/setup/ladder";
import { useLadderText } from "../../components/setup/ladderText";
import { chosenLevel } from "../../device/solo";
import { navigate } from "../../navigation";
import { playBots } from "../../transport/tables";
import type { TableView } from "../../transport/types";

/** After a win against bots: offers the same game against the rung above. */
export function NextRival({ view }: { view: TableView }) {
  const t = useLadderText();
  const { busy, problem, run } = useRequest();
  const beaten = rungsBeaten(view).map(({ level }) => level);
  const next = !view.daily && beaten.length > 0 && suggested(beaten);
  if (!next) return null;

  const { players, seat, rules, memory_aid } = view;
  const climb = async () => {
    const name = players[seat ?? 0]?.name ?? "";
    const table = await playBots(name, next.level, players.length - 1, rules, memory_aid);
    chosenLevel.set(next.level);
    navigate(links.table(table));
  };
  return (
    <>
      <Button class="with-rival" aria-busy={busy} onClick={() => run(climb)}>
        <Portrait portrait={next.portrait} /> {t.dare(next.name)}
      </Button>
      <Problem>{problem}</Problem>
    </>
  );
}
