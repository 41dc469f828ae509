import { expect, test } from "vitest";
import { limitIn } from "./options";

test.each(["100", " 100 ", "0100", "１００", "100 puntos", "100pts."])("%j is a limit of 100", (text) => {
  expect(limitIn(text)).toBe(100);
});

test("a thousand may be written with its separator", () => {
  expect(["1.000", "1,000", "1 000"].map(limitIn)).toEqual([1000, 1000, 1000]);
});

test.each(["", "0", "-5", "10,5", "1001", "cien", "1e2"])("%j is no limit", (text) => {
  expect(limitIn(text)).toBeNull();
});
