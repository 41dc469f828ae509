import { expect, test } from "vitest";
import { BOLD } from "./bold";
import { CLASSIC } from "./chosen";
import { markup } from "./Printed";
import { SUITS } from "./suits";

const CARDS = ["J", ...SUITS.flatMap((suit) => Array.from({ length: 12 }, (_, rank) => rank + 1 + suit))];

test("every face of each deck is a different picture, which needs nothing of the page", () => {
  const pictures = [CLASSIC, BOLD].flatMap(({ Face }) => CARDS.map((card) => markup(<Face card={card} />)));
  expect(new Set(pictures).size).toBe(98);
  for (const picture of pictures) {
    expect(picture).toMatch(/^<svg xmlns=[^>]*>(<\w+( [\w-]+="[^"<&]*")*>|<\/\w+>)+$/);
    expect(picture).not.toMatch(/href|url\(|var\(|currentcolor|<text|class=|undefined|NaN|\[object/i);
  }
});
