import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../device/settings";
import { Card } from "../cards/Card";
import { STAGES, type Stage } from "./opening";
import type { Position } from "./position";
import { stepsSince } from "./position";

/** The centre of a card on the screen, and its width. */
interface Spot {
  x: number;
  y: number;
  size: number;
}

/** A card that exists only while it travels, towards a place where it is not drawn. */
interface Flight {
  key: number;
  card: string | null;
  from: Spot;
  to: Spot;
  delay: number;
}

export const FLIGHT_MS = 430;
export const EASE = "cubic-bezier(.3,.6,.25,1)";

function spotOf(element: Element | null | undefined): Spot | null {
  if (!element) return null;
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, size: Math.min(width, height / 1.55) };
}

const offset = (from: Spot, to: Spot) =>
  `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.size / to.size})`;

/** Brings a card that is already drawn in its new place from where it was. */
function arrive(element: Element | null | undefined, from: Spot | null, delay = 0) {
  const to = spotOf(element);
  if (!element || !from || !to) return;
  const start = offset(from, to);
  element.animate(
    [
      { transform: start, opacity: 0 },
      { transform: start, opacity: 1, offset: 0.001 },
      { transform: "none" },
    ],
    { duration: FLIGHT_MS, delay, easing: EASE, fill: "backwards" },
  );
}

let lastKey = 0;

/** Moves cards about the table, from the difference between each position and the one before. */
export function useMotion(root: RefObject<HTMLElement | null>, position: Position, stage: Stage | undefined) {
  const [flights, setFlights] = useState<Flight[]>([]);
  const memory = useRef({ position: null as Position | null, stage, origin: null as Spot | null }).current;

  useLayoutEffect(() => {
    const steps = stepsSince(memory.position, position).slice(-4);
    const dealing = stage === "deal" && memory.stage !== "deal";
    const { origin } = memory;
    Object.assign(memory, { position, stage }, steps.length ? { origin: null } : {});
    if (reducedMotion() || document.hidden || !(steps.length || dealing)) return;

    const find = (selector: string) => root.current?.querySelector(selector);
    const at = (name: string) => spotOf(find(`[data-spot="${name}"]`));
    const [stock, pile] = [at("stock"), at("pile")];
    const launched: Flight[] = [];
    const fly = (card: string | null, from: Spot | null, to: Spot | null, delay: number) =>
      from && to && launched.push({ key: ++lastKey, card, from, to, delay });

    if (dealing) {
      const count = position.players.length;
      const seats = position.players
        .map((_, index) => ((position.dealer ?? 0) + 1 + index) % count)
        .filter((seat) => !position.players[seat]?.out);
      const own = root.current?.querySelectorAll(".held > .card");
      const beat = (STAGES.deal - FLIGHT_MS) / (seats.length * 7);
      for (let dealt = 0; dealt < seats.length * 7; dealt++) {
        const seat = seats[dealt % seats.length];
        if (seat === position.seat) arrive(own?.[Math.floor(dealt / seats.length)], stock, dealt * beat);
        else fly(null, stock, at(`seat-${seat}`), dealt * beat);
      }
      arrive(find(".pile-top"), stock, STAGES.deal - FLIGHT_MS);
    }

    const lastThrow = steps.findLast(({ action }) => action !== "reshuffle");
    steps.forEach((step, index) => {
      const delay = index * FLIGHT_MS * 0.8;
      const own = step.seat === position.seat;
      const seat = at(`seat-${step.seat}`);
      if (step.action === "draw" || step.action === "take") {
        const source = (own && origin) || (step.action === "draw" ? stock : pile);
        const drawn = own && find(".held[data-fresh] > .card");
        if (drawn) arrive(drawn, source, delay);
        else fly(step.card, source, seat, delay);
      } else if (step.action === "discard" || step.action === "close") {
        const source = (own && origin) || seat;
        if (step === lastThrow) arrive(find(".pile-top"), source, delay);
        else fly(step.card, source, pile, delay);
      } else if (step.action === "reshuffle") {
        for (let card = 0; card < 10; card++) fly(null, pile, stock, delay + card * 80);
      }
    });
    setFlights((flying) => [...flying, ...launched]);
  }, [position, stage, memory, root]);

  const landed = (flight: Flight) => setFlights((flying) => flying.filter((other) => other !== flight));
  return {
    flying: flights.map((flight) => <Flying key={flight.key} flight={flight} onLanded={landed} />),
    /** Notes where the player's own card is as a move is sent, for it to travel from there. */
    leaveFrom(selector: string) {
      memory.origin = spotOf(root.current?.querySelector(selector));
    },
  };
}

function Flying({ flight, onLanded }: { flight: Flight; onLanded(flight: Flight): void }) {
  const element = useRef<HTMLDivElement>(null);
  const size = Math.max(flight.from.size, flight.to.size);
  useLayoutEffect(() => {
    const rest = spotOf(element.current);
    if (!element.current || !rest) return;
    const frames = [
      { transform: offset(flight.from, rest), opacity: 1 },
      { opacity: 1, offset: 0.97 },
      { transform: offset(flight.to, rest), opacity: 0 },
    ];
    const duration = flight.card ? FLIGHT_MS * 1.5 : FLIGHT_MS * 1.15;
    const animation = element.current.animate(frames, {
      duration,
      delay: flight.delay,
      easing: "ease-in-out",
    });
    animation.onfinish = () => onLanded(flight);
  }, []);
  return (
    <div ref={element} class="flying" style={{ width: `${size}px` }}>
      <Card card={flight.card} silent />
    </div>
  );
}
