import { useState } from "preact/hooks";
import { links } from "../../addresses";
import { Button } from "../../components/controls/Button";
import { useRequest } from "../../components/controls/fields";
import { toastError } from "../../components/controls/toast";
import { useTournamentWords } from "../../components/TournamentLink";
import { signed } from "../../i18n";
import { navigate } from "../../navigation";
import { send } from "../../transport/outbox";
import type { SheetView } from "../../transport/types";
import { NextGame } from "./NextGame";
import { goToNext } from "./sequel";
import { useSheetText } from "./text";
import { Undo } from "./Undo";

interface Props {
  view: SheetView;
  /** The player whose offer of re-entry is to be answered next. */
  offered?: number;
  offline: boolean;
  mayUndo: boolean;
  onWrite(): void;
}

/** What the keeper does next, always under the thumb. */
export function Dock({ view, offered, offline, mayUndo, onWrite }: Props) {
  const t = useSheetText();
  const [undoing, setUndoing] = useState(false);
  const [starting, setStarting] = useState(false);
  const { run } = useRequest();
  const over = !!view.placings;

  const pressing = (action: () => Promise<void>) => ({
    onClick: () => run(() => action().catch(toastError)),
  });
  const answer = (player: number, reenters: boolean) =>
    pressing(() =>
      send(view.sheet, { type: "reentry", round: view.rounds.at(-1)?.id ?? "", player, reenters }),
    );
  const { tournament } = view;
  const { back } = useTournamentWords();
  const onward = tournament
    ? { onClick: () => navigate(links.tournament(tournament)), children: back }
    : {
        onClick: () => (view.rematch ? goToNext(view) : setStarting(true)),
        children: view.rematch ? t.nextGame : t.again,
      };
  const main =
    offered !== undefined
      ? { ...answer(offered, true), children: t.yes }
      : over
        ? onward
        : { onClick: onWrite, children: t.write };

  return (
    <>
      <div class="sheet-dock">
        <div role="status">
          {offline && <p class="note">{t.offline}</p>}
          {view.rematch && !over && (
            <div class="note stack tight">
              <p>{t.superseded}</p>
              <Button onClick={() => goToNext(view)}>{t.toNewer}</Button>
            </div>
          )}
          {offered !== undefined && (
            <p class="sheet-offer">
              {t.offer(view.players[offered] ?? "", signed(view.totals[offered] ?? 0))}{" "}
              <small>{t.reenter(signed(view.reentry_total ?? 0))}</small>
            </p>
          )}
        </div>
        <div class="sheet-dock-row">
          <Button
            class="sheet-undo"
            icon="undo"
            disabled={!mayUndo || !(view.undo || view.rounds.length)}
            onClick={() => setUndoing(true)}
          >
            {t.undo}
          </Button>
          {offered !== undefined && (
            <Button big {...answer(offered, false)}>
              {t.decline}
            </Button>
          )}
          <Button key="main" look="primary" big {...main} />
        </div>
      </div>
      {starting && <NextGame view={view} onClose={() => setStarting(false)} />}
      {undoing && <Undo view={view} onClose={() => setUndoing(false)} />}
    </>
  );
}
