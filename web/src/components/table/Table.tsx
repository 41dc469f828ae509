import "./table.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { largeCards } from "../../device/settings";
import type { TableView } from "../../transport/types";
import { Button } from "../controls/Button";
import { Actions } from "./Actions";
import { nameAt, nameUnlessOwn } from "./facts";
import { useFollowingFocus } from "./focus";
import { Hand } from "./Hand";
import { useMotion } from "./motion";
import { Narrator, useTelling } from "./Narrator";
import { type Stage, useOpening } from "./opening";
import { useHand } from "./order";
import { Piles } from "./Piles";
import { Plate, Seat, type SeatProps, Seats } from "./Seats";
import { useTableText } from "./text";
import { type Turn, useTurn } from "./turn";

interface Props {
  view: TableView;
  /** Plays one of the view's legal moves. Without it the table is only shown. */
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

/** The card table. It fills its parent, draws a view, and holds no rules: the view lists what can be done. */
export function Table({ view, onMove, highlight, children, ...props }: Props) {
  const t = useTableText();
  const tell = useTelling(view);
  const root = useRef<HTMLDivElement>(null);
  const stage = useOpening(view, props.opening ?? true);
  const hand = useHand(view);
  const motion = useMotion(root, view, stage);
  const turn = useTurn(onMove && !stage ? view.legal_moves : [], view.closes, hand.cards, (move, held) => {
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

  const now = useWhatNow(view, stage, turn);
  const acting = turn.drawing || turn.throwing;
  const holding = hand.cards.length > 0;
  const drawn = turn.throwing && !turn.chosen ? hand.cards.find(({ key }) => key === hand.fresh) : undefined;
  const bottom = view.seat ?? 0;
  const seats = view.players.map((_, index): SeatProps => {
    const seat = (bottom + index) % view.players.length;
    const cards = cardsAt(view, seat, stage);
    return { view, seat, cards, active: seat === actor(view, stage), says: props.says?.[seat] };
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
            {t.round(view.round)} <small>{t.limit(view.rules.limit)}</small>
          </h1>
          <div class="bar-end">{props.barEnd}</div>
        </div>
        <div class="felt">
          <Seats others={others} />
          <Piles
            view={view}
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
              <Actions view={view} turn={turn} highlight={highlight} />
            ) : (
              (props.aside ?? (
                <p class="latest" aria-hidden="true">
                  {stage !== "draw" && tell(view.history.slice(-1))}
                </p>
              ))
            )}
          </div>
          {holding ? (
            <div class="own-facts">
              <Plate {...own} />
              {own.says && <p class="bubble">{own.says}</p>}
              <p class="loose-count">
                {t.loose} <b>{stage || !view.hand.length ? "–" : view.points}</b>
              </p>
              {props.tools}
              <Button class="arrange" onClick={hand.nextOrder}>
                <b>{t.arrange}</b> <small>{t.orders[hand.order]}</small>
              </Button>
            </div>
          ) : (
            <p class="own-facts onlooker">
              {view.seat === null ? t.watching : view.players[bottom]?.out && t.youAreOut}
            </p>
          )}
        </div>
      </div>
      <div class="flights">{motion.flying}</div>
      <Narrator view={view} drawn={drawn?.card} now={now} />
      {children}
    </div>
  );
}

function useWhatNow(view: TableView, stage: Stage | undefined, { drawing, throwing, chosen, offer }: Turn) {
  const t = useTableText();
  if (stage === "draw") return t.drawForDealer;
  if (stage === "cut") return t.cuts(nameUnlessOwn(view, view.cutter));
  if (stage === "deal") return t.deals(nameUnlessOwn(view, view.dealer));
  if (drawing) return t.yourDraw;
  if (throwing) return chosen ? t.yourDiscard : offer ? t.yourChoiceOrClose : t.yourChoice;
  if (view.phase === "playing") return t.turnOf(nameAt(view, view.turn));
  const closer = view.result?.closer ?? null;
  return closer === null ? "" : t.closedBy(nameUnlessOwn(view, closer));
}

function actor(view: TableView, stage: Stage | undefined) {
  if (stage) return { draw: null, cut: view.cutter, deal: view.dealer }[stage];
  return view.phase === "playing" ? view.turn : null;
}

/** What lies at a seat: its cards from the draw for the dealer, and then the backs of its hand. */
function cardsAt(view: TableView, seat: number, stage: Stage | undefined) {
  if (stage === "draw") return view.dealer_draw.filter((draw) => draw.seat === seat).map(({ card }) => card);
  return Array<null>(stage === "cut" ? 0 : (view.players[seat]?.cards ?? 0)).fill(null);
}
