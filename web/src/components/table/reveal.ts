import type { RoundResult } from "../../transport/types";
import { offset, type Spot, spotOf } from "./spots";
import { EASE, tempo } from "./tempo";

/** When each part of the show-down starts and how far apart its items come, in flights of a card. */
function programme({ hands, lay_offs, close }: RoundResult) {
  const spreading = 2.2;
  const turning = spreading + 1.3;
  const perHand = Math.min(1.5, 5 / hands.length);
  const laying = turning + hands.length * perHand + (close === "chinchon" ? 5 : 0.6);
  const perCard = Math.min(1.6, 4 / Math.max(lay_offs.length, 1));
  const scoring = laying + lay_offs.length * perCard + (lay_offs.length ? 0.8 : 0);
  return { spreading, turning, perHand, laying, perCard, scoring, end: scoring + 3.4 };
}

// At the fastest pace cards still turn slowly enough to be followed.
const beat = () => Math.max(tempo().flight * 0.8, 240);

export const revealLength = (result: RoundResult) => programme(result).end * beat();

/**
 * Acts a show-down on hands that are already drawn as they end: the closing card lands, the hands leave their
 * seats and turn over, laid-off cards travel, and points fly to the totals. Cancelling leaves the end on show.
 */
export function reveal(stage: HTMLElement, result: RoundResult): Animation[] {
  const when = programme(result);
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

  act(stage, [{ opacity: 0 }, { opacity: 1 }], when.spreading, 0.6);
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
    const seated = spotOf(stage.closest(".table")?.querySelector(`[data-spot="seat-${seat}"]`)) ?? here;
    act(
      hand,
      [{ transform: offset({ ...seated, size: here.size / 3 }, here) }, { transform: "none" }],
      when.spreading,
      1.2,
    );

    const given = travellers.filter((traveller) => traveller.seat === seat).map(({ element }) => element);
    const room = hand.querySelector(".vacated")?.getBoundingClientRect();
    given.forEach((card, index) => {
      const rest = spotOf(card) as Spot;
      const right = room ? room.left + (room.width * (index + 1)) / given.length : rest.x;
      const start = { ...rest, x: right - rest.size / 2, y: room ? room.top + room.height / 2 - 2 : rest.y };
      const at = when.laying + travellers.findIndex(({ element }) => element === card) * when.perCard;
      act(card, [{ transform: offset(start, rest) }, { transform: "none" }], at, 2, "ease-in-out");
      act(card.parentElement, [{ opacity: 0 }, { opacity: 1 }], when.spreading + 1.2, 0.1);
    });

    const turn = when.turning + order * when.perHand;
    [...hand.querySelectorAll(".shown-card:not(.laid)"), ...given].forEach((card, index) => {
      const at = turn + index * 0.1;
      const back = [
        { opacity: 1, transform: "none" },
        { opacity: 1, transform: "scaleX(0)" },
      ];
      act(card.querySelector(".back"), back, at, 0.35, "ease-in");
      act(
        card.firstElementChild,
        [{ transform: "scaleX(0)" }, { transform: "none" }],
        at + 0.35,
        0.35,
        "ease-out",
      );
      if (result.close !== "chinchon" || seat !== result.closer) return;
      const leap = [
        { transform: "none" },
        { transform: "translateY(-30%) scale(1.2)" },
        { transform: "none" },
      ];
      for (const wave of [2, 4]) act(card, leap, turn + wave + index * 0.2, 1.2, "ease-in-out");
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
  act(
    stage.querySelector(".proclaimed"),
    [
      { opacity: 0, transform: "scale(.2)" },
      { opacity: 1, transform: "scale(1.08)", offset: 0.7 },
      { transform: "none" },
    ],
    when.turning + 1,
    1.5,
  );
  const animations = planned.map(([element, frames, options]) => element.animate(frames, options));
  // A card crosses the other hands above them, and then slips into its group.
  for (const { element } of travellers) {
    const lift = (lifted: boolean) => element.parentElement?.toggleAttribute("data-travelling", lifted);
    lift(true);
    void Promise.allSettled(element.getAnimations().map(({ finished }) => finished)).then(() => lift(false));
  }
  return animations;
}
