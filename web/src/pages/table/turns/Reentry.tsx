/** The answer to a re-entry, given before it is offered, so that nobody has to wait for it. */

import * as v from "valibot";
import { Button } from "../../../components/controls/Button";
import { Dialog, Opener } from "../../../components/controls/Dialog";
import { Problem, useRequest } from "../../../components/controls/fields";
import { useUiText } from "../../../components/controls/text";
import { toast } from "../../../components/controls/toast";
import { storedList } from "../../../device/collections";
import { signed } from "../../../i18n";
import type { AtTable } from "../../../transport/tables";
import type { TableView } from "../../../transport/types";
import { useTurnsText } from "./text";

/** What one bad round can cost. */
const NEAR = 25;
const ANSWERS = ["reenter", "retire", null] as const;

/** The tables at which the question has been put aside. */
const putAside = storedList("reentryAsked", v.string(), 50);

/** Whether this seat could still be offered one. */
export function mayReenter({ rules, players, sheet, seat, offers, phase }: TableView) {
  if (seat === null || phase === "over") return false;
  if (offers.includes(seat)) return true;
  const used = sheet.filter(({ restarts }) => restarts[seat] !== null).length;
  const others = players.filter(
    ({ out }, other) => other !== seat && (!out || offers.includes(other)),
  ).length;
  return !players[seat]?.out && used < (rules.reentries ?? Infinity) && others >= rules.reentry_min_players;
}

export function ReentryDialog({ view, call, onClose }: AtTable & { onClose(): void }) {
  const t = useTurnsText();
  const { problem, run } = useRequest();
  async function choose(answer: TableView["reentry_answer"]) {
    await call("PUT", "/reentry", { answer });
    putAside.set([view.table, ...putAside.get()]);
    toast(t.answered[answer ?? "ask"]);
    onClose();
  }
  return (
    <Dialog title={t.reentry} onClose={onClose}>
      <p>{t.reentryNote(view.rules.limit)}</p>
      <div class="stack tight">
        {ANSWERS.map((answer) => (
          <Button
            key={answer}
            icon={answer === view.reentry_answer ? "check" : undefined}
            aria-pressed={answer === view.reentry_answer}
            onClick={() => run(() => choose(answer))}
          >
            {t.answers[answer ?? "ask"]}
          </Button>
        ))}
      </div>
      <Problem>{problem}</Problem>
    </Dialog>
  );
}

/** One line, once in a game, when the limit is near. */
export function useReentryOffer({ view, call }: AtTable) {
  const [t, ui] = [useTurnsText(), useUiText()];
  const asked = putAside.use().includes(view.table);
  const total = view.scores[view.seat ?? -1] ?? 0;
  const near = view.rules.limit - total <= NEAR;
  if (asked || !near || view.reentry_answer !== null || !mayReenter(view)) return null;
  return (
    <div class="row">
      <p>{t.reentryOffer(signed(total))}</p>
      <Opener label={t.decide}>{(close) => <ReentryDialog view={view} call={call} onClose={close} />}</Opener>
      <Button
        look="quiet"
        icon="close"
        aria-label={ui.close}
        onClick={() => putAside.set([view.table, ...putAside.get()])}
      />
    </div>
  );
}
