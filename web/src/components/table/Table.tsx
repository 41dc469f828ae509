import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { largeCards } from "../../device/settings";
import { later } from "../controls/later";
import { useUiText } from "../controls/text";
import { useLasted } from "../controls/useLasted";
import { useScoreText } from "../score/text";
import { Actions } from "./Actions";
import { Arrange } from "./Arrange";
import { useAhead } from "./ahead";
import { Bar, BarButtons } from "./Bar";
import { useCardSounds } from "./cardSounds";
import { useFollowingFocus, useTurnInSight } from "./focus";
import { Hand } from "./Hand";
import { useMotion } from "./motion";
import { latestInWords, useNarration } from "./narration";
import { useOpening } from "./opening";
import { type Held, useHand } from "./order";
import { Piles } from "./Piles";
import { inPlay, type Legal, nameAt, nameUnlessOwn, type Position, roundKey } from "./position";
import { Beneath } from "./Results";
import { ringOf } from "./ring";
import { DrawnForDealer, OwnSeat, Seat, type SeatProps, Seats } from "./Seats";
import type { Reader } from "./TableKeys";
import { type Stage, tempo } from "./tempo";
import { useTableText } from "./text";
import { type Turn, useTurn } from "./turn";

interface Props {
  position: Position;
  /** Without it the table is only shown. */
  legal?: Legal;
  onMove?(move: string): unknown;
  /** A move that has been sent. It is shown at once, and no other can be made until this is taken away. */
  ahead?: string;
  /** Replaces the number of the round. */
  heading?: string;
  /** Buttons for the two ends of the top bar, and one more beside "arrange". */
  barStart?: ComponentChildren;
  barEnd?: ComponentChildren;
  tools?: ComponentChildren;
  /** Replaces the line that says what to do now. */
  prompt?: ComponentChildren;
  /** That `prompt` is about as short as the line, so nothing makes way for it. */
  brief?: boolean;
  /** Follows that line. */
  timer?: ComponentChildren;
  /** Takes the place of the move buttons while there is no move to make. */
  aside?: ComponentChildren;
  /** A move whose pile, card and button glow. */
  highlight?: string | null;
  /** Whether that move's card is also picked up for the player. */
  picks?: boolean;
  /** Called when the player picks up another card. */
  onChosen?(card: string): void;
  /** What each player is saying, by seat. */
  says?: Record<number, string | undefined>;
  /** Called by a tap on any seat. */
  onSeat?(): void;
  /** False skips the draw for the dealer, the cut and the deal. */
  opening?: boolean;
  /** A coach says what to do, and the player's cards are no secret. */
  coached?: boolean;
  /** False puts off fetching the keys and the rest of playing by ear. */
  keys?: boolean;
  /** Makes sense of what is typed or dictated. */
  read?: Reader;
  /** Laid over the table, which cannot be touched meanwhile. */
  children?: ComponentChildren;
}

const TableKeys = later(async () => (await import("./TableKeys")).TableKeys);

const WAIT_UNNOTICED_MS = 350;

