import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/controls/Button";
import { toastError } from "../../components/controls/toast";
import { nameAt } from "../../components/table/position";
import type { SeatApi } from "../../transport/tables";
import type { TableView } from "../../transport/types";
import { usePlayText } from "./text";

// Long enough to reload a page.
const GRACE_SECONDS = 5;
const HURRY_SECONDS = 10;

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
  const waited = useWait(view, now);
  if (view.paused) return <span class="turn-clock">({t.paused})</span>;
  if (!view.clock || !view.waiting.some((seat) => isPerson(view, seat))) return null;
  const left = Math.max(Math.min(Math.ceil(view.clock - waited), view.clock), 0);
  return (
    <span class="turn-clock" role="timer" aria-label={t.secondsLeft(left)} data-hurry={left <= HURRY_SECONDS}>
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
    </span>
  );
}

interface Props {
  view: TableView;
  call: SeatApi;
  now(): number;
}

/** Offers a bot in place of someone who is holding up the table, and the way back to one who was replaced. */
export function useStandIn({ view, call, now }: Props) {
  const t = usePlayText();
  const [, wake] = useState(0);
  const waited = now() - view.waiting_since;
  useEffect(() => {
    const timers = [GRACE_SECONDS, view.patience].map((due) =>
      setTimeout(() => wake(due + now()), (due - waited + 0.3) * 1000),
    );
    return () => timers.forEach(clearTimeout);
  }, [view.waiting_since]);

  if (view.seat === null) return undefined;
  if (view.paused) {
    return (
      <Button look="primary" onClick={() => call("DELETE", "/pause").catch(toastError)}>
        {t.resume}
      </Button>
    );
  }
  if (view.players[view.seat]?.stand_in) {
    return (
      <Button look="primary" class="action" onClick={() => call("DELETE", "/stand-in").catch(toastError)}>
        <b>{t.back}</b> <small>{t.botPlaysForYou}</small>
      </Button>
    );
  }
  const absent = view.waiting.find(
    (seat) =>
      seat !== view.seat &&
      isPerson(view, seat) &&
      waited > (view.players[seat]?.connected ? view.patience : GRACE_SECONDS),
  );
  return absent === undefined ? undefined : (
    <Button
      icon="bot"
      class="stand-in"
      onClick={() => call("POST", `/seats/${absent}/stand-in`).catch(toastError)}
    >
      {t.standIn(nameAt(view, absent))}
    </Button>
  );
}
