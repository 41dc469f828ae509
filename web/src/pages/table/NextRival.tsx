import { links } from "../../addresses";
import { RequestButton } from "../../components/controls/fields";
import { Portrait } from "../../components/portraits/Portrait";
import { rungsBeaten, suggested } from "../../components/setup/ladder";
import { useLadderText } from "../../components/setup/ladderText";
import { chosenLevel } from "../../device/solo";
import { navigate } from "../../navigation";
import { playSameBots } from "../../transport/tables";
import type { TableView } from "../../transport/types";

/** After a win against bots: offers the same game against the rung above. */
export function NextRival({ view }: { view: TableView }) {
  const t = useLadderText();
  const beaten = rungsBeaten(view).map(({ level }) => level);
  const next = !view.daily && beaten.length > 0 && suggested(beaten);
  if (!next) return null;

  const climb = async () => {
    const table = await playSameBots(view, next.level);
    chosenLevel.set(next.level);
    navigate(links.table(table));
  };
  return (
    <RequestButton class="with-rival" request={climb}>
      <Portrait portrait={next.portrait} /> {t.dare(next.name)}
    </RequestButton>
  );
}
