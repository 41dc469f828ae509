import { render } from "preact";
import { act } from "preact/test-utils";
import { expect, test } from "vitest";
import { useHand } from "./order";
import type { Position } from "./position";

const CARDS = ["1o", "2c", "3e"];

/** The hand as a page that has just loaded holds it. */
function open(table: string, more: Partial<Position> = {}) {
  let hand: ReturnType<typeof useHand> | undefined;
  function Holder() {
    hand = useHand({ table, round: 1, hand: CARDS, groups: [], ...more } as Position);
    return null;
  }
  const page = document.createElement("div");
  void act(() => render(<Holder />, page));
  render(null, page);
  return hand as ReturnType<typeof useHand>;
}
const order = (table: string) => open(table).cards.map(({ card }) => card);

test("each game keeps the order that was dragged in it", () => {
  const [first, second] = [open("first"), open("second")];
  first.reorder([...first.cards].reverse());
  second.reorder([...second.cards.slice(1), ...second.cards.slice(0, 1)]);
  expect([order("first"), order("second"), order("third")]).toEqual([
    ["3e", "2c", "1o"],
    ["2c", "3e", "1o"],
    CARDS,
  ]);
});

test("after a reload the card just drawn is still the new one, and its twin is not", () => {
  const { cards, fresh } = open("twins", { hand: [...CARDS, "1o"], drawn: "1o" });
  expect(cards.filter(({ key }) => key === fresh).map(({ card }) => card)).toEqual(["1o"]);
  expect(open("twins").fresh).toBe(0);
});
