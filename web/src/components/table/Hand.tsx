import type { ComponentProps } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { fanned, largeCards, reducedMotion } from "../../device/settings";
import { listed } from "../../i18n";
import { Card } from "../cards/Card";
import { useCardText } from "../cards/text";
import { deckInUse } from "../deck";
import { groupName } from "../ear/groups";
import { type Drag, useDrag } from "./drag";
import type { Held } from "./order";
import { isFan, type Place, spread, stretches } from "./spread";
import { useSteady } from "./steady";
import { EASE } from "./tempo";
import { useTableText } from "./text";

interface Props {
  cards: Held[];
  /** Leave a gap between one cluster and the next. */
  gaps: boolean;
  fresh: number;
  /** A group that is not marked. */
  broken: number;
  /** The fresh card has not been granted yet. */
  waiting: boolean;
  chosen: Held | undefined;
  glowing: Held | undefined;
  onTap?(held: Held): unknown;
  onChoose?(held: Held): void;
  /** Absent when no card may be thrown. */
  onThrow?(held: Held): unknown;
  onReorder(cards: Held[]): void;
}

const LABEL_EM = 1.15;

function moved(cards: Held[], held: Held, to: number) {
  const others = cards.filter((other) => other !== held);
  return [...others.slice(0, to), held, ...others.slice(to)];
}

/** "Suelta", or "en escalera de oros". */
export function placeInHand({ group }: Held, cards: Held[]) {
  const t = useTableText.now();
  const fellows = cards.filter((other) => other.group === group).map(({ card }) => card);
  return group ? t.inGroup(groupName(fellows)) : t.isLoose;
}

export function Hand(props: Props) {
  const repeats = props.onTap === props.onChoose;
  // The cards change in place, and are also told apart as objects.
  return useSteady(HeldCards, { ...props, repeats }, [JSON.stringify(props), repeats, ...props.cards]);
}

