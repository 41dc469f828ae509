import type { ComponentChildren } from "preact";
import { Button } from "../../components/controls/Button";
import { nameAt, nameUnlessOwn } from "../../components/table/position";
import { Results } from "../../components/table/Results";
import type { TableView } from "../../transport/types";
import { usePlayText } from "./text";
import { isPerson } from "./waiting";

interface Props {
  view: TableView;
  /** The move that waits for its answer. */
  ahead: string | undefined;
  onMove(move: string): unknown;
  /** Goes under the buttons. */
  children: ComponentChildren;
}

export function RoundEnd({ view, ahead, onMove, children }: Props) {
  const t = usePlayText();
  const row = view.sheet.at(-1);
  const own = view.seat ?? -1;
  const offered = view.offers.includes(own);
  const awaited = view.waiting.filter((seat) => isPerson(view, seat)).map((seat) => nameAt(view, seat));
  // Whoever has just gone out comes here from their own results.
  const watched = !offered && row?.went_out.includes(own) && view.players[own]?.out;
  const [deciding] = view.offers;

  const playing = (move: string) => ({ "aria-busy": ahead === move, onClick: () => onMove(move) });

  function status() {
    if (deciding !== undefined && deciding !== own) return t.deciding(nameAt(view, deciding));
    if (view.legal_moves.length) return null;
    return awaited.length ? t.waitingFor(awaited) : t.dealingSoon;
  }

  const offer = offered && t.offer(view.reentry_total ?? 0, nameUnlessOwn(view, own));

  return (
    <Results position={view} still={watched}>
      <div>
        {offer && <b>{offer}</b>}
        <p>{status()}</p>
      </div>
      {view.legal_moves.includes("reenter") && (
        <div class="row fill">
          <Button {...playing("retire")}>{t.retire}</Button>
          <Button look="primary" {...playing("reenter")}>
            {t.reenter}
          </Button>
        </div>
      )}
      {view.legal_moves.includes("next") && (
        <Button look="primary" big {...playing("next")}>
          {t.next}
        </Button>
      )}
      {children}
    </Results>
  );
}
