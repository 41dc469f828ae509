import "./table.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TableView } from "../api/types";
import { useCardText } from "../cards/text";
import { largeCards, reducedMotion } from "../settings";
import { Button } from "../ui/Button";
import { Action, CloseAction } from "./Actions";
import { nameAt, nameUnlessOwn } from "./facts";
import { Hand } from "./Hand";
import { useMotion } from "./motion";
import { Narrator, useStepText } from "./Narrator";
import { type Stage, useOpening } from "./opening";
import { type Held, useHand } from "./order";
import { Piles } from "./Piles";
import { Plate, Seat, type SeatProps, Seats } from "./Seats";
import { useTableText } from "./text";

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
  /** By seat: hands to lay open, and what each player is saying. */
  hands?: string[][];
  says?: Record<number, string | undefined>;
  /** False skips the draw for the dealer, the cut and the deal. */
  opening?: boolean;
  /** Laid over the table, which cannot be touched meanwhile. */
  children?: ComponentChildren;
}

/** The card table. It fills its parent, draws a view, and holds no rules: the view lists what can be done. */
export function Table({ view, onMove, highlight, children, ...props }: Props) {
  const t = useTableText();
  const cardText = useCardText();
  const describe = useStepText(view);
  const root = useRef<HTMLDivElement>(null);
  const sending = useRef(false);
  const stage = useOpening(view, props.opening ?? true);
  const hand = useHand(view);
  const motion = useMotion(root, view, stage);
  const [chosenKey, choose] = useState(0);

  const legal = onMove && !stage ? view.legal_moves : [];
  const drawing = legal.includes("draw") || legal.includes("take");
  const throwing = legal.some((move) => /^(discard|close) /.test(move));
  const chosen = throwing ? hand.cards.find(({ key }) => key === chosenKey) : undefined;
  const heldAs = (card?: string) =>
    chosen?.card === card ? chosen : hand.cards.findLast((h) => h.card === card);
  const offers = view.closes.filter(({ card }) => legal.includes(`close ${card}`));
  const offer = offers.find(({ card }) => card === chosen?.card) ?? offers[0];

  /** What plays a move, or nothing if it is not legal. */
  function playing(move: string, held?: Held) {
    if (!legal.includes(move)) return undefined;
    return async () => {
      if (sending.current) return;
      sending.current = true;
      if (held) hand.willThrow(held);
      motion.leaveFrom(
        held ? `[data-key="${held.key}"] > .card` : move === "draw" ? ".stock-top" : ".pile-top",
      );
      try {
        await onMove?.(move);
      } finally {
        sending.current = false;
      }
    };
  }
  const [draw, take] = [playing("draw"), playing("take")];
  const discard = playing(`discard ${chosen?.card}`, chosen);

  useLayoutEffect(() => {
    choose(0);
    hand.remember();
    // The keyboard goes to where the next choice is, unless the player is busy elsewhere.
    const idle =
      document.activeElement === document.body || document.activeElement?.matches(".pile, .held, .action");
    const next = drawing ? ['.pile[aria-disabled="false"]'] : throwing ? [".held[data-fresh]", ".held"] : [];
    const target = next.map((selector) => root.current?.querySelector<HTMLElement>(selector)).find(Boolean);
    if (idle) target?.focus({ preventScroll: true });
  }, [drawing, throwing]);

  function whatNow(): string {
    if (stage === "draw") return t.drawForDealer;
    if (stage === "cut") return t.cuts(nameUnlessOwn(view, view.cutter));
    if (stage === "deal") return t.deals(nameUnlessOwn(view, view.dealer));
    if (drawing) return t.yourDraw;
    if (throwing) return chosen ? t.yourDiscard : offer ? t.yourChoiceOrClose : t.yourChoice;
    if (view.phase === "playing") return t.turnOf(nameAt(view, view.turn));
    const closer = view.result?.closer ?? null;
    return closer === null ? "" : t.closedBy(nameUnlessOwn(view, closer));
  }

  const bottom = view.seat ?? 0;
  const count = view.players.length;
  const seatProps = (seat: number): SeatProps => ({
    view,
    seat,
    cards: props.hands?.[seat] ?? cardsAt(view, seat, stage),
    active: stage
      ? stage !== "draw" && seat === (stage === "cut" ? view.cutter : view.dealer)
      : isToPlay(view, seat),
    says: props.says?.[seat],
  });
  const holding = hand.cards.length > 0;
  const lastStep = view.history.at(-1);
  const [hinted, hintedCard] = highlight?.split(" ") ?? [];

  return (
    <div ref={root} class="table" data-large={largeCards.use()} data-others={count - 1} data-stage={stage}>
      <div class="table-layout" inert={!!children}>
        <div class="table-bar">
          <div class="bar-start">{props.barStart}</div>
          <h1>
            {t.round(view.round)} <small>{t.limit(view.rules.limit)}</small>
          </h1>
          <div class="bar-end">{props.barEnd}</div>
        </div>
        <div class="felt">
          <Seats
            others={Array.from({ length: count - 1 }, (_, index) => seatProps((bottom + 1 + index) % count))}
          />
          <Piles
            view={view}
            stage={stage}
            highlight={highlight}
            onDraw={draw}
            onTake={take}
            onThrow={discard}
          />
        </div>
        <div class="prompt" data-own={drawing || throwing}>
          <div>
            {props.prompt ?? whatNow()}
            {!stage && props.timer}
          </div>
        </div>
        <div class="own-place" data-spot={holding && stage !== "draw" ? `seat-${bottom}` : undefined}>
          {holding && (
            <Hand
              cards={hand.cards}
              gaps={hand.order === "groups"}
              fresh={hand.fresh}
              chosen={chosen}
              glowing={heldAs(hintedCard)}
              onChoose={throwing ? (held) => choose(held === chosen ? 0 : held.key) : undefined}
              onThrow={throwing ? (held) => playing(`discard ${held.card}`, held)?.() : undefined}
              onReorder={hand.reorder}
            />
          )}
          {(!holding || stage === "draw") && <Seat {...seatProps(bottom)} />}
        </div>
        <div class="rail">
          <div class="actions">
            {drawing && (
              <>
                <Action
                  move="draw"
                  look="primary"
                  title={t.draw}
                  detail={t.fromStock}
                  glow={hinted === "draw"}
                  onPress={draw}
                />
                <Action
                  move="take"
                  look="primary"
                  title={t.take}
                  detail={view.top_discard ? cardText.the(view.top_discard) : t.emptyPile}
                  glow={hinted === "take"}
                  onPress={take}
                />
              </>
            )}
            {throwing && (
              <Action
                move="discard"
                look="primary"
                title={t.discard}
                detail={chosen ? cardText.the(chosen.card) : t.chooseFirst}
                glow={hinted === "discard" && chosen?.card === hintedCard}
                onPress={discard}
              />
            )}
            {offer && (
              <CloseAction
                view={view}
                offer={offer}
                glow={hinted === "close"}
                onClose={() => playing(`close ${offer.card}`, heldAs(offer.card))?.()}
              />
            )}
            {!drawing &&
              !throwing &&
              (props.aside ?? (
                <p class="latest" aria-hidden="true">
                  {!stage &&
                    lastStep &&
                    (lastStep.seat === null || lastStep.seat !== view.seat) &&
                    describe(lastStep)}
                </p>
              ))}
          </div>
          {holding ? (
            <div class="own-facts">
              <Plate {...seatProps(bottom)} />
              {props.says?.[bottom] && <p class="bubble">{props.says[bottom]}</p>}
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
      <Narrator
        view={view}
        drawn={throwing && !chosen ? hand.cards.find(({ key }) => key === hand.fresh)?.card : undefined}
        now={whatNow()}
      />
      {children}
    </div>
  );
}

const isToPlay = (view: TableView, seat: number) => view.phase === "playing" && seat === view.turn;

/** What lies at a seat: its cards from the draw for the dealer, and then the backs of its hand. */
function cardsAt(view: TableView, seat: number, stage: Stage | undefined) {
  // With no animation to show the draw, its cards lie there until the first move.
  const still = reducedMotion() && view.history.length <= 1;
  const drawn = view.dealer_draw.filter((draw) => draw.seat === seat).map(({ card }) => card);
  if (drawn.length && (stage === "draw" || still)) return drawn;
  return Array<null>(stage === "cut" ? 0 : (view.players[seat]?.cards ?? 0)).fill(null);
}
