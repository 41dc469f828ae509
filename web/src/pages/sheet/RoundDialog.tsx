import { useState } from "preact/hooks";
import { Button } from "../../components/controls/Button";
import { Confirm, Dialog } from "../../components/controls/Dialog";
import { Choices, Problem, useRequest } from "../../components/controls/fields";
import { toast, toastError } from "../../components/controls/toast";
import { shortNames } from "../../components/score/names";
import { gained, useScoreText } from "../../components/score/text";
import { useDraft } from "../../device/draft";
import { send, writeRound } from "../../transport/outbox";
import type { RoundScore } from "../../transport/sheetChanges";
import type { SheetView } from "../../transport/types";
import { BLANK_DRAFT, DRAFT, draftOf } from "./entry/draft";
import { RoundEntry } from "./entry/RoundEntry";
import { useSheetText } from "./text";

export function RoundPoints({ names, score }: { names: string[]; score: RoundScore }) {
  const t = useSheetText();
  const { closes } = useScoreText();
  const short = shortNames(names);
  return (
    <ul class="plain-list round-points">
      {score.points.map((points, seat) => {
        const closer = seat === score.closer;
        return (
          (closer || points !== null) && (
            <li key={seat}>
              <span>
                {short[seat]}{" "}
                {closer && <span class="tag">{score.chinchon ? closes.chinchon : t.closed}</span>}
              </span>{" "}
              <b>{gained(points ?? 0)}</b>
            </li>
          )
        );
      })}
    </ul>
  );
}

/** A written round: correct it, change who re-entered after it, remove it, or put a forgotten one above it. */
export function RoundDialog({ view, id, onClose }: { view: SheetView; id: string; onClose(): void }) {
  const t = useSheetText();
  const { problem, run } = useRequest();
  const [doing, setDoing] = useState<"correction" | "insertion" | "removal" | null>(null);
  const index = view.rounds.findIndex((round) => round.id === id);
  const round = view.rounds[index];
  const [after] = useState(view.rounds[index - 1]?.id ?? "");
  const written = round ? draftOf(round, round.playing, false) : BLANK_DRAFT;
  const [draft, setDraft, forget] = useDraft(`round ${id}`, written, DRAFT);
  const [forgotten, setForgotten, forgetInsertion] = useDraft(`before ${id}`, BLANK_DRAFT, DRAFT);
  if (!round) return null;
  const title = t.round(index + 1);
  const entry = { view, onClose, seats: round.playing, optional: false };
  const champion =
    view.won_by === "chinchon" && index === view.rows.length - 1 && view.players[view.winner ?? -1];

  if (doing === "correction") {
    return (
      <RoundEntry
        {...entry}
        title={title}
        purpose="correction"
        warning={champion && !draft.chinchon ? t.cancelsChinchon(champion) : undefined}
        draft={draft}
        onDraft={setDraft}
        onCancel={forget}
        onSave={(score) => send(view.sheet, { type: "correction", round: id, score }).then(forget)}
      />
    );
  }
  if (doing === "insertion") {
    return (
      <RoundEntry
        {...entry}
        title={t.forgottenRound}
        purpose="insertion"
        draft={forgotten}
        onDraft={setForgotten}
        onCancel={forgetInsertion}
        onSave={(score) => writeRound(view.sheet, score, { before: id, after }).then(forgetInsertion)}
      />
    );
  }
  if (doing === "removal") {
    const remove = () =>
      send(view.sheet, { type: "removal", round: id }).then(() => toast(t.removed(index + 1)), toastError);
    return (
      <Confirm title={title} action={t.remove} onClose={onClose} onConfirm={remove}>
        {t.removeNote(index + 1)} {champion && t.cancelsChinchon(champion)}
      </Confirm>
    );
  }
  const answerOf = (player: number) =>
    round === view.rounds.at(-1) && view.offers.includes(player)
      ? null
      : view.rows[index]?.restarts[player] !== null;
  return (
    <Dialog title={title} onClose={onClose}>
      <RoundPoints names={view.players} score={round} />
      {round.offered.map((player) => (
        <Choices<boolean | null>
          key={player}
          label={t.reenters(view.players[player] ?? "")}
          value={answerOf(player)}
          options={[
            [true, t.yes],
            [false, t.decline],
          ]}
          onChange={(reenters) =>
            run(() => send(view.sheet, { type: "reentry", round: id, player, reenters }))
          }
        />
      ))}
      <Problem>{problem}</Problem>
      {round.playing.length > 0 && (
        <>
          <Button look="primary" big onClick={() => setDoing("correction")}>
            {t.correct}
          </Button>
          <Button icon="plus" onClick={() => setDoing("insertion")}>
            {t.insertAbove}
          </Button>
        </>
      )}
      <Button look="danger" onClick={() => setDoing("removal")}>
        {t.removeRound(index + 1)}
      </Button>
    </Dialog>
  );
}
