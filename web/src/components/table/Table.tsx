import "./table.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { largeCards } from "../../device/settings";
import { Button } from "../controls/Button";
import { Actions } from "./Actions";
import { useFollowingFocus } from "./focus";
import { Hand } from "./Hand";
import { useMotion } from "./motion";
import { Narrator, useTelling } from "./Narrator";
import { type Stage, useOpening } from "./opening";
import { useHand } from "./order";
import { Piles } from "./Piles";
import type { Position } from "./position";
import { inPlay, type Legal, nameAt, nameUnlessOwn } from "./position";
import { Plate, Seat, type SeatProps, Seats } from "./Seats";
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
  /** What each player is saying, by seat. */
  says?: Record<number, string | undefined>;
  /** False skips the draw for the dealer, the cut and the deal. */
  opening?: boolean;
  /** Laid over the table, which cannot be touched meanwhile. */
  children?: ComponentChildren;
}

/** The card table. It fills its parent, draws a position, and holds no rules: it is told what is legal. */
export function Table({ position, legal, onMove, highlight, children, ...props }: Props) {
  const t = useTableText();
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

  const now = useWhatNow(position, stage, turn);
  const acting = turn.drawing || turn.throwing;
  const holding = hand.cards.length > 0;
  const drawn = turn.throwing && !turn.chosen ? hand.cards.find(({ key }) => key === hand.fresh) : undefined;
  const bottom = position.seat ?? 0;
  const seats = position.players.map((_, index): SeatProps => {
    const seat = (bottom + index) % position.players.length;
    const cards = cardsAt(position, seat, stage);
    return { position, seat, cards, active: seat === actor(position, stage), says: props.says?.[seat] };
  });
  const [own, ...others] = seats as [SeatProps, ...SeatProps[]];

  return (
    <div
      ref={root}
      class="table"
      data-large={largeCards.use()}
      data-others={others.length}
      data-stage={stage}
    >
      <div class="table-layout" inert={!!children}>
        <div class="table-bar">
          <div class="bar-start">{props.barStart}</div>
          <h1>
            {t.round(position.round)} <small>{t.limit(position.rules.limit)}</small>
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
        </div>
        <div class="prompt" data-own={acting}>
          <div>
            {props.prompt ?? now}
            {!stage && props.timer}
          </div>
        </div>
        <div class="own-place" data-spot={holding ? `seat-${bottom}` : undefined}>
          {holding && (
            <Hand
              cards={hand.cards}
              gaps={hand.order === "groups"}
              fresh={hand.fresh}
              chosen={turn.chosen}
              glowing={glowing}
              onChoose={turn.choose}
              onThrow={turn.drop}
              onReorder={hand.reorder}
            />
          )}
          {(!holding || stage === "draw") && <Seat {...own} />}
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
            <div class="own-facts">
              <Plate {...own} />
              {own.says && <p class="bubble">{own.says}</p>}
              <p class="loose-count">
                {t.loose} <b>{stage || !position.hand.length ? "–" : position.points}</b>
              </p>
              {props.tools}
              <Button class="arrange" onClick={hand.nextOrder}>
                <b>{t.arrange}</b> <small>{t.orders[hand.order]}</small>
              </Button>
            </div>
          ) : (
            <p class="own-facts onlooker">
              {position.seat === null ? t.watching : position.players[bottom]?.out && t.youAreOut}
            </p>
          )}
        </div>
      </div>
      <div class="flights">{motion.flying}</div>
      <Narrator position={position} drawn={drawn?.card} now={now} />
      {children}
    </div>
  );
}

function useWhatNow(
  position: Position,
  stage: Stage | undefined,
  { drawing, throwing, chosen, offer }: Turn,
) {
  const t = useTableText();
  if (stage === "draw") return t.drawForDealer;
  if (stage === "cut") return t.cuts(nameUnlessOwn(position, position.cutter));
  if (stage === "deal") return t.deals(nameUnlessOwn(position, position.dealer));
  if (drawing) return t.yourDraw;
  if (throwing) return chosen ? t.yourDiscard : offer ? t.yourChoiceOrClose : t.yourChoice;
  if (inPlay(position)) return t.turnOf(nameAt(position, position.turn));
  const closer = position.result?.closer ?? null;
  return closer === null ? "" : t.closedBy(nameUnlessOwn(position, closer));
}

function actor(position: Position, stage: Stage | undefined) {
  if (stage) return { draw: null, cut: position.cutter, deal: position.dealer }[stage];
  return inPlay(position) ? position.turn : null;
}

/** What lies at a seat: its cards from the draw for the dealer, and then the backs of its hand. */
function cardsAt(position: Position, seat: number, stage: Stage | undefined) {
  if (stage === "draw")
    return (position.dealer_draw ?? []).filter((draw) => draw.seat === seat).map(({ card }) => card);
  return Array<null>(stage === "cut" ? 0 : (position.players[seat]?.cards ?? 0)).fill(null);
}
