import { playSound } from "../../device/sounds";
import type { RoundResult } from "../../transport/types";
import { offset, type Spot, spotOf } from "./spots";
import { EASE, tempo } from "./tempo";

/** For how many beats the closing card is left in sight. */
export const LANDING = 2.2;
/** For how many a card takes to stand on its edge, and again to lie down. */
const HALF_TURN = 0.35;

/** When each part of the show-down starts and how far apart its items come, in beats. */
function programme({ hands, lay_offs }: RoundResult, spreading: number) {
  const turning = spreading + 1.3;
  const perHand = Math.min(1.5, 5 / hands.length);
  const laying = turning + hands.length * perHand + 0.6;
  const perCard = Math.min(1.6, 4 / Math.max(lay_offs.length, 1));
  const scoring = laying + lay_offs.length * perCard + (lay_offs.length ? 0.8 : 0);
  return { spreading, turning, perHand, laying, perCard, scoring, end: scoring + 3.4 };
}

// At the fastest pace cards still turn slowly enough to be followed.
export const beat = () => Math.max(tempo().flight * 0.8, 240);

export const countingLength = (result: RoundResult) => programme(result, 0).end * beat();

/**
 * Acts a show-down on hands that are already drawn as they end: the hands leave their
 * seats and turn over, laid-off cards travel, and points fly to the totals. Cancelling leaves the end on show.
 * `landing` says that the closing card is still in the air.
 */
export function reveal(stage: HTMLElement, result: RoundResult, landing: boolean) {
  const when = programme(result, landing ? LANDING : 0);
  const sounds: (() => void)[] = [];
  // Started only once all is measured, since each would move what the next measures.
  const planned: [Element, Keyframe[], KeyframeAnimationOptions][] = [];
  const act = (element: Element | null, frames: Keyframe[], at: number, length: number, easing = EASE) =>
    element &&
    planned.push([
      element,
      frames,
      { delay: at * beat(), duration: length * beat(), easing, fill: "backwards" },
    ]);
  const handOf = (seat: number) => stage.querySelector(`.shown[data-seat="${seat}"]`) as HTMLElement;

  if (landing) act(stage, [{ opacity: 0 }, { opacity: 1 }], when.spreading, 0.6);
  const laid = new Set<Element>();
  const travellers = result.lay_offs.map(({ seat, card, owner }) => {
    const twins = handOf(owner).querySelectorAll(`[data-card="${card}"][data-laid-by="${seat}"]`);
    const element = [...twins].find((twin) => !laid.has(twin)) as Element;
    laid.add(element);
    return { seat, element };
  });

  result.hands.forEach(({ seat }, order) => {
    const hand = handOf(seat);
    const here = spotOf(hand) as Spot;
    const held = hand.dataset.own === "true" ? ".own-place" : `[data-spot="seat-${seat}"]`;
    const seated = spotOf(stage.closest(".table")?.querySelector(held)) ?? here;
    act(
      hand,
      [{ transform: offset({ ...seated, size: here.size / 3 }, here) }, { transform: "none" }],
      when.spreading,
      1.2,
    );

    const given = travellers.filter((traveller) => traveller.seat === seat).map(({ element }) => element);
    // They set off from beside the hand's last card.
    const last = spotOf([...hand.querySelectorAll(".shown-card")].at(-1)) ?? here;
    given.forEach((card, index) => {
      const rest = spotOf(card) as Spot;
      const edge = here.x + (here.size - last.size) / 2;
      const start = { ...last, x: Math.min(last.x + last.size * 0.34 * (index + 1), edge) };
      const at = when.laying + travellers.findIndex(({ element }) => element === card) * when.perCard;
      act(card, [{ transform: offset(start, rest) }, { transform: "none" }], at, 2, "ease-in-out");
      act(card.parentElement, [{ opacity: 0 }, { opacity: 1 }], when.spreading + 1.2, 0.1);
    });

    const turn = when.turning + order * when.perHand;
    sounds.push(playSound("flip", turn * beat()));
    const turning = [...hand.querySelectorAll(".shown-card:not(.laid)"), ...given];
    // A hand's cards hold still until the last has turned, since the page is painted again whenever one ends.
    const turned = turn + (turning.length - 1) * 0.1 + 2 * HALF_TURN;
    const swing = (side: Element | null, from: string, to: string, at: number, easing: string) => {
      const frames = [
        { transform: from, opacity: 1, easing },
        { transform: to, offset: Math.min(HALF_TURN / (turned - at), 1) },
        { transform: to, opacity: 1 },
      ];
      act(side, frames, at, turned - at, "linear");
    };
    turning.forEach((card, index) => {
      const at = turn + index * 0.1;
      swing(card.querySelector(".back"), "none", "scaleX(0)", at, "ease-in");
      swing(card.firstElementChild, "scaleX(0)", "none", at + HALF_TURN, "ease-out");
    });

    const points = hand.querySelector(".shown-points b");
    const counted = spotOf(hand.querySelector(".shown-loose") ?? hand.querySelector(".shown-cards")) as Spot;
    const rest = spotOf(points) as Spot;
    const transform = offset({ ...counted, size: rest.size * 1.7 }, rest);
    const flight = [
      { transform, opacity: 0 },
      { transform, opacity: 1, offset: 0.12 },
      { transform, offset: 0.55, easing: EASE },
      { transform: "none" },
    ];
    act(points, flight, when.scoring, 2.6, "linear");
    const [total = null, before = null] = hand.querySelectorAll(".shown-total > *");
    act(before, [{ opacity: 1 }, { opacity: 0 }], when.scoring + 2.3, 0.2);
    act(
      total,
      [
        { opacity: 0, transform: "scale(1.5)" },
        { opacity: 1, transform: "none" },
      ],
      when.scoring + 2.4,
      1,
    );
    act(hand.querySelector(".shown-why"), [{ opacity: 0 }, { opacity: 1 }], when.scoring, 1);
  });
  const animations = planned.map(([element, frames, options]) => element.animate(frames, options));
  // A card crosses the other hands above them, and then slips into its group.
  for (const { element } of travellers) {
    const lift = (lifted: boolean) => element.parentElement?.toggleAttribute("data-travelling", lifted);
    lift(true);
    void Promise.allSettled(element.getAnimations().map(({ finished }) => finished)).then(() => lift(false));
  }
  return {
    /** Never, if it is cancelled. */
    finished: Promise.all(animations.map(({ finished }) => finished)).catch(() => new Promise(() => null)),
    cancel() {
      for (const animation of animations) animation.cancel();
      for (const hush of sounds) hush();
    },
  };
}
