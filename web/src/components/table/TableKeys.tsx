/** The table by keys, by typing and by asking. It moves only through `turn`, as a finger does. */
import "./layout/keys.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { screenReader, singleKeys, speaksAloud, speaksCards } from "../../device/settings";
import { capital } from "../../i18n";
import type { Schemas } from "../../transport/types";
import { rankOf, useCardText } from "../cards/text";
import { Button } from "../controls/Button";
import { answer, confide } from "../ear/announce";
import { AskButton, ByEar } from "../ear/ByEar";
import {
  allCommands,
  arm,
  confirmed,
  type Key,
  keyFor,
  listing,
  pressKey,
  refuse,
  takeEarly,
  useKeys,
} from "../ear/keys";
import { useFocusKept } from "../ear/place";
import { showDownInWords } from "../ear/showDown";
import { hush, speak } from "../ear/voice";
import { RiskyClose } from "./Actions";
import { aheadOf } from "./ahead";
import { CommandBox } from "./CommandBox";
import { keyed, lastKey, recentKeys } from "./focus";
import { placeInHand } from "./Hand";
import { useKeysText } from "./keysText";
import { useMoveName } from "./narration";
import { useNarrationText } from "./narrationText";
import type { Held } from "./order";
import { inPlay, type Legal, nameAt, namesAt, type Position, readerSeat, roundKey } from "./position";
import { awaitedAtEnd, handAhead, isOverheard, lastTurns, ownHand, piles, totals } from "./readings";
import { useTableText } from "./text";
import type { Turn } from "./turn";

export type Reader = (text: string, position: Position) => Promise<Schemas["Command"]>;

interface Props {
  position: Position;
  legal?: Legal;
  turn: Turn;
  cards: Held[];
  dealing: boolean;
  /** What the table says to do now. */
  now: string;
  coached?: boolean;
  read?: Reader;
}

export function TableKeys(props: Props) {
  const { position, legal, turn, cards, dealing, now, read } = props;
  const [t, told, { the }, moveName] = [useKeysText(), useNarrationText(), useCardText(), useMoveName()];
  const { choosing, moving, question } = useMoveKeys(props);
  const held = () =>
    ownHand(
      position,
      cards.map(({ card }) => card),
    );
  const { ahead } = turn;

  function hand() {
    if (ahead && inPlay(position)) return handAhead(cards);
    return position.drawn ? `${t.drew(the(position.drawn))} ${held()}` : held();
  }
  function awaited() {
    if (position.winner != null) return t.over;
    if (!inPlay(position)) return `${t.roundOver} ${awaitedAtEnd(position, legal?.legal_moves ?? [])}`;
    if (turn.drawing) return t.toDraw;
    if (turn.throwing) return turn.chosen ? t.toThrow : t.toChoose;
    return `${now.replace("…", "")}.`;
  }
  function whoseTurn() {
    const clock = document.querySelector(".turn-clock[role=timer]")?.getAttribute("aria-label");
    return `${ahead ? "" : awaited()}${clock ? ` ${capital(clock)}.` : ""}`;
  }
  function closing() {
    if (ahead) return "";
    return turn.offer ? told.mayClose(turn.offer) : turn.throwing ? t.cannotClose : t.closeAfterDrawing;
  }
  function tell(words: () => string) {
    const waits = ahead && t.waits(inPlay(position) ? moveName(ahead, position.top_discard) : "");
    answer(`${waits ?? ""} ${words().trim()}`.trim());
  }
  const readings = {
    hand,
    piles: () => piles(aheadOf(position, ahead)),
    turns: () => lastTurns(position) || whoseTurn(),
    scores: () => totals(position),
    turn: whoseTurn,
    showdown: () =>
      position.result
        ? showDownInWords(position.result, namesAt(position), readerSeat(position))
        : t.noShowDown,
  };
  const named = (command: keyof typeof t.keys, press: Key["press"], reads?: boolean): Key => {
    const [key = "", does = ""] = t.keys[command];
    return { command, key, does, press, reads };
  };
  function type() {
    if (!screenReader.get()) listing.set(true);
    setTimeout(() => document.querySelector<HTMLElement>(".command-box input")?.focus());
  }
  useKeys([
    ...Object.entries(readings).map(([command, words]) =>
      named(command as keyof typeof readings, () => tell(words), true),
    ),
    { command: "closing", key: [], does: "", press: () => tell(closing), reads: true },
    named("draw", moving.draw),
    named("take", moving.take),
    ...choosing,
    named("discard", moving.discard),
    named("close", moving.close),
    ...(read ? [{ key: ["e"], does: t.type, press: type }] : []),
  ]);

  useEffect(() => {
    if (screenReader.get() && document.activeElement?.matches("body, .results *"))
      document.querySelector<HTMLElement>(".key-place")?.focus();
  }, []);
  // The hand is first read without being asked for, except where the next person may be listening.
  const dealt = !dealing && inPlay(position) && position.hand.length > 0 && roundKey(position);
  const arrived = useRef(false);
  useEffect(() => {
    const asked = !arrived.current && takeEarly(recentKeys);
    arrived.current = true;
    if (dealt && !asked && !position.shared && !props.coached) confide(ahead ? handAhead(cards) : held());
  }, [dealt]);

  async function obey(text: string, read: Reader) {
    // A lone letter or digit is that key.
    const letter = /^\s*([\p{L}\d])\.?\s*$/u.exec(text)?.[1]?.toLowerCase() ?? "";
    const pressed = keyFor(letter);
    if (pressed) {
      return pressKey(pressed, letter);
    }
    const { command, card } = await read(text, position);
    const key = allCommands().find((key) => key.command === command);
    if (!key?.reads) listing.set(false);
    if (key) pressKey(key, "", card ?? undefined);
    else refuse(t.notNow);
  }
  const reader = screenReader.use();
  return (
    <>
      <ByEar>
        {read && <CommandBox overheard={isOverheard(position)} onCommand={(text) => obey(text, read)} />}
      </ByEar>
      {speaksAloud.use() && (
        <div class="ask-bar">
          {position.seat !== null && (
            <Button big onClick={() => tell(hand)}>
              {t.keys.hand[1]}
            </Button>
          )}
          <AskButton big icon={undefined} />
        </div>
      )}
      {question}
      {(keyed.use() || reader) && <KeptFocus />}
    </>
  );
}

