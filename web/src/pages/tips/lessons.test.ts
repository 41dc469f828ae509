import { expect, test } from "vitest";
import { THEMES } from "../../transport/puzzleBank";
import { LESSONS, nextLesson, stepIn } from "./lessons";
import { useTipsText } from "./text";

const TIPS = Object.values(LESSONS).flat();

test.each(["es", "en"] as const)(
  "in %s, a tip's sentences use its facts, and no more than it has",
  (language) => {
    const { advice, captions } = useTipsText[language];
    expect(Object.keys(advice)).toEqual(TIPS.map((tip) => tip.advice));
    expect(new Set(TIPS.flatMap(({ shown }) => Object.keys(shown)))).toEqual(new Set(Object.keys(captions)));
    for (const tip of TIPS) {
      const sentences = advice[tip.advice].tried(tip);
      const said = Object.values(sentences).join(" ");
      expect(said).not.toContain("undefined");
      for (const fact of [...tip.cards, ...tip.numbers]) expect(said).toMatch(RegExp(`\\b${fact}\\b`));
      // A draw has one wrong move, and a throw several.
      expect("other" in sentences).toBe(tip.right.some((move) => move.includes(" ")));
    }
  },
);

test("the next lesson is the first that is not done, going round", () => {
  expect(nextLesson([])).toBe("first_throw");
  expect(nextLesson(["close", "from a later release"], "take")).toBe("rival");
  expect(nextLesson(["first_throw"], "limit")).toBe("take");
  expect(nextLesson(THEMES.slice(1), "first_throw")).toBeUndefined();
});

test("any address opens a step of the lesson", () => {
  const asked = [undefined, "", "x", "-3", "2.7", "5", "1e9"];
  expect(asked.map((step) => stepIn("take", step))).toEqual([1, 1, 1, 1, 2, 5, 5]);
});
