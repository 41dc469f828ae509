/** What a game adds to the table by ear: the keys for a round's end and a hint, and news of people and the clock. */
import { useEffect, useRef } from "preact/hooks";
import { useChange } from "../../components/controls/useChange";
import { announce, answer, useAnnounced } from "../../components/ear/announce";
import { confirmed, refuse, takeEarly, useKeys } from "../../components/ear/keys";
import { hush } from "../../components/ear/voice";
import { recentKeys } from "../../components/table/focus";
import { useKeysText } from "../../components/table/keysText";
import { nameAt, nameUnlessOwn } from "../../components/table/position";
import { awaitedAtEnd, isOverheard } from "../../components/table/readings";
import { singleKeys } from "../../device/settings";
import { texts } from "../../i18n";
import { moment } from "../../transport/moves";
import type { TableView } from "../../transport/types";
import type { useHint } from "./hint";
import { REACTIONS, type Saying } from "./phrases";
import { usePlayText } from "./text";
import { hurryOf } from "./waiting";
import { wayOn } from "./wayOn";

const useText = texts({
  es: {
    letters: { next: "s", hint: "i", reenter: "v", retire: "f" },
    over: "La partida ha terminado.",
    goOnAgain: (way: string) => `Pulsa S otra vez: ${way}.`,
    notOver: "La partida no ha terminado.",
    noRematch: "Desde aquí no hay revancha.",
    hintKept: "Hay una pista, que puede nombrar tus cartas. Para oírla en voz alta, pídela otra vez.",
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
    goOnAgain: (way) => `Press N again: ${way}.`,
    notOver: "The game is not over.",
    noRematch: "There is no rematch from here.",
    hintKept: "There is a hint, which may name your cards. To hear it aloud, ask for it again.",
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
  hint: Pick<ReturnType<typeof useHint>, "ask" | "move" | "words">;
  /** For whoever is out: leaves their last results, or skips to the end. */
  onLeave?(): unknown;
}

export function GameByEar(props: Props) {
  useGameKeys(props);
  useSayingsHeard(props);
  useStandInNews(props.view);
  useClockNews(props);
  useHintHeard(props);
  useRoundEndNews(props.view);
  useEffect(() => void takeEarly(recentKeys), []);
  return null;
}

function useGameKeys({ view, onMove, hint: { ask }, onLeave }: Props) {
  const [t, play] = [useText(), usePlayText()];
  const may = (move: string) => view.legal_moves.includes(move);

  function goOn(key: string) {
    if (onLeave) return onLeave();
    if (may("next")) return onMove("next");
    if (may("reenter")) return refuse(t.answerFirst);
    if (view.phase !== "over") return refuse(view.phase === "playing" ? t.playing : t.waiting);
    const way = wayOn();
    if (!way) return refuse(t.over);
    // The key that went on after each round must not leave the result by habit.
    return confirmed(key, "leave") ? way.button.click() : refuse(`${t.over} ${t.goOnAgain(way.name)}`);
  }
  function rematch() {
    if (view.phase !== "over") return refuse(t.notOver);
    const way = wayOn();
    return way && !way.home ? way.button.click() : refuse(t.noRematch);
  }
  function retire(key: string) {
    if (!may("retire")) return refuse(t.noOffer);
    // One stray key must not end the game.
    return confirmed(key, "retire") ? onMove("retire") : refuse(t.retireAgain);
  }
  function hint() {
    if (!view.hints) return refuse(t.noHints);
    return view.phase === "playing" && view.legal_moves.length ? ask() : refuse(t.hintOnTurn);
  }
  const presses = {
    hint,
    next: goOn,
    reenter: () => (may("reenter") ? onMove("reenter") : refuse(t.noOffer)),
    retire,
  };
  useKeys([
    ...(Object.keys(presses) as (keyof typeof presses)[]).map((command) => ({
      command,
      key: t.letters[command],
      does: (command === "next" && wayOn()?.name) || play[command],
      press: presses[command],
    })),
    { command: "rematch", key: [], does: play.rematch, press: rematch },
  ]);
}

/** The second tap of a double one is not a second request. */
const ASKED_AGAIN_MS = 1500;

function useHintHeard({ view, hint }: Props) {
  const t = useText();
  const first = useRef({ of: "", at: 0 }).current;
  useAnnounced(hint.words, (words) => {
    const [of, at] = [moment(view), performance.now()];
    if (hint.move && first.of !== of) Object.assign(first, { of, at });
    if (!hint.move || !isOverheard(view) || at - first.at > ASKED_AGAIN_MS) return answer(words);
    hush();
    announce(words, t.hintKept);
  });
}

/** The viewer's offer, each other person's, and once whom the next round waits for. */
function useRoundEndNews(view: TableView) {
  const [keys, play] = [useKeysText(), usePlayText()];
  const { legal_moves: moves, seat } = view;
  function news() {
    if (moves.includes("reenter")) {
      const offer = play.offer(view.reentry_total ?? 0, nameUnlessOwn(view, seat));
      return singleKeys.get() ? `${offer} ${keys.decidingKeys}` : offer;
    }
    return moves.length || view.players[seat ?? -1]?.out ? "" : awaitedAtEnd(view, moves);
  }
  const stage = view.phase === "results" && `${view.round} ${view.offers[0]} ${moves}`;
  useEffect(() => {
    const timer = stage ? setTimeout(() => announce(news())) : 0; // after the points
    return () => clearTimeout(timer);
  }, [stage]);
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
  const t = useText();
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
}
