import "./entry.css";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../components/controls/Button";
import { Problem, useRequest } from "../../../components/controls/fields";
import { useUiText } from "../../../components/controls/text";
import type { RoundScore, SheetView } from "../../../transport/outbox";
import { DOUBLE_TAP_MS, useSettled } from "../settled";
import { HowClosed, WhoClosed } from "./Closing";
import { type Draft, withCloser } from "./draft";
import { PointsEntry } from "./PointsEntry";
import { useEntryText } from "./text";

interface Props {
  view: SheetView;
  title: string;
  /** Who plays this round. With `optional`, the server has yet to say so, and any of them may be left out. */
  seats: number[];
  optional: boolean;
  correcting?: boolean;
  draft: Draft;
  onDraft(draft: Draft): void;
  onSave(score: RoundScore): Promise<void>;
  onClose(): void;
}

/** A round in three steps, with every button within reach of a thumb: who closed, how, and the others' points. */
export function RoundEntry({
  view,
  title,
  seats,
  optional,
  correcting,
  draft,
  onDraft,
  onSave,
  onClose,
}: Props) {
  const t = useEntryText();
  const ui = useUiText();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const { busy, problem, run } = useRequest();
  const { step, closer, chinchon } = draft;
  const ready = useSettled<string>(step, DOUBLE_TAP_MS, "") === step;
  const wins = chinchon && view.bonuses.some((bonus) => bonus.points === null);
  const name = view.players[closer ?? -1] ?? "";
  const action = correcting ? t.save : t.write;

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () =>
      void setTimeout(
        () => document.activeElement === document.body && opener?.focus({ preventScroll: true }),
      );
  }, []);
  useLayoutEffect(() => dialog.current?.querySelector<HTMLElement>("[data-question]")?.focus(), [step]);

  const save = () => {
    const points = view.players.map((_, seat) =>
      !wins && seats.includes(seat) ? (draft.points[seat] ?? null) : null,
    );
    void run(() => onSave({ points, closer, chinchon }).then(onClose));
  };
  const back = () => onDraft({ ...draft, step: step === "points" && closer !== null ? "how" : "who" });
  const referee = correcting
    ? null
    : `/arbitro?sheet=${view.sheet}${step === "how" ? `&closer=${closer}` : ""}`;

  return (
    <dialog ref={dialog} class="dialog entry" data-ready={ready} aria-labelledby={heading} onClose={onClose}>
      <div class="entry-head">
        {step !== "who" && <Button look="quiet" icon="back" aria-label={t.back} onClick={back} />}
        <h2 id={heading}>{title}</h2>
        <Button look="quiet" icon="close" aria-label={ui.close} onClick={onClose} />
      </div>
      {step === "who" && (
        <WhoClosed
          names={view.players}
          seats={seats}
          referee={referee}
          onPick={(seat) => onDraft(withCloser(draft, seat))}
        />
      )}
      {step === "how" && closer !== null && (
        <HowClosed
          view={view}
          name={name}
          referee={referee}
          onPick={(points, chinchon) =>
            onDraft({ ...draft, step: "points", chinchon, points: { ...draft.points, [closer]: points } })
          }
        />
      )}
      {step === "points" && wins && (
        <div class="entry-step">
          <div class="entry-question" tabIndex={-1} data-question>
            <h3 class="entry-cheer">{t.chinchon}</h3>
            <p>{t.takesTheGame(name)}</p>
          </div>
          <div class="stack tight">
            <Problem>{problem}</Problem>
            <Button look="primary" big icon="check" disabled={busy} onClick={save}>
              {action}
            </Button>
          </div>
        </div>
      )}
      {step === "points" && !wins && (
        <PointsEntry {...{ view, seats, optional, draft, onDraft, action, busy, problem }} onSave={save} />
      )}
    </dialog>
  );
}
