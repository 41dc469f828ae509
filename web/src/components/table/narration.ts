/** The game in words: a sentence for each turn, and the points at a round's end. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { listed, signed } from "../../i18n";
import { useCardText } from "../cards/text";
import { announce, confide } from "../ear/announce";
import { useNarrationText } from "./narrationText";
import { inPlay, nameAt, nameUnlessOwn, type Position, roundKey, type Step, stepsSince } from "./position";
import { useTableText } from "./text";
import type { Turn } from "./turn";

/** Runs of steps by one seat. */
export function turnsOf(steps: Step[]): Step[][] {
  const turns: Step[][] = [];
  for (const step of steps) {
    const latest = turns.at(-1);
    if (step.seat !== null && latest?.[0]?.seat === step.seat) latest.push(step);
    else turns.push([step]);
  }
  return turns;
}

const the = (card?: string | null) => (card ? useCardText.now().the(card) : "");

/** Only a game's first dealer is drawn for. */
function dealerInWords(position: Position) {
  const highest = position.dealer_draw?.findLast(({ seat }) => seat === position.dealer);
  return highest
    ? useNarrationText.now().highest(nameUnlessOwn(position, position.dealer), the(highest.card))
    : "";
}

/** "Cinquillo roba del mazo y tira el 7 de oros." It names the card `drawn` from the stock, if given one. */
export function turnInWords(position: Position, steps: Step[], drawn?: string | null) {
  const t = useNarrationText.now();
  const [{ action, seat, card }] = steps as [Step];
  if (action === "reshuffle") return t.reshuffle;
  if (action === "turn_up") return `${dealerInWords(position)} ${t.turnedUp(the(card))}`.trim();
  const name = nameUnlessOwn(position, seat);
  const deeds = steps.map(({ action, card }) => {
    const deed = action === "close" ? (position.result?.close ?? "loose") : action;
    return t.deeds[deed as keyof typeof t.deeds](!name, the(action === "draw" ? drawn : card));
  });
  return t.sentence(name, listed(deeds));
}

/** The latest step, unless it is the viewer's own. */
export function latestInWords(position: Position) {
  const step = position.history.at(-1);
  if (!step || (step.seat !== null && step.seat === position.seat)) return "";
  return (step.action === "turn_up" && dealerInWords(position)) || turnInWords(position, [step]);
}

/** Each player's points in the round and total after it, the viewer's first. */
export function pointsInWords(position: Position) {
  const t = useNarrationText.now();
  const { result, seat: own, offers } = position;
  const row = position.sheet?.[position.round - 1];
  const hands = [...(result?.hands ?? [])].sort((a, b) => +(b.seat === own) - +(a.seat === own));
  const sentences = hands.map(({ seat, points }) => {
    const name = nameUnlessOwn(position, seat);
    const deeds = [t.scores(!name, signed(points))];
    if (row) deeds.push(t.totals(!name, signed(row.totals[seat] ?? 0)));
    // The viewer is told of their own fate by what they are asked next.
    if (row?.went_out.includes(seat) && seat !== own)
      deeds.push(offers?.includes(seat) ? t.goesOver : answerToOffer(position, position.round, seat));
    return t.sentence(name, listed(deeds));
  });
  return [...(result?.close ? [] : [`${useTableText.now().noClose}.`]), ...sentences].join(" ");
}

function answerToOffer(position: Position, round: number, seat: number) {
  const t = useNarrationText.now();
  const restart = position.sheet?.[round - 1]?.restarts[seat] ?? null;
  return restart === null ? t.staysOut : t.reenters(!nameUnlessOwn(position, seat), signed(restart));
}

/** Who has decided about coming back in. */
function answersSince(before: Position, position: Position) {
  const t = useNarrationText.now();
  return (before.offers ?? [])
    .filter((seat) => !position.offers?.includes(seat))
    .map((seat) => [seat, answerToOffer(position, before.round, seat)] as const)
    .filter(([seat, deed]) => seat !== position.seat || deed !== t.staysOut)
    .map(([seat, deed]) => t.sentence(nameUnlessOwn(position, seat), deed));
}

const missed = ({ players, seat }: Position) => players[seat ?? -1]?.missed_turns ?? 0;

type Choices = Pick<Turn, "drawing" | "offer">;

/** Who is to play, after these steps. A bot is about to say so itself, and so is a shared phone's cover. */
function nextInWords(position: Position, steps: Step[], { drawing }: Choices) {
  const t = useNarrationText.now();
  const { turn, seat, top_discard: top } = position;
  const named = steps.some(({ card }) => card === top);
  if (drawing) return `${named || !top ? "" : `${t.onPile(the(top))} `}${useTableText.now().yourTurn}.`;
  const waited = inPlay(position) && turn !== seat && !position.shared && !position.players[turn ?? -1]?.bot;
  return waited ? t.turnOf(nameAt(position, turn)) : "";
}

interface Setting {
  dealing: boolean;
  /** Something is laid over the table. */
  covered: boolean;
  /** It has no secrets, and its coach says what to do. */
  coached?: boolean;
}

/** Announces what the host has confirmed. Another's draw waits for its throw, so that a turn is one sentence. */
export function useNarration(position: Position, turn: Choices, { dealing, covered, coached }: Setting) {
  const told = useRef({ position: null as Position | null, begun: [] as Step[], muted: false }).current;
  useLayoutEffect(() => {
    // Someone who is out reads their last results, and is not told of the game that goes on beneath.
    told.muted = covered && (told.muted || inPlay(position));
    if (told.muted) told.position = null;
    if (dealing || told.muted) return;
    const before = told.position?.table === position.table ? told.position : null;
    const sameRound = before && roundKey(before) === roundKey(position);
    const arrived = before ? position.history : (turnsOf(position.history).at(-1) ?? []);
    const steps = sameRound ? [...told.begun, ...stepsSince(before, position)] : [...arrived];
    const last = steps.at(-1);
    const unfinished = last && last.seat !== position.seat && /draw|take/.test(last.action);
    Object.assign(told, { position, begun: unfinished ? steps.splice(-1) : [] });

    const t = useNarrationText.now();
    const first = before ? answersSince(before, position) : [];
    if (before?.seat === position.seat && missed(position) > missed(before)) first.push(t.timedOut);
    if (!sameRound && !coached) first.push(`${useTableText.now().round(position.round)}.`);
    const next = !coached && (steps.length || !sameRound) && nextInWords(position, steps, turn);
    const turns = turnsOf(steps);
    const latestOwn = turns.findLast(([step]) => step?.seat === position.seat);
    const words = (drawn?: string | null, offer?: string) =>
      [
        ...first,
        ...turns.map((own) => turnInWords(position, own, own === latestOwn ? drawn : null)),
        offer,
        next,
      ]
        .filter(Boolean)
        .join(" ");
    const offer = turn.offer && steps.length && !coached ? t.mayClose(turn.offer) : undefined;
    const [secret, open] = [words(position.drawn, offer), words()];
    // On a shared phone, one person's wish to hear their cards is not the next one's.
    if (position.shared) announce(secret, open);
    else confide(secret, coached ? secret : open);
  }, [position, dealing, covered]);
}

/** A move in words, as in "tirar el 7 de oros". */
export function useMoveName() {
  const { moves } = useTableText();
  return (move: string, top: string | null) => {
    const [action, card = top] = move.split(" ");
    return moves[action as keyof typeof moves](the(card));
  };
}
