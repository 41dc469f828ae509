/** What a game adds to the table by ear: the keys for a round's end and a hint, and news of people and the clock. */
import { useEffect, useRef } from "preact/hooks";
import { useChange } from "../../components/controls/useChange";
import { announce } from "../../components/ear/announce";
import { refuse, useKeys } from "../../components/ear/keys";
import { nameAt } from "../../components/table/position";
import { texts } from "../../i18n";
import { moment } from "../../transport/moves";
import type { TableView } from "../../transport/types";
import { REACTIONS, type Saying } from "./phrases";
import { useQuickText } from "./strangers";
import { usePlayText } from "./text";
import { hurryOf } from "./waiting";

const useText = texts({
  es: {
    letters: { next: "s", hint: "i", reenter: "v", retire: "f" },
    over: "La partida ha terminado.",
    playing: "La ronda no ha terminado.",
    waiting: "Hay que esperar a los demás.",
    answerFirst: "Primero decide: V para reengancharte, o F para quedarte fuera.",
    noOffer: "Ahora no hay reenganche.",
    retireAgain: "Pulsa F otra vez para quedarte fuera.",
    noHints: "En esta mesa no hay pistas.",
    hintOnTurn: "La pista se pide en tu turno.",
    standIn: (name: string) => `Un bot juega por ${name}.`,
    back: (name: string) => `${name} vuelve a jugar.`,
    youAreBack: "Vuelves a jugar tú.",
    hurry: (seconds: number) => `Te quedan ${seconds} segundos.`,
  },
  en: {
    letters: { next: "n", hint: "i", reenter: "b", retire: "o" },
    over: "The game is over.",
    playing: "The round is not over.",
    waiting: "You must wait for the others.",
    answerFirst: "First decide: B to re-enter, or O to stay out.",
    noOffer: "There is no re-entry now.",
    retireAgain: "Press O again to stay out.",
    noHints: "This table has no hints.",
    hintOnTurn: "Ask for a hint on your turn.",
    standIn: (name) => `A bot plays for ${name}.`,
    back: (name) => `${name} is back.`,
    youAreBack: "You are playing again.",
    hurry: (seconds) => `You have ${seconds} seconds left.`,
  },
});

interface Props {
  view: TableView;
  now(): number;
  says: Saying[];
  onMove(move: string): unknown;
  onHint(): unknown;
  /** For whoever is out: leaves their last results, or skips to the end. */
  onLeave?(): unknown;
}

export function GameByEar(props: Props) {
  useGameKeys(props);
  useSayingsHeard(props);
  useStandInNews(props.view);
  useClockNews(props);
  return null;
}

function useGameKeys({ view, onMove, onHint, onLeave }: Props) {
  const [t, play] = [useText(), usePlayText()];
  const may = (move: string) => view.legal_moves.includes(move);
  const warned = useRef("");

  function goOn() {
    if (onLeave) return onLeave();
    if (may("next")) return onMove("next");
    if (may("reenter")) return refuse(t.answerFirst);
    refuse(view.phase === "over" ? t.over : view.phase === "playing" ? t.playing : t.waiting);
  }
  function retire(key: string) {
    if (!may("retire")) return refuse(t.noOffer);
    // One stray key must not end the game.
    if (!key || warned.current === moment(view)) return onMove("retire");
    warned.current = moment(view);
    refuse(t.retireAgain);
  }
  function hint() {
    if (!view.hints) return refuse(t.noHints);
    return view.phase === "playing" && view.legal_moves.length ? onHint() : refuse(t.hintOnTurn);
  }
  const presses = {
    hint,
    next: goOn,
    reenter: () => (may("reenter") ? onMove("reenter") : refuse(t.noOffer)),
    retire,
  };
  useKeys(
    (Object.keys(presses) as (keyof typeof presses)[]).map((command) => ({
      command,
      key: t.letters[command],
      does: play[command],
      press: presses[command],
    })),
  );
}

/** Kept here, so that a phrase is not heard again when the game is drawn afresh. */
const heard = new WeakSet<Saying>();

function useSayingsHeard({ view, says }: Props) {
  const words = { ...usePlayText().phrases, ...REACTIONS };
  useEffect(() => {
    for (const saying of says.filter((saying) => !heard.has(saying))) {
      heard.add(saying);
      announce(`${nameAt(view, saying.seat)}: ${words[saying.phrase]}`);
    }
  }, [says.at(-1)]);
}

function useStandInNews(view: TableView) {
  const [t, play] = [useText(), usePlayText()];
  useChange(view.players, (before) => {
    for (const [seat, { stand_in, out }] of view.players.entries()) {
      if (out || stand_in === before[seat]?.stand_in) continue;
      if (seat === view.seat) announce(stand_in ? play.botPlaysForYou : t.youAreBack);
      else announce((stand_in ? t.standIn : t.back)(nameAt(view, seat)));
    }
  });
}

function useClockNews({ view, now }: Props) {
  const [t, quick] = [useText(), useQuickText()];
  const own = view.players[view.seat ?? -1];
  const timed = !view.paused && !own?.stand_in && view.legal_moves.length > 0 && view.clock;
  useEffect(() => {
    if (!timed) return;
    const warning = Math.ceil(hurryOf(timed));
    const reserve = view.turn === view.seat ? (own?.reserve ?? 0) : 0;
    const wait = view.waiting_since + timed + reserve - warning - now();
    const timer = wait > 0 ? setTimeout(() => announce(t.hurry(warning)), wait * 1000) : 0;
    return () => clearTimeout(timer);
  }, [timed, view.waiting_since]);

  // A quick game and a tournament say so themselves, with what it costs.
  const missed = own?.missed_turns ?? 0;
  useChange(
    missed,
    (before) => missed > before && !view.quick && !view.tournament && announce(quick.missed(false)),
  );
}
