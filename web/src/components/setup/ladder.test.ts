import { expect, test } from "vitest";
import type { Level, TableView } from "../../transport/types";
import { rungsBeaten, suggested } from "./ladder";

const ended = (bots: (Level | null)[], winner: number) =>
  ({ players: bots.map((bot) => ({ bot })), seat: 0, winner }) as TableView;

test("the rival suggested is the one above the strongest beaten", () => {
  const after = (...beaten: Level[]) => suggested(beaten)?.level;
  expect([after(), after("sprinter", "dreamer"), after("master")]).toEqual(["dreamer", "counter", undefined]);
});

test("only one's own win against bots alone beats a rival", () => {
  expect(rungsBeaten(ended([null, "chaser", "chaser"], 0)).map(({ name }) => name)).toEqual(["Pocha"]);
  expect(rungsBeaten(ended([null, "chaser"], 1))).toEqual([]);
  expect(rungsBeaten(ended([null, null, "chaser"], 0))).toEqual([]);
});
