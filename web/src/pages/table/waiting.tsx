import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/controls/Button";
import { toastError } from "../../components/controls/toast";
import { nameAt } from "../../components/table/position";
import { minutes } from "../../i18n";
import { type AtTable, allows } from "../../transport/tables";
import type { TableView } from "../../transport/types";
import { useQuickText } from "./strangers";
import { usePlayText } from "./text";

// Long enough to reload a page.
const GRACE_SECONDS = 5;
const HURRY_SECONDS = 10;

/** The last seconds of a turn, in which its player is warned. */
export const hurryOf = (clock: number) => Math.min(HURRY_SECONDS, clock / 4);

/** How long the table has been waiting, in seconds. */
function useWait(view: TableView, now: () => number) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return now() - view.waiting_since;
}

export function isPerson(view: TableView, seat: number) {
  const player = view.players[seat];
  return !!player && !player.bot && !player.stand_in;
}

export function TurnClock({ view, now }: { view: TableView; now(): number }) {
  const t = usePlayText();
  const quick = useQuickText();
  const waited = useWait(view, now);
  if (view.paused) return <span class="turn-clock">({t.paused})</span>;
  if (!view.clock || !view.waiting.some((seat) => isPerson(view, seat))) return null;
  const reserve = view.turn === null ? 0 : (view.players[view.turn]?.reserve ?? 0);
  const overtime = waited > view.clock && reserve > 0;
  const left = Math.max(
    Math.ceil(overtime ? view.clock + reserve - waited : Math.min(view.clock - waited, view.clock)),
    0,
  );
  const hurry = overtime || left <= hurryOf(view.clock);
  return (
    <span class="turn-clock" role="timer" aria-label={t.secondsLeft(left)} data-hurry={hurry}>
      {overtime && `${quick.reserve} `}
      {minutes(left)}
    </span>
  );
}

/** Offers a bot in place of someone who is holding up the table, and the way back to one who was replaced. */
export function useStandIn({ view, call, now }: AtTable & { now(): number }) {
  const t = usePlayText();
  const [, wake] = useState(0);
  const waited = now() - view.waiting_since;
  useEffect(() => {
    const timers = [GRACE_SECONDS, view.patience].map((due) =>
      setTimeout(() => wake(due + now()), (due - waited + 0.3) * 1000),
    );
    return () => timers.forEach(clearTimeout);
  }, [view.waiting_since]);

  if (view.seat === null || view.by_turns) return undefined;
  if (view.paused) {
    return (
      <Button look="primary" onClick={() => call("DELETE", "/pause").catch(toastError)}>
        {t.resume}
      </Button>
    );
  }
  if (view.players[view.seat]?.stand_in && !(view.tournament && view.players[view.seat]?.out)) {
    return (
      <Button look="primary" class="action" onClick={() => call("DELETE", "/stand-in").catch(toastError)}>
        <b>{t.back}</b> <small>{view.tournament ? t.absentUnless : t.botPlaysForYou}</small>
      </Button>
    );
  }
  const absent = view.waiting.find(
    (seat) =>
      seat !== view.seat &&
      isPerson(view, seat) &&
      waited > (view.players[seat]?.connected ? view.patience : GRACE_SECONDS),
  );
  return absent === undefined || !allows(view, "stand_in") ? undefined : (
    <Button icon="bot" onClick={() => call("POST", `/seats/${absent}/stand-in`).catch(toastError)}>
      {t.standIn(nameAt(view, absent))}
    </Button>
  );
}
