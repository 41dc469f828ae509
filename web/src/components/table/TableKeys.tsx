/** The table by keys, by typing and by asking. It moves only through `turn`, as a finger does. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { screenReader, singleKeys, speaksAloud, speaksCards } from "../../device/settings";
import { capital } from "../../i18n";
import type { Schemas } from "../../transport/types";
import { rankOf, useCardText } from "../cards/text";
import { Button } from "../controls/Button";
import { answer, confide } from "../ear/announce";
import { AskButton, ByEar } from "../ear/ByEar";
import { allKeys, type Key, listing, onKey, refuse, useKeys } from "../ear/keys";
import { useFocusKept } from "../ear/place";
import { showDownInWords } from "../ear/showDown";
import { speak } from "../ear/voice";
import { RiskyClose } from "./Actions";
import { CommandBox } from "./CommandBox";
import { keyed, lastKey } from "./focus";
import { placeInHand } from "./Hand";
import { useKeysText } from "./keysText";
import type { Held } from "./order";
import { inPlay, type Legal, nameAt, namesAt, type Position, readerSeat, roundKey } from "./position";
import { lastTurns, ownHand, piles, totals } from "./readings";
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

/** A key that was pressed while this code was on its way still counts. */
const FRESH_KEY_MS = 3000;

export function TableKeys(props: Props) {
  const { position, cards, dealing, now, read } = props;
  const t = useKeysText();
  const { choosing, moving, question } = useMoveKeys(props);
  const hand = () =>
    ownHand(
      position,
      cards.map(({ card }) => card),
    );

  function whoseTurn() {
    if (!inPlay(position)) return position.winner == null ? t.roundOver : t.over;
    const clock = document.querySelector(".turn-clock[role=timer]")?.getAttribute("aria-label");
    return `${now.replace("…", "")}.${clock ? ` ${capital(clock)}.` : ""}`;
  }
  const readings = {
    hand,
    piles: () => piles(position),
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
      named(command as keyof typeof readings, () => answer(words()), true),
    ),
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
    if (lastKey && performance.now() - lastKey.timeStamp < FRESH_KEY_MS && lastKey.target === document.body)
      onKey(lastKey);
  }, []);
  // The hand is first read without being asked for, except where the next person may be listening.
  const dealt = !dealing && inPlay(position) && position.hand.length > 0 && roundKey(position);
  useEffect(() => {
    if (dealt && !position.shared && !props.coached) confide(hand());
  }, [dealt]);

  async function obey(text: string, read: Reader) {
    const { command, card } = await read(text, position);
    const key = allKeys().find((key) => key.command === command);
    if (!key?.reads) listing.set(false);
    if (key) key.press("", card ?? undefined);
    else refuse(t.notNow);
  }
  return (
    <>
      <ByEar>{read && <CommandBox onCommand={(text) => obey(text, read)} />}</ByEar>
      {speaksAloud.use() && (
        <div class="ask-bar">
          {position.seat !== null && (
            <Button big onClick={() => answer(hand())}>
              {t.keys.hand[1]}
            </Button>
          )}
          <AskButton big icon={undefined} />
        </div>
      )}
      {question}
      {keyed.use() && <KeptFocus />}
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
    if (!legal?.legal_moves.includes(`close ${card}`)) return refuse(t.cannotCloseWith(the(card)));
    choose(held);
    // One stray key must not end the round.
    if (key && held !== turn.chosen) refuse(t.closeAgain(turn.offer, the(card)));
    else setClosing(card);
  }
  function agree(event: KeyboardEvent) {
    const { key, ctrlKey, altKey, metaKey } = event;
    if (key.toLowerCase() !== t.yes || ctrlKey || altKey || metaKey || !singleKeys.get()) return;
    event.preventDefault();
    setClosing(undefined);
    turn.close?.();
  }

  function discard(_: string, card?: string) {
    if (!turn.drop) return cannot("throwing");
    const held = card ? turn.held(card) : turn.chosen;
    return held ? turn.drop(held) : refuse(t.chooseFirst);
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
