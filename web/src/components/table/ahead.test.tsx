import { render } from "preact";
import { act } from "preact/test-utils";
import { expect, test } from "vitest";
import "../../testing";
import { aheadOf } from "./ahead";
import { useHand } from "./order";
import { movesSince, type Position, type Step } from "./position";

const START = {
  table: "t",
  round: 1,
  seat: 0,
  players: [{ name: "Ana" }, { name: "Luis" }],
  hand: ["1o", "2o", "3o", "5c", "5c", "9e", "11b"],
  groups: [["1o", "2o", "3o"]],
  history: [{ number: 0, action: "turn_up", seat: null, card: "4o" }],
  top_discard: "4o",
  under_discard: "7b",
  stock_size: 30,
} as Position;

const then = (...steps: [Step["action"], number | null, string | null][]): Position => ({
  ...START,
  history: [
    ...START.history,
    ...steps.map(([action, seat, card], at) => ({ number: at + 1, action, seat, card })),
  ],
});

function table() {
  const page = document.createElement("div");
  let hand: ReturnType<typeof useHand>;
  function Holder({ position }: { position: Position }) {
    hand = useHand(position);
    return null;
  }
  return (position: Position, move?: string) => {
    void act(() => render(<Holder position={aheadOf(position, move)} />, page));
    return hand;
  };
}

test.each([
  ["draw", { stock_size: 29, top_discard: "4o" }],
  ["take", { stock_size: 30, top_discard: "7b", under_discard: null }],
  ["discard 9e", { top_discard: "9e", under_discard: "4o" }],
  ["close 9e", { top_discard: "4o", closed: true }],
])("%s moves its card on the piles", (move, piles) => expect(aheadOf(START, move)).toMatchObject(piles));

test.each([
  ["draw", then(["reshuffle", null, null], ["draw", 0, null]), ["reshuffle"], false],
  ["discard 9e", then(["discard", 0, "9e"], ["draw", 1, null]), ["draw"], false],
  ["close 9e", then(["close", 0, null]), [], false],
  ["draw", aheadOf(START, "draw"), [], false],
  ["take", START, [], true],
  ["discard 9e", then(["discard", 0, "5c"]), ["discard"], true],
])("%s is acted once, and undone if it was not played (%#)", (move, answer, acted, undone) => {
  const shown = aheadOf(START, move);
  expect(movesSince(START, shown).steps).toEqual([shown.ahead]);
  const since = movesSince(shown, answer);
  expect([since.steps.map(({ action }) => action), !!since.undone]).toEqual([acted, undone]);
});

test("the card that comes face down is the one that turns out to be drawn", () => {
  const show = table();
  const before = show(START).cards.map(({ key }) => key);
  const { cards, fresh } = show(START, "draw");
  expect(cards.map(({ key }) => key)).toEqual([...before, fresh]);
  expect(cards.at(-1)?.card).toBe("");
  const answered = show({ ...START, hand: [...START.hand, "7c"], drawn: "7c" });
  expect(answered.cards.map(({ key }) => key)).toEqual([...before, fresh]);
  expect([answered.fresh, answered.cards.at(-1)?.card]).toEqual([fresh, "7c"]);
});

test("the twin that was thrown leaves, and a refusal puts it back", () => {
  const show = table();
  const { cards, willThrow } = show(START);
  const twin = cards.find(({ card }) => card === "5c") as (typeof cards)[number];
  willThrow(twin);
  expect(show(START, "discard 5c").cards).toEqual(cards.filter((held) => held !== twin));
  expect(show(START).cards).toEqual(cards);
  expect(show(START, "discard 2o").broken).toBe(1);
});

test.each(["take", "discard 9e"])("dragging while %s waits neither loses a card nor gains one", (move) => {
  const show = table();
  const { cards, reorder } = show(START, move);
  reorder([...cards].reverse());
  expect(
    show(START)
      .cards.map(({ card }) => card)
      .sort(),
  ).toEqual([...START.hand].sort());
});
