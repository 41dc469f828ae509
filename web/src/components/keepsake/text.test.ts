import { expect, test } from "vitest";
import { language } from "../../device/settings";
import { lineOf } from "./text";

const players = [{ name: "Ana" }, { name: "Luis" }, { name: "Ana" }];
const finish = { players, placings: [3, 2, 1], totals: [120, 104, -10], rounds: 7, chinchon: false };

test("the line names the winner first, and tells equal names apart", () => {
  language.set("es");
  expect(lineOf(finish)).toBe("🏆 Ana 2 gana al chinchón contra Luis y Ana 1, en 7 rondas.");
  language.set("en");
  expect(lineOf({ ...finish, chinchon: true })).toBe(
    "🏆 Ana 2 beat Luis and Ana 1 at Chinchón, with a chinchón!",
  );
  expect(lineOf({ ...finish, rounds: 0 })).toBe("🏆 Ana 2 beat Luis and Ana 1 at Chinchón.");
});
