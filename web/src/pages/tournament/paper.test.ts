import { expect, test } from "vitest";
import type { TournamentTable } from "../../transport/tournaments";
import { asWritten, firstsOf, placesAround, placesOf, totalOf } from "./paper";

const table = (totals: (number | null)[], places: number[] | null, rounds = 5) =>
  ({ entrants: [...totals.keys()], totals, places, rounds, from_paper: !!places }) as TournamentTable;

test("a tie for first is between those two alone, and the rest go by their totals", () => {
  expect(firstsOf([70, 15, 15, 40])).toEqual([1, 2]);
  expect(placesOf([70, 15, 15, 40], 2)).toEqual([4, 2, 1, 3]);
  expect(placesOf([70, 15, 20, null], 2)).toEqual([3, 1, 2, 4]);
});

test("a blank is an absence, and stays blank when the result is opened again", () => {
  expect(["", " ", "−10", "0", "1o"].map(totalOf)).toEqual([null, null, -10, 0, Number.NaN]);
  expect(asWritten(table([30, 15, null, 45], [2, 1, 4, 3]))).toMatchObject({
    totals: ["30", "15", "", "45"],
    byHand: false,
  });
  expect(asWritten(table([null, null], [2, 2], 0))).toMatchObject({ totals: ["", ""], nobody: true });
});

test("only places that the totals do not give open by hand, and a game in play opens blank", () => {
  expect(asWritten(table([70, 15, 15, 40], [4, 2, 1, 3]))).toMatchObject({ winner: 2, byHand: false });
  expect(asWritten(table([70, 15, 20], [1, 2, 3]))).toMatchObject({ byHand: true });
  expect(asWritten(table([3, 10, 20], null, 1)).totals).toEqual(["", "", ""]);
});

test("places that were not chosen by hand follow the totals, also those typed afterwards", () => {
  expect(placesAround([30, null, null, null], [1, 0, 0, 0])).toEqual([1, 4, 4, 4]);
  expect(placesAround([30, 10, 60, 20], [1, 0, 0, 0])).toEqual([1, 2, 4, 3]);
  expect(placesAround([30, 10, 10, 5], [0, 0, 0, 4])).toEqual([3, 1, 1, 4]);
  expect(placesAround([null, 10, 20], [1, 0, 0])).toEqual([3, 1, 2]);
  expect(asWritten(table([70, 15, null], [1, 2, 3])).chosen).toEqual([1, 2, 0]);
});
