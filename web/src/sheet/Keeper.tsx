import { useEffect, useState } from "preact/hooks";
import { signed } from "../i18n";
import { stored } from "../store";
import { Button } from "../ui/Button";
import { Problem, useRequest } from "../ui/fields";
import { Board } from "./Board";
import { Conflicts } from "./Conflicts";
import { blankDraft, type Draft } from "./entry/draft";
import { RoundEntry } from "./entry/RoundEntry";
import { outbox, type SheetView, send, type Unsent } from "./outbox";
import { RoundDialog } from "./RoundDialog";
import { Tools, useRematch } from "./Tools";
import { useSheetText } from "./text";
import { Undo } from "./Undo";
import { Waiting } from "./Waiting";

/** A half-entered round survives a closed window or a reload, for as long as it is still the next one. */
const halfEntered = stored<{ place: string; draft: Draft } | null>("sheetDraft", null);
const QUICK_ANSWER_MS = 600;

export function Keeper({ view, online }: { view: SheetView; online: boolean }) {
  const t = useSheetText();
  const [draft, setDraft] = useState<{ number: number; draft: Draft } | null>(null);
  const [undoing, setUndoing] = useState(false);
  const [opened, openRound] = useState<string | null>(null);
  const { busy, problem, run } = useRequest();
  const rematch = useRematch(view);
  const unsent = outbox.use().filter((change) => change.sheet === view.sheet && !hasArrived(change, view));
  const slow = useLasting(unsent.length > 0, QUICK_ANSWER_MS);
  const { seats, offers, number } = nextRound(view, unsent);
  const place = `${view.sheet} ${number} ${seats}`;
  const onRound = (index: number) => openRound(view.rounds[index]?.id ?? null);
  const trouble = view.conflicts.length > 0 || slow;
  useEffect(() => void (trouble && scrollTo({ top: 0 })), [trouble]);

  const begin = () => {
    const kept = halfEntered.get();
    setDraft({ number, draft: kept?.place === place ? kept.draft : blankDraft() });
  };
  const [offered] = offers;
  const answer = (reenters: boolean) => () =>
    run(() =>
      send(view.sheet, {
        type: "reentry",
        round: view.rounds.at(-1)?.id ?? "",
        player: offered ?? 0,
        reenters,
      }),
    );

  return (
    <>
      <Waiting view={view} unsent={slow ? unsent : []} />
      <Conflicts view={view} onRound={onRound} />
      <Board view={view} onRound={onRound} />
      <Tools view={view} />
      <div class="sheet-dock">
        <Problem>{problem}</Problem>
        <div role="status">
          {!online && !slow && <p class="note">{t.offline}</p>}
          {offered !== undefined && (
            <p class="sheet-offer">
              {t.offer(view.players[offered] ?? "", signed(view.totals[offered] ?? 0))}
            </p>
          )}
        </div>
        <div class="sheet-dock-row">
          <Button
            class="sheet-undo"
            icon="undo"
            disabled={unsent.length > 0 || !(view.undo || view.rounds.length)}
            onClick={() => setUndoing(true)}
          >
            {t.undo}
          </Button>
          {offered !== undefined && (
            <Button big disabled={busy} onClick={answer(false)}>
              {t.decline}
            </Button>
          )}
          <Button
            look="primary"
            big
            onClick={offered !== undefined ? answer(true) : view.winner === null ? begin : () => run(rematch)}
          >
            {offered !== undefined
              ? t.reenter(signed(view.reentry_total ?? 0))
              : view.winner === null
                ? t.write
                : view.rematch
                  ? t.nextGame
                  : t.again}
          </Button>
        </div>
      </div>
      {draft && (
        <RoundEntry
          view={view}
          title={t.round(draft.number)}
          seats={seats}
          optional={slow}
          draft={draft.draft}
          onDraft={(next) => {
            setDraft({ ...draft, draft: next });
            halfEntered.set({ place, draft: next });
          }}
          onSave={async (score) => {
            await send(view.sheet, { type: "round", round: draft.draft.id, score });
            halfEntered.set(null);
            scrollTo({ top: 0 });
          }}
          onClose={() => setDraft(null)}
        />
      )}
      {undoing && <Undo view={view} onClose={() => setUndoing(false)} />}
      {opened && <RoundDialog view={view} id={opened} onClose={() => openRound(null)} />}
    </>
  );
}

const hasArrived = (change: Unsent, view: SheetView) =>
  change.type === "round" && view.rounds.some(({ id }) => id === change.round);

/** Who plays the next round and who has yet to answer an offer, allowing for what is still to be sent. */
function nextRound(view: SheetView, unsent: Unsent[]) {
  let seats = [...view.players.keys()].filter(
    (seat) => !view.out.includes(seat) || view.offers.includes(seat),
  );
  let offers = view.offers;
  let number = view.rounds.length + 1;
  for (const change of unsent) {
    if (change.type === "round") {
      seats = seats.filter((seat) => change.score.points[seat] !== null);
      number++;
    } else if (change.type === "reentry") {
      offers = offers.filter((seat) => seat !== change.player);
      if (change.reenters === false) seats = seats.filter((seat) => seat !== change.player);
    }
  }
  return { seats, offers: number > view.rounds.length + 1 ? [] : offers, number };
}

/** True once `condition` has held for a while, so that a quick answer makes nothing flash. */
function useLasting(condition: boolean, ms: number) {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLasted(condition), condition ? ms : 0);
    return () => clearTimeout(timer);
  }, [condition, ms]);
  return condition && lasted;
}
