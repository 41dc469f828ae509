import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { quickThrow } from "../../device/settings";
import type { Held } from "./order";
import type { Legal } from "./position";

export type Turn = ReturnType<typeof useTurn>;

/** The player's choices. Each action is undefined when its move is not among the legal ones. */
export function useTurn(
  { legal_moves: legal, closes }: Legal = { legal_moves: [], closes: [] },
  cards: Held[],
  send: (move: string, held?: Held) => unknown,
) {
  const sending = useRef(false);
  const [chosenKey, choose] = useState(0);
  const drawing = legal.includes("draw") || legal.includes("take");
  const throwing = legal.some((move) => /^(discard|close) /.test(move));
  useLayoutEffect(() => choose(0), [throwing]);

  const chosen = throwing ? cards.find(({ key }) => key === chosenKey) : undefined;
  const held = (card?: string) =>
    chosen?.card === card ? chosen : cards.findLast((other) => other.card === card);
  const offers = closes.filter(({ card }) => legal.includes(`close ${card}`));
  const offer = offers.find(({ card }) => card === chosen?.card) ?? offers[0];

  function action(move: string, thrown?: Held) {
    if (!legal.includes(move)) return undefined;
    return async () => {
      if (sending.current) return;
      sending.current = true;
      try {
        await send(move, thrown);
      } finally {
        sending.current = false;
      }
    };
  }

  const pick = (card: Held) => choose(card.key);
  const drop = (card: Held) => action(`discard ${card.card}`, card)?.();
  const quick = quickThrow.use() && !offer;
  return {
    drawing,
    throwing,
    chosen,
    offer,
    held,
    draw: action("draw"),
    take: action("take"),
    discard: action(`discard ${chosen?.card}`, chosen),
    close: action(`close ${offer?.card}`, held(offer?.card)),
    /** A chosen card stays chosen until another is: a second tap changes nothing. */
    choose: throwing ? pick : undefined,
    drop: throwing ? drop : undefined,
    /** With the quick throw a tap throws, except when the player could close instead. */
    tap: throwing ? (quick ? drop : pick) : undefined,
    quick,
  };
}
