import { links, withToken } from "../../addresses";
import { Button } from "../../components/controls/Button";
import { Dialog } from "../../components/controls/Dialog";
import { Share } from "../../components/controls/Share";
import { savedSheets } from "../../device/savedGames";
import { navigate } from "../../navigation";
import { isOnDevice } from "../../transport/pocket/rooms";
import { namesOf } from "./following";
import { type TableProps, Totals } from "./Totals";
import { useText } from "./text";

/** The organiser's ways to get a table's result: from paper, on this device, or from its own keeper. */
export function TableDialog({ title, ...props }: TableProps) {
  const t = useText();
  const { view, table } = props;
  const sheet = table.sheet ?? "";
  const keepHere = () => {
    savedSheets.keep(sheet, { token: table.token, names: namesOf(view, table.entrants) });
    navigate(links.sheet(sheet));
  };
  return (
    <Dialog title={title} onClose={props.onClose}>
      <Totals title={title} {...props} />
      <Button icon="sheet" onClick={keepHere}>
        {t.openSheet}
      </Button>
      {!isOnDevice(sheet) && (
        <details class="fold">
          <summary>{t.handOver}</summary>
          <div class="stack">
            <p>{t.handOverNote}</p>
            <Share path={withToken(links.sheet(sheet), table.token)} />
          </div>
        </details>
      )}
    </Dialog>
  );
}
