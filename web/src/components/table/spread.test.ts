import { expect, test } from "vitest";
import { type Place, spread, TOUCH } from "./spread";

// The hand's box on a phone with eight players and with two, sideways, zoomed to 200%, and on a desktop.
const BOXES = [
  { width: 352, height: 176, label: 18 },
  { width: 352, height: 256, label: 18 },
  { width: 474, height: 96, label: 18 },
  { width: 172, height: 314, label: 18 },
  { width: 1224, height: 224, label: 21 },
] as const;
// Each card's group, or 0.
const HANDS = [
  "0000000",
  "1110000",
  "1112220",
  "1111110",
  "1111222",
  "11122200",
  "11112220",
  "11111110",
  "11111000",
];

const handOf = (groups: string) =>
  [...groups].map((group, key) => ({ key, card: "1o", group: Number(group) }));
const rowsOf = (places: Place[]) => [0, 1, 2].map((row) => places.filter((place) => place.row === row));
const cases = BOXES.flatMap((box) => [false, true].map((large) => ({ box, large })));

test.each(cases)("every card is inside the box, with 44 px to touch: %j", ({ box, large }) => {
  for (const groups of HANDS) {
    const { size, places } = spread(handOf(groups), box, { large, gaps: true });
    for (const row of rowsOf(places)) {
      if (box.width > 300) expect(row.length, "a card alone on its row").not.toBe(1);
      row.forEach(({ x, y, seen }, index) => {
        expect((row[index + 1]?.x ?? x + size) - x).toBeGreaterThan(TOUCH - 0.01);
        expect(seen).toBeGreaterThan(TOUCH);
        expect(Math.min(x, y, box.width - x - size, box.height - y - seen)).toBeGreaterThan(-0.01);
      });
    }
  }
});

test("with room, cards are whole and groups stand apart", () => {
  const { size, tall, places } = spread(handOf("11122200"), BOXES[4], { large: false, gaps: true });
  const spaces = places.slice(1).map(({ x }, index) => Math.round(x - (places[index]?.x ?? 0) - size));
  expect(spaces).toEqual([3, 3, 34, 3, 3, 34, 3]);
  expect(tall / size).toBeCloseTo(1.55);
});

test("a hand folds between its groups, and drawing does not resize it", () => {
  const [before, after] = ["1112220", "11122200"].map((groups) =>
    spread(handOf(groups), BOXES[1], { large: false, gaps: true }),
  );
  expect(after?.places.map(({ row }) => row).join("")).toBe("00011111");
  expect(after?.size).toBe(before?.size);
});
