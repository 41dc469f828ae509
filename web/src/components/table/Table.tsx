import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { largeCards } from "../../device/settings";
import { Button } from "../controls/Button";
import { useScoreText } from "../score/text";
import { Actions } from "./Actions";
import { useFollowingFocus, useTurnInSight } from "./focus";
import { Hand } from "./Hand";
import { useMotion } from "./motion";
import { Narrator, useTelling } from "./Narrator";
import { useOpening } from "./opening";
import { useHand } from "./order";
import { Piles } from "./Piles";
import { inPlay, type Legal, nameAt, nameUnlessOwn, type Position, roundKey } from "./position";
import { FirstShowing } from "./Results";
import { DrawnForDealer, OwnSeat, Seat, type SeatProps, Seats } from "./Seats";
import { type Stage, tempo } from "./tempo";
import { useTableText } from "./text";
import { type Turn, useTurn } from "./turn";

interface Props {
  position: Position;
  /** Without it the table is only shown. */
  legal?: Legal;
  onMove?(move: string): unknown;
  /** Buttons for the two ends of the top bar, and one more beside "arrange". */
  barStart?: ComponentChildren;
  barEnd?: ComponentChildren;
  tools?: ComponentChildren;
  /** Replaces the line that says what to do now. */
  prompt?: ComponentChildren;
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
  /** Laid over the table, which cannot be touched meanwhile. */
  children?: ComponentChildren;
}

/** The card table. It fills its parent, draws a position, and holds no rules: it is told what is legal. */
export function Table({ position, legal, onMove, highlight, children, ...props }: Props) {
  const t = useTableText();
  const score = useScoreText();
  const tell = useTelling(position);
  const root = useRef<HTMLDivElement>(null);
  const stage = useOpening(position, props.opening ?? true);
  const hand = useHand(position);
  const motion = useMotion(root, position, stage);
  const turn = useTurn(stage ? undefined : legal, hand.cards, (move, held) => {
    if (held) hand.willThrow(held);
    motion.leaveFrom(
      held ? `[data-key="${held.key}"] > .card` : move === "draw" ? ".stock-top" : ".pile-top",
    );
    return onMove?.(move);
  });
  useFollowingFocus(root, turn);
  useEffect(hand.remember, [hand.cards.length]);

  const glowing = turn.held(highlight?.split(" ")[1]);
  useEffect(() => {
    if (props.picks && glowing && glowing !== turn.chosen) turn.choose?.(glowing);
  }, [highlight]);
  useEffect(() => turn.chosen && props.onChosen?.(turn.chosen.card), [turn.chosen?.key]);

  const now = useWhatNow(position, stage, turn);
  const acting = turn.drawing || turn.throwing;
  useTurnInSight(root, turn, !!props.prompt, highlight);
  const { scores, firstShowing } = useRoundEnd(position);
  const seated = { ...position, scores };

  const holding = hand.cards.length > 0;
  const bottom = position.seat ?? 0;
  const seats = position.players.map((_, index): SeatProps => {
    const seat = (bottom + index) % position.players.length;
    const active = seat === actor(position, stage);
    return { position: seated, seat, stage, active, says: props.says?.[seat], onOpen: props.onSeat };
  });
  const [own, ...others] = seats as [SeatProps, ...SeatProps[]];

  return (
    <div
      ref={root}
      class="table"
      data-large={largeCards.use()}
      data-others={others.length}
      data-stage={stage}
      style={{ "--deal": `${tempo().deal}ms`, "--cut": `${tempo().cut}ms` }}
    >
      <div class="table-layout" inert={!!children} data-holding={holding}>
        <div class="table-bar">
          <div class="bar-start">{props.barStart}</div>
          <h1>
            {t.round(position.round, position.rules.rounds)} <small>{t.limit(position.rules.limit)}</small>
          </h1>
          <div class="bar-end">{props.barEnd}</div>
        </div>
        <div class="felt">
          <Seats others={others} />
          <Piles
            position={position}
            stage={stage}
            highlight={highlight}
            onDraw={turn.draw}
            onTake={turn.take}
            onThrow={turn.discard}
          />
          <div class="prompt" data-own={acting}>
            {props.prompt ?? (
              <div>
                {now}
                {!stage && props.timer}
              </div>
            )}
          </div>
        </div>
        <div class="own-place">
          {holding ? (
            <Hand
              cards={hand.cards}
              gaps={hand.order === "groups"}
              fresh={hand.fresh}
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
          {holding && stage === "draw" && <DrawnForDealer position={position} seat={bottom} />}
        </div>
        <div class="rail">
          <div class="actions">
            {acting ? (
              <Actions position={position} turn={turn} highlight={highlight} />
            ) : (
              (props.aside ?? (
                <p class="latest" aria-hidden="true">
                  {stage !== "draw" && tell(position.history.slice(-1))}
                </p>
              ))
            )}
          </div>
          {holding ? (
            <div class="row own-facts">
              <OwnSeat {...own} />
              <p class="loose-count">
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
              <Button class="arrange" data-repeats onClick={hand.nextOrder}>
                <b>{t.arrange}</b> <small>{t.orders[hand.order]}</small>
              </Button>
            </div>
          ) : (
            <p class="row own-facts onlooker">
              {position.seat === null ? t.watching : position.players[bottom]?.out && t.youAreOut}
            </p>
          )}
        </div>
      </div>
      {motion.flying}
      <Narrator position={position} drawn={turn.chosen ? null : position.drawn} now={now} />
      <FirstShowing.Provider value={firstShowing}>{children}</FirstShowing.Provider>
    </div>
  );
}

/** Remembers the round in play, so that its end is acted once and the seats do not give its points away first. */
function useRoundEnd(position: Position) {
  const seen = useRef({ round: "", scores: position.scores, acted: "" }).current;
  if (inPlay(position)) Object.assign(seen, { round: roundKey(position), scores: position.scores });
  return {
    scores: seen.round === roundKey(position) ? seen.scores : position.scores,
    firstShowing(ended: Position) {
      const first = !!ended.result && roundKey(ended) === seen.round && seen.acted !== seen.round;
      if (first) seen.acted = seen.round;
      return first;
    },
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
  if (inPlay(position))
    return position.turn === position.seat ? t.yourTurn : t.turnOf(nameAt(position, position.turn));
  const closer = position.result?.closer ?? null;
  return closer === null ? "" : t.closedBy(nameUnlessOwn(position, closer));
}

function actor(position: Position, stage: Stage | undefined) {
  if (stage) return { draw: null, cut: position.cutter, deal: position.dealer }[stage];
  return inPlay(position) ? position.turn : null;
}
