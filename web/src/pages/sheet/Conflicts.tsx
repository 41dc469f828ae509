import { Button } from "../../components/controls/Button";
import { toastError } from "../../components/controls/toast";
import { useAnnounced } from "../../components/ear/announce";
import { speak } from "../../components/ear/voice";
import { listed } from "../../i18n";
import { send, undoChange } from "../../transport/outbox";
import type { SheetView } from "../../transport/types";
import { useSheetText } from "./text";

type Conflict = SheetView["conflicts"][number];

/** What a correction has made untrue further down, and for the keeper the way to settle each. */
export function Conflicts({ view, onRound }: { view: SheetView; onRound?(index: number): void }) {
  const t = useSheetText();
  const { conflicts, undo } = view;
  useAnnounced(conflicts.length > 0 && `${t.conflicts}.`, (words) => speak(words)); // a screen reader has the alert
  if (!conflicts.length) return null;
  // Each offer is a question of its own; the other kinds are told once for all their rounds.
  const asksOnce = ({ code }: Conflict) => code === "offer_unanswered" || code === "reentry_unused";
  const alike = (a: Conflict, b: Conflict) =>
    a === b || (a.code === b.code && a.player === b.player && !asksOnce(a));
  const firsts = conflicts.filter(
    (conflict) => conflict === conflicts.find((other) => alike(conflict, other)),
  );

  function remedy({ code, round, player }: Conflict) {
    const answer = (reenters: boolean | null) => () =>
      send(view.sheet, {
        type: "reentry",
        round: view.rounds[round - 1]?.id ?? "",
        player: player ?? 0,
        reenters,
      }).catch(toastError);
    if (code === "reentry_unused") return <Button onClick={answer(null)}>{t.agreed}</Button>;
    if (code !== "offer_unanswered")
      return <Button onClick={() => onRound?.(round - 1)}>{t.review(round)}</Button>;
    return (
      <div class="row fill">
        <Button onClick={answer(true)}>{t.reentered}</Button>
        <Button onClick={answer(false)}>{t.stayedOut}</Button>
      </div>
    );
  }

  return (
    <section class="paper stack tight sheet-alert" role="alert">
      <h2>{t.conflicts}</h2>
      {firsts.map((conflict) => {
        const rounds = conflicts.filter((other) => alike(conflict, other)).map(({ round }) => String(round));
        return (
          <div key={Object.values(conflict).join()} class="stack tight">
            <p>
              {t.conflict[conflict.code](
                view.players[conflict.player ?? -1] ?? "",
                t.rounds(listed(rounds), rounds.length),
              )}
            </p>
            {view.keeper && remedy(conflict)}
          </div>
        );
      })}
      {view.rounds.map(
        ({ id, chinchon, closer }, index) =>
          chinchon &&
          !view.rows[index]?.chinchon && (
            <p key={id}>
              <b>{t.chinchonCancelled(view.players[closer ?? -1] ?? "")}</b>
            </p>
          ),
      )}
      <p class="soft">{t.conflictsNote}</p>
      {view.keeper && undo && undo !== "round" && (
        <Button icon="undo" onClick={() => undoChange(view).catch(toastError)}>
          {t.undoes[undo]}
        </Button>
      )}
    </section>
  );
}
