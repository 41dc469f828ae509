import { useState } from "preact/hooks";
import { Button } from "../../components/controls/Button";
import { Dialog } from "../../components/controls/Dialog";
import { Choices, Problem, useRequest } from "../../components/controls/fields";
import { gained, useScoreText } from "../../components/score/text";
import { useDraft } from "../../device/draft";
import { type RoundScore, send } from "../../transport/outbox";
import type { SheetView } from "../../transport/types";
import { BLANK_DRAFT, draftOf } from "./entry/draft";
import { RoundEntry } from "./entry/RoundEntry";
import { useSheetText } from "./text";

export function RoundPoints({ names, score }: { names: string[]; score: RoundScore }) {
  const t = useSheetText();
  const { closes } = useScoreText();
  return (
    <ul class="plain-list round-points">
      {score.points.map((points, seat) => {
        const closer = seat === score.closer;
        return (
          (closer || points !== null) && (
            <li key={seat}>
              <span>
                {names[seat]}{" "}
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

/** A written round: correct it, change who re-entered after it, or remove it. */
export function RoundDialog({ view, id, onClose }: { view: SheetView; id: string; onClose(): void }) {
  const t = useSheetText();
  const { busy, problem, run } = useRequest();
  const [correcting, setCorrecting] = useState(false);
  const index = view.rounds.findIndex((round) => round.id === id);
  const round = view.rounds[index];
  const written = round ? draftOf(round, round.playing, false) : BLANK_DRAFT;
  const [draft, setDraft, forget] = useDraft(`round ${id}`, written);
  if (!round) return null;
  const title = t.round(index + 1);

  if (correcting) {
    return (
      <RoundEntry
        {...{ view, title, draft, onClose }}
        correcting
        seats={round.playing}
        optional={false}
        onDraft={setDraft}
        onSave={(score) => send(view.sheet, { type: "correction", round: id, score }).then(forget)}
      />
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
        <Button look="primary" big onClick={() => setCorrecting(true)}>
          {t.correct}
        </Button>
      )}
      <Button
        look="danger"
        disabled={busy}
        onClick={() => run(() => send(view.sheet, { type: "removal", round: id }).then(onClose))}
      >
        {t.removeRound(index + 1)}
      </Button>
    </Dialog>
  );
}
