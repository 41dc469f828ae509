import { expect, test } from "vitest";
import "../../testing";
import type { Review, Schemas, TableView } from "../../transport/types";

const view = { seat: null, round: 3, players: [{ bot: "greedy" }, {}, {}] } as TableView;
const places = () => import("./places");

test.each([
  ["", { place: null, seat: 1, eyes: null }],
  ["round=2&step=5", { place: { round: 2, step: 5 }, seat: 1, eyes: null }],
  ["seat=0&slip=2-0", { place: { round: 2, step: 1 }, seat: 0, eyes: null }],
  ["seat=2&only=0&round=1&step=0", { place: { round: 1, step: 0 }, seat: 2, eyes: 0 }],
  ["seat=7&only=length&round=99&step=-4", { place: { round: 3, step: 0 }, seat: 1, eyes: null }],
  ["seat=&slip=x-y", { place: { round: 1, step: 0 }, seat: 1, eyes: null }],
])("?%s opens its place, and so does the link that is made of it", async (query, bookmark) => {
  const { bookmarkIn, linkTo } = await places();
  const read = (query = "") => bookmarkIn(Object.fromEntries(new URLSearchParams(query)), view);
  expect(read(query)).toEqual(bookmark);
  expect(read(linkTo("t", bookmark).split("?")[1])).toEqual(bookmark);
});

test("every graded move is marked on the frame that follows it, and keeps its rank", async () => {
  const { marksOf } = await places();
  const players = [
    { costliest: [{ round: 2, step: 3 }], further: [{ round: 1, step: 10 }] },
    { costliest: [{ round: 1, step: 2 }], further: [] },
  ];
  const marks = marksOf({ players } as Review).map(({ round, step, seat, rank }) => [
    round,
    step,
    seat,
    rank,
  ]);
  expect(marks).toEqual([
    [1, 3, 1, 0],
    [1, 11, 0, 1],
    [2, 4, 0, 0],
  ]);
});

test("a step has the chances of the last whole turn, and a round's end those that follow its scoring", async () => {
  const { pointAt } = await places();
  const moments = [0, 2]
    .map((step) => ({ round: 1, step }))
    .concat([0, 2, 3].map((step) => ({ round: 2, step })));
  const points = moments as Schemas["PointReport"][];
  expect([0, 1, 2, 3].map((step) => pointAt(points, { round: 1, step }))).toEqual([0, 0, 1, 1]);
  expect(pointAt(points, { round: 1, step: 4 }, true)).toBe(2);
  expect(pointAt(points, { round: 2, step: 2 }, true)).toBe(4);
});

test("the board gets the round's last decision at its end, and never a hand that is face down", async () => {
  const { decisionAt } = await places();
  const frames = [0, 0, 1, 1, null].map((turn, step) => ({
    turn,
    position: turn === null ? null : `${step}`,
  }));
  const offered = (eyes: number | null) =>
    frames.map((_, step) => decisionAt(frames as Schemas["Frame"][], step, eyes)?.position).join("");
  expect([null, 0, 1, 2].map(offered)).toEqual(["01233", "01111", "22233", ""]);
});