function KeptFocus() {
  useFocusKept('.results [tabindex="-1"]', '.held[tabindex="0"]', ".pile");
  return null;
}

/** Why a move cannot be made now. */
function obstacle({ position, turn, dealing }: Props, needs: "drawing" | "throwing") {
  const [t, table] = [useKeysText.now(), useTableText.now()];
  if (position.winner != null) return t.over;
  if (position.seat === null) return table.watching;
  if (position.result) return t.roundOver;
  if (position.players[position.seat]?.out) return table.youAreOut;
  if (dealing) return t.dealing;
  if (turn.ahead) return t.unanswered;
  if (position.turn !== position.seat) return t.notYet(nameAt(position, position.turn));
  if (needs === "throwing" && turn.drawing) return t.drawFirst;
  return needs === "drawing" && turn.throwing ? t.drawnAlready : t.notNow;
}

function useMoveKeys(props: Props) {
  const { position, legal, turn, cards } = props;
  const [t, { the, name }] = [useKeysText(), useCardText()];
  const discreet = (why: string, aloud: string) => refuse(why, isOverheard(position) ? aloud : why);
  const cannot = (needs: "drawing" | "throwing") => refuse(obstacle(props, needs));

  // A screen reader reads a card that is tapped, and a key says its own.
  const said = useRef<Held>(undefined);
  useEffect(() => {
    if (turn.chosen?.card && turn.chosen !== said.current && speaksCards.get() && !position.shared)
      speak(name(turn.chosen.card));
  }, [turn.chosen?.key]);
  function choose(held: Held) {
    said.current = held;
    turn.choose?.(held);
  }
  /** Each press goes on to the next of them. */
  function chooseAmong(among: Held[], none = t.notNow) {
    if (!turn.drop) return cannot("throwing");
    const held = among[(among.indexOf(turn.chosen as Held) + 1) % among.length];
    if (!held) return refuse(none);
    choose(held);
    arm(`discard ${held.key}`);
    answer(`${capital(name(held.card))}, ${placeInHand(held, cards)}.`);
  }
  function byRank(digit: string) {
    const matching = cards.filter(({ card }) =>
      digit === "0" ? !(rankOf(card) < 10) : rankOf(card) === +digit,
    );
    chooseAmong(
      matching.sort((a, b) => a.group - b.group),
      t.noSuch(digit),
    );
  }

  // The close of a card that is not yet the chosen one waits until it is.
  const [closing, setClosing] = useState<string>();
  const offer = turn.offer?.card === closing && turn.close ? turn.offer : undefined;
  useLayoutEffect(() => {
    if (offer?.may_go_out) return;
    if (offer) turn.close?.();
    setClosing(undefined);
  }, [closing, offer?.card]);
  function close(key: string, card = turn.offer?.card) {
    if (!turn.drop) return cannot("throwing");
    const held = turn.held(card);
    if (!turn.offer || !card || !held) return refuse(t.cannotClose);
    if (!legal?.legal_moves.includes(`close ${card}`))
      return discreet(t.cannotCloseWith(the(card)), t.cannotCloseWith(t.chosenCard));
    choose(held);
    // One stray key must not end the round.
    if (!confirmed(key, `close ${held.key}`))
      return discreet(t.closeAgain(turn.offer, the(card)), t.pressAgain);
    hush();
    setClosing(card);
  }
  function agree(event: KeyboardEvent) {
    const { key, ctrlKey, altKey, metaKey } = event;
    if (key.toLowerCase() !== t.yes || ctrlKey || altKey || metaKey || !singleKeys.get()) return;
    event.preventDefault();
    setClosing(undefined);
    turn.close?.();
  }

  function discard(key: string, card?: string) {
    if (!turn.drop) return cannot("throwing");
    const held = card ? turn.held(card) : turn.chosen;
    if (!held) return refuse(t.chooseFirst);
    if (confirmed(key, `discard ${held.key}`)) return turn.drop(held);
    discreet(t.throwAgain(the(held.card)), t.throwAgain(t.chosenCard));
  }
  return {
    moving: {
      draw: () => (turn.draw ? turn.draw() : cannot("drawing")),
      take: () => (turn.take ? turn.take() : cannot("drawing")),
      discard,
      close,
    },
    choosing: [
      { key: [..."123456789"], written: "1–9", does: t.byRank, press: byRank },
      { key: ["0"], does: t.figure, press: byRank },
      { key: "j", does: t.previous, press: () => chooseAmong([...cards].reverse()), stays: true },
      { key: "k", does: t.following, press: () => chooseAmong(cards), stays: true },
    ] as Key[],
    question: offer?.may_go_out && (
      // biome-ignore lint/a11y/noStaticElementInteractions: the key does what the window's button does
      <div onKeyDown={agree}>
        <RiskyClose
          position={position}
          offer={offer}
          more={singleKeys.get() && lastKey ? t.confirmRisk : ""}
          onConfirm={() => turn.close?.()}
          onClose={() => setClosing(undefined)}
        />
      </div>
    ),
  };
}
