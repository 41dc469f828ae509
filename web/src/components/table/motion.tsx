import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../device/settings";
import { inMemory, type Store } from "../../device/store";
import { Card } from "../cards/Card";
import { type Ahead, movesSince, type Position } from "./position";
import { offset, type Spot, spotOf, TALL } from "./spots";
import { EASE, STEP_GAP, STEPS_ACTED, type Stage, tempo } from "./tempo";

/** A card's journey: that of one already drawn in its new place, or of one that exists only while it travels. */
interface Flight {
  card: Element | string | null;
  from: Spot | null;
  to: Spot | null;
  delay: number;
}

/** Flights that set off together, and the corner of the table as they did. */
interface Flock {
  key: number;
  flights: Flight[];
  corner: DOMRect;
}

// More cards in the air than this are a blur, and too many for an old phone.
const DEALT_IN_SIGHT = 21;

function planner(root: HTMLElement) {
  const flights: Flight[] = [];
  return {
    flights,
    at: (name: string) => spotOf(root.querySelector(`[data-spot="${name}"]`)),
    all: (selector: string) => [...root.querySelectorAll(selector)],
    fly: (card: string | null, from: Spot | null, to: Spot | null, delay: number) =>
      flights.push({ card, from, to, delay }),
    bring: (card: Element | undefined, from: Spot | null, delay: number) =>
      card && flights.push({ card, from, to: spotOf(card), delay }),
  };
}

function deal(root: HTMLElement, { players, dealer, seat: own }: Position) {
  const { flights, at, all, fly, bring } = planner(root);
  const seats = players
    .map((_, index) => ((dealer ?? 0) + 1 + index) % players.length)
    .filter((seat) => !players[seat]?.out);
  const stock = at("stock");
  const span = tempo().deal - tempo().flight;
  seats.forEach((seat, place) => {
    const delay = (card: number, cards: number) => (span * (card + place / seats.length)) / cards;
    const cards = Math.min(players[seat]?.cards ?? 0, Math.floor(DEALT_IN_SIGHT / seats.length));
    if (seat === own)
      for (const [card, held] of all(".held > .card").entries()) bring(held, stock, delay(card, 7));
    else for (let card = 0; card < cards; card++) fly(null, stock, at(`seat-${seat}`), delay(card, cards));
  });
  bring(all(".pile-top")[0], stock, span);
  return flights;
}

function play(root: HTMLElement, steps: Ahead[], own: number | null, origin: Spot | null) {
  const { flights, at, all, fly, bring } = planner(root);
  const [stock, pile] = [at("stock"), at("pile")];
  const lastThrow = steps.findLast(({ action }) => action !== "reshuffle");
  steps.forEach((step, index) => {
    const delay = index * tempo().flight * STEP_GAP;
    const left = step.seat === own ? origin : null;
    const seat = at(`seat-${step.seat}`);
    if (step.action === "draw" || step.action === "take") {
      const source = left ?? (step.action === "draw" ? stock : pile);
      const [drawn] = step.seat === own ? all(".held[data-fresh] > .card") : [];
      if (drawn) bring(drawn, source, delay);
      else fly(step.card, source, seat, delay);
    } else if (step.action === "discard" || step.action === "close") {
      if (step === lastThrow) bring(all(".pile-top")[0], left ?? seat, delay);
      else fly(step.card, left ?? seat, pile, delay);
    } else if (step.action === "reshuffle") {
      for (let card = 0; card < 8; card++) fly(null, pile, stock, delay + (card * tempo().flight) / 5);
    }
  });
  return flights;
}

function undo(root: HTMLElement, { action, card, seat }: Ahead) {
  const { flights, at, all, fly, bring } = planner(root);
  if (action === "draw") fly(null, at(`seat-${seat}`), at("stock"), 0);
  else if (action === "take") bring(all(".pile-top")[0], at(`seat-${seat}`), 0);
  else bring(all(`.held[data-card="${card}"] > .card`).at(-1), at("pile"), 0);
  return flights;
}

/** Moves cards about the table, from the difference between each position and the one before. */
export function useMotion(root: RefObject<HTMLElement | null>, position: Position, stage: Stage | undefined) {
  // Not state, or the whole table would be drawn again as each flock sets off and lands.
  const [flocks] = useState(() => inMemory<Flock[]>([]));
  const memory = useRef({
    position: null as Position | null,
    dealing: false,
    origin: null as Spot | null,
    key: 0,
  }).current;

  useLayoutEffect(() => {
    const { steps, undone } = movesSince(memory.position, position);
    const dealing = stage === "deal" && !memory.dealing;
    const { origin } = memory;
    Object.assign(memory, { position, dealing: stage === "deal" }, steps.length ? { origin: null } : {});
    if (!root.current || reducedMotion() || document.hidden || !(steps.length || undone || dealing)) return;

    // All is measured before anything moves, so that the page is laid out once.
    const planned = dealing
      ? deal(root.current, position)
      : play(root.current, steps.slice(-STEPS_ACTED), position.seat, origin);
    if (undone) planned.unshift(...undo(root.current, undone));
    const corner = root.current.getBoundingClientRect();
    for (const { card, from, to, delay } of planned) {
      if (!(card instanceof Element) || !from || !to) continue;
      const transform = offset(from, to);
      card.animate(
        [{ transform, opacity: 0 }, { transform, opacity: 1, offset: 0.001 }, { transform: "none" }],
        {
          duration: tempo().flight,
          delay,
          easing: EASE,
          fill: "backwards",
        },
      );
    }
    const flights = planned.filter(({ card }) => !(card instanceof Element));
    if (flights.length) flocks.set([...flocks.get(), { key: ++memory.key, flights, corner }]);
  }, [position, stage, memory, root, flocks]);

  return {
    flying: <Sky flocks={flocks} />,
    /** Notes where the player's own card is as a move is sent, for it to travel from there. */
    leaveFrom(selector: string) {
      memory.origin = spotOf(root.current?.querySelector(selector));
    },
  };
}

function Sky({ flocks }: { flocks: Store<Flock[]> }) {
  const land = (flock: Flock) => flocks.set(flocks.get().filter((other) => other !== flock));
  return (
    <div class="sky">
      {flocks.use().map((flock) => (
        <Flying key={flock.key} flock={flock} onLanded={() => land(flock)} />
      ))}
    </div>
  );
}

function Flying({ flock: { flights, corner }, onLanded }: { flock: Flock; onLanded(): void }) {
  const sky = useRef<HTMLDivElement>(null);
  const size = Math.max(...flights.flatMap(({ from, to }) => [from?.size ?? 0, to?.size ?? 0]));
  useLayoutEffect(() => {
    const element = sky.current as HTMLElement;
    const rest = { x: corner.left + size / 2, y: corner.top + (size * TALL) / 2, size };
    const journeys = flights.map(({ card, from, to, delay }, index) => {
      if (!from || !to) return undefined;
      const frames = [
        { transform: offset(from, rest), opacity: 1 },
        { opacity: 1, offset: 0.9 },
        { transform: offset(to, rest), opacity: 0 },
      ];
      // A face is given time to be read.
      const duration = tempo().flight * (card ? 1.5 : 1.1);
      return element.children[index]?.animate(frames, { duration, delay, easing: "ease-in-out" }).finished;
    });
    void Promise.allSettled(journeys).then(onLanded);
  }, []);
  return (
    <div ref={sky} class="flights">
      {flights.map(({ card }, index) => (
        <div key={index} class="flying" style={{ width: `${size}px` }}>
          <Card card={typeof card === "string" ? card : null} silent />
        </div>
      ))}
    </div>
  );
}