/** The card table. It fills its parent, draws a position, and holds no rules: it is told what is legal. */
export function Table({ position, legal, onMove, ahead, highlight, children, ...props }: Props) {
  const t = useTableText();
  const ui = useUiText();
  const score = useScoreText();
  const root = useRef<HTMLDivElement>(null);
  const stage = useOpening(position, props.opening ?? true);
  const shown = useAhead(position, ahead);
  const hand = useHand(shown);
  const motion = useMotion(root, shown, stage);
  useCardSounds(shown, stage);
  function send(move: string, held?: Held) {
    if (held) hand.willThrow(held);
    motion.leaveFrom(
      held ? `[data-key="${held.key}"] > .card` : move === "draw" ? ".stock-top" : ".pile-top",
    );
    return onMove?.(move);
  }
  const turn = useTurn(stage ? undefined : legal, hand.cards, send, ahead);
  const slow = useLasted(!!ahead, WAIT_UNNOTICED_MS);
  useFollowingFocus(root, turn);
  useNarration(position, turn, { dealing: !!stage, covered: !!children, coached: props.coached });
  const told = useRef(new Set<string>()).current;

  const glowing = turn.held(highlight?.split(" ")[1]);
  useEffect(() => {
    if (props.picks && glowing && glowing !== turn.chosen) turn.choose?.(glowing);
  }, [highlight]);
  useEffect(() => turn.chosen && props.onChosen?.(turn.chosen.card), [turn.chosen?.key]);

  const now = useWhatNow(position, stage, turn);
  const acting = turn.drawing || turn.throwing;
  useTurnInSight(root, turn, !!props.prompt, highlight);
  const { scores, sawEnd } = useRoundEnd(position);
  const seated = { ...position, scores };

  const holding = hand.cards.length > 0;
  const ring = ringOf(position.players.length, position.seat);
  const says = props.says ?? {};
  const seatAt = (seat: number): SeatProps => {
    const active = seat === actor(position, stage);
    return { position: seated, seat, stage, active, says: says[seat], onOpen: props.onSeat };
  };
  const own = seatAt(ring.near);
  // Nobody is shown the door before they have their cards.
  const aside = stage && position.by_turns ? undefined : props.aside;

  const table = (
    <div
      ref={root}
      class="table"
      data-large={largeCards.use()}
      data-side={ring.left.length}
      data-across={ring.across.length}
      data-advised={!!props.prompt && !props.brief}
      data-stage={stage}
      style={{ "--deal": `${tempo().deal}ms`, "--cut": `${tempo().cut}ms` }}
    >
      <BarButtons.Provider value={{ start: props.barStart, end: props.barEnd }}>
        <div class="table-layout" inert={!!children} data-holding={holding}>
          <Bar>
            <h1>
              {props.heading ?? t.round(position.round, position.rules.rounds)}{" "}
              <small>{t.limit(position.rules.limit)}</small>
            </h1>
          </Bar>
          <div class="tabletop" />
          <div class="felt">
            <h2 class="unseen">{t.players}</h2>
            <Seats ring={ring} seatAt={seatAt} />
            <h2 class="unseen">{t.piles}</h2>
            <Piles
              waiting={slow && turn.throwing}
              position={shown}
              stage={stage}
              highlight={highlight}
              onDraw={turn.draw}
              onTake={turn.take}
              onThrow={turn.discard}
            />
            <div class="prompt" data-own={acting}>
              {props.prompt ?? (
                <div>
                  {slow ? ui.loading : now}
                  {!stage && props.timer}
                </div>
              )}
            </div>
          </div>
          <div class="own-place">
            {holding && !children && <h2 class="unseen">{t.hand}</h2>}
            {holding ? (
              <Hand
                cards={hand.cards}
                gaps={hand.gathered}
                fresh={hand.fresh}
                broken={hand.broken}
                waiting={slow && turn.drawing}
                chosen={turn.chosen}
                glowing={glowing}
                onTap={turn.tap}
                onChoose={turn.choose}
                onThrow={turn.drop}
                onReorder={hand.reorder}
              />
            ) : (
              <Seat {...own} />
            )}
            {holding && stage === "draw" && <DrawnForDealer position={position} seat={ring.near} />}
          </div>
          <div class="rail">
            {holding && <h2 class="unseen">{t.choices}</h2>}
            <div class="actions">
              {acting ? (
                <Actions position={position} turn={turn} highlight={highlight} />
              ) : (
                (aside ?? (
                  <p class="latest" aria-hidden="true">
                    {stage !== "draw" && latestInWords(position)}
                  </p>
                ))
              )}
            </div>
            {holding ? (
              <div class="row own-facts">
                <OwnSeat {...own} />
                <p class="loose-count" data-waiting={slow}>
                  {own.says ? (
                    <span class="bubble">{own.says}</span>
                  ) : (
                    !stage &&
                    position.hand.length > 0 && (
                      <>
                        <span>
                          <b>{position.points}</b> {score.pointsWord(position.points)}
                        </span>{" "}
                        {t.inLoose}
                      </>
                    )
                  )}
                </p>
                {props.tools}
                <Arrange hand={hand} />
              </div>
            ) : (
              <p class="row own-facts onlooker">
                {position.seat === null ? t.watching : position.players[ring.near]?.out && t.youAreOut}
              </p>
            )}
          </div>
        </div>
        {motion.flying}
        <Beneath.Provider value={{ says, sawEnd, told }}>{children}</Beneath.Provider>
      </BarButtons.Provider>
    </div>
  );
  const { keys = true, coached, read } = props;
  return (
    <>
      {keys && (
        <TableKeys {...{ position, legal, turn, now, coached, read }} cards={hand.cards} dealing={!!stage} />
      )}
      {table}
    </>
  );
}

/** Remembers what was seen being played, so that its end is acted once and the seats do not give its points away first. */
function useRoundEnd(position: Position) {
  const seen = useRef({ round: "", scores: position.scores, unended: new Set<string>() }).current;
  if (inPlay(position)) {
    Object.assign(seen, { round: roundKey(position), scores: position.scores });
    seen.unended = new Set([seen.round]);
  }
  if (typeof position.winner !== "number") seen.unended.add(position.table);
  return {
    scores: seen.round === roundKey(position) ? seen.scores : position.scores,
    sawEnd: (roundOrTable: string) => seen.unended.delete(roundOrTable),
  };
}

function useWhatNow(position: Position, stage: Stage | undefined, turn: Turn) {
  const t = useTableText();
  if (stage === "draw") return t.drawForDealer;
  if (stage === "cut") return t.cuts(nameUnlessOwn(position, position.cutter));
  if (stage === "deal") return t.deals(nameUnlessOwn(position, position.dealer));
  if (turn.drawing) return t.yourDraw;
  if (turn.throwing && turn.offer) return t.yourChoiceOrClose;
  if (turn.throwing) return turn.quick ? t.yourQuickThrow : turn.chosen ? t.yourDiscard : t.yourChoice;
  const turnOf = position.by_turns ? t.waitsFor : t.turnOf;
  if (inPlay(position))
    return position.turn === position.seat ? t.yourTurn : turnOf(nameAt(position, position.turn));
  const closer = position.result?.closer ?? null;
  return closer === null ? "" : t.closedBy(nameUnlessOwn(position, closer));
}

function actor(position: Position, stage: Stage | undefined) {
  if (stage) return { draw: null, cut: position.cutter, deal: position.dealer }[stage];
  return inPlay(position) ? position.turn : null;
}