function HeldCards(props: Props & { repeats: boolean }) {
  const { cards, gaps, fresh, broken, chosen, glowing, onTap, onChoose, onThrow, onReorder } = props;
  const t = useTableText();
  const cardText = useCardText();
  const keysNote = useId();
  const box = useRef<HTMLFieldSetElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0, label: 0 });
  const [focused, setFocused] = useState(0);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = () =>
      setRoom({
        width: element.clientWidth,
        height: element.clientHeight,
        label: Number.parseFloat(getComputedStyle(element).fontSize) * LABEL_EM,
      });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  const options = { large: largeCards.use(), fan: fanned.use(), gaps, index: deckInUse.use().index };
  const home = spread(cards, room, options);
  const { size, tall } = home;
  const indexEnd = size * options.index.down;
  // A card keeps to its row while the hand changes, though not when the screen does.
  useLayoutEffect(() => {
    const folded = room.width > 0 && home.places.some(({ row }) => row);
    for (const [index, held] of cards.entries()) held.row = folded ? home.places[index]?.row : undefined;
  });

  function carried({ what, dx, dy }: Drag<Held>): Place {
    const start = home.places[cards.indexOf(what)] as Place;
    return { ...start, x: start.x + dx, y: start.y + dy, turn: 0 };
  }
  function overPiles({ x, y }: Drag<Held>) {
    const piles = box.current?.closest(".table")?.querySelector(".piles")?.getBoundingClientRect();
    const reach = 30;
    return !!piles && y < piles.bottom + reach && x > piles.left - reach && x < piles.right + reach;
  }
  function rearranged(drag: Drag<Held>) {
    const { x, y } = carried(drag);
    if (y < -size * 0.6) return cards;
    const distances = home.places.map((place) => Math.hypot(place.x - x, place.y - y));
    return moved(cards, drag.what, distances.indexOf(Math.min(...distances)));
  }
  const dragging = useDrag<Held>((drag) => {
    if (!cards.includes(drag.what)) return;
    if (onThrow && overPiles(drag)) return onThrow(drag.what);
    const next = rearranged(drag);
    if (next.some((held, index) => held !== cards[index])) onReorder(next);
    else onChoose?.(drag.what);
  });
  const drag = dragging.drag && cards.includes(dragging.drag.what) ? dragging.drag : null;
  const shown = drag ? rearranged(drag) : cards;
  const laid = drag ? spread(shown, room, options) : home;

  function onKeyDown(event: KeyboardEvent, held: Held) {
    const index = cards.indexOf(held);
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: cards.length - 1 }[event.key];
    const target = cards[to ?? -1];
    if (to === undefined || !target) return;
    event.preventDefault();
    if (event.shiftKey) onReorder(moved(cards, held, to));
    const button = box.current?.querySelector<HTMLElement>(
      `[data-key="${(event.shiftKey ? held : target).key}"]`,
    );
    // After the new order is drawn, since moving an element takes its focus away.
    queueMicrotask(() => button?.focus({ preventScroll: true }));
  }

  const marks = stretches(shown, laid).filter(({ group }) => group !== broken);
  const tabStop = cards.find(({ key }) => key === focused) ?? cards[0];
  return (
    <fieldset
      ref={box}
      class="hand"
      aria-label={t.hand}
      aria-describedby={keysNote}
      data-fan={isFan(room, options)}
      data-dropping={!!(drag && onThrow && overPiles(drag))}
      data-repeats={props.repeats || undefined}
      style={{
        "--size": `${size}px`,
        "--tall": `${tall}px`,
        "--label": `${room.label}px`,
        "--index": `${indexEnd}px`,
      }}
    >
      <span id={keysNote} hidden>
        {t.handKeys}
      </span>
      {marks.map(({ group, x, y, turn, arch, row, width, count }) => (
        <span
          key={`${group}/${row}/${x}`}
          class="group-mark"
          aria-hidden="true"
          data-group={group}
          style={{
            translate: `${x}px ${y}px`,
            rotate: `${turn}rad`,
            "--arch": `${arch}px`,
            width: `${width}px`,
            zIndex: row * 10,
          }}
        >
          {count > 1 ? t.grouped : group}
        </span>
      ))}
      {cards.map((held) => {
        const index = shown.indexOf(held);
        const lifted = drag?.what === held;
        const place = lifted ? carried(drag) : (laid.places[index] as Place);
        const mates = cards.filter((other) => other !== held && other.cluster === held.cluster);
        const state = [
          placeInHand(held, cards),
          held.key === fresh && t.fresh,
          !held.group && mates.length > 0 && t.goesWith(listed(mates.map(({ card }) => cardText.the(card)))),
        ].filter(Boolean);
        return (
          <HeldCard
            key={held.key}
            place={place}
            faceDown={!held.card}
            glide={!lifted && room.width > 0}
            layer={lifted ? 50 : place.row * 10 + index + 1}
            data-key={held.key}
            data-card={held.card || undefined}
            data-grouped={held.group > 0}
            data-cluster={held.cluster}
            data-fresh={held.key === fresh ? t.fresh : undefined}
            data-waiting={props.waiting && held.key === fresh}
            data-cropped={place.seen < indexEnd + room.label}
            data-glow={held === glowing}
            aria-label={held.card ? [cardText.name(held.card), ...state].join(", ") : cardText.faceDown}
            aria-pressed={held === chosen}
            tabIndex={held === tabStop ? 0 : -1}
            onFocus={() => setFocused(held.key)}
            onKeyDown={(event) => onKeyDown(event, held)}
            onPointerDown={(event) => dragging.begin(event, held)}
            onClick={(event) => dragging.isTap(event) && onTap?.(held)}
          >
            <Card card={held.card || null} silent />
          </HeldCard>
        );
      })}
    </fieldset>
  );
}

type HeldProps = ComponentProps<"button"> & {
  place: Place;
  glide: boolean;
  layer: number;
  faceDown: boolean;
};

/** Glides by script: a CSS transition is lost when an element changes its place among its siblings. */
function HeldCard({ place, glide, layer, faceDown, ...rest }: HeldProps) {
  const button = useRef<HTMLButtonElement>(null);
  const translate = `${place.x}px ${place.y}px`;
  const rotate = `${place.turn}rad`;
  const before = useRef({ translate, rotate });
  const placed = useRef(false);
  useLayoutEffect(() => {
    if (glide && placed.current && before.current.translate !== translate && !reducedMotion()) {
      button.current?.animate([before.current, { translate, rotate }], { duration: 260, easing: EASE });
    }
    before.current = { translate, rotate };
    placed.current ||= glide;
  }, [translate, rotate, glide]);
  const hidden = useRef(faceDown);
  useLayoutEffect(() => {
    const card = button.current?.firstElementChild;
    // One that is still in the air just shows its face.
    if (hidden.current && !faceDown && !reducedMotion() && !card?.getAnimations().length)
      card?.animate({ scale: ["0.1 1", "1 1"] }, { duration: 180, easing: EASE });
    hidden.current = faceDown;
  }, [faceDown]);
  return (
    <button
      ref={button}
      type="button"
      class="held"
      style={{ translate, zIndex: layer, "--turn": rotate, "--seen": `${place.seen}px` }}
      {...rest}
    />
  );
}
