/** The player's move, from the tap until the table shows what the host made of it. */
import { useEffect, useRef } from "preact/hooks";
import { toast } from "../../components/controls/toast";
import { texts } from "../../i18n";
import {
  moment,
  type Refused,
  refusedMove,
  resumeMove,
  sendMove,
  useWaitingMove,
} from "../../transport/moves";
import type { SeatApi } from "../../transport/tables";
import type { TableView } from "../../transport/types";

const words = texts({
  es: {
    late: "Tu jugada llegó tarde: la mesa ya había jugado por ti.",
    elsewhere: "Tu jugada no se hizo: ya habías jugado desde otra pantalla.",
    left: "Tu jugada no se hizo: alguien dejó la partida justo antes.",
    paused: "Tu jugada no se hizo: la partida quedó en pausa justo antes.",
    refused: "Tu jugada no se hizo.",
  },
  en: {
    late: "Your move came too late: the table had already played for you.",
    elsewhere: "Your move was not played: you had already moved on another screen.",
    left: "Your move was not played: someone left the game just before it.",
    paused: "Your move was not played: the game was paused just before it.",
    refused: "Your move was not played.",
  },
});

/** On a seat's turn, the game goes on only by that seat's move, by a resignation, or by ending. */
function reason({ moment: chosenAt, error }: Refused) {
  const t = words.now();
  const now = error.details?.view as TableView | undefined;
  if (now?.paused && !now.by_turns && moment(now) === chosenAt) return t.paused;
  if (!now || moment(now) === chosenAt) return `${t.refused} ${error.message}`;
  const own = now.players[now.seat ?? -1];
  if (own?.missed_turns || own?.stand_in) return t.late;
  if (now.history.at(-1)?.action === "resign") return t.left;
  return now.phase === "over" ? `${t.refused} ${error.message}` : t.elsewhere;
}

/** `view` is on the table, and may be some way behind the `latest`. */
export function useOwnMove(
  view: TableView,
  latest: TableView,
  call: SeatApi,
  accept: (view: TableView) => void,
) {
  const waiting = useWaitingMove(view);
  const behind = moment(view) !== moment(latest);
  // An answered move stays on show until the table has caught up with its answer.
  const chosen = useRef({ move: waiting, at: "" }).current;
  if (waiting || !behind) Object.assign(chosen, { move: waiting, at: moment(view) });
  const ahead = chosen.at === moment(view) ? chosen.move : undefined;

  useEffect(() => void (waiting && resumeMove(call, view.table, accept)), [waiting]);
  const refused = refusedMove.use();
  useEffect(() => {
    if (refused?.table !== view.table) return;
    toast(reason(refused));
    refusedMove.set(null);
  }, [refused]);

  function play(move: string) {
    // While the cards are still catching up, a tap answers a moment that has passed.
    if (behind || chosen.move) return;
    chosen.move = move;
    sendMove(call, latest, move, accept);
  }
  return { ahead, play };
}
