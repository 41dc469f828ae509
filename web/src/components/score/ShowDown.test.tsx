import { expect, test } from "vitest";
import { onPage, plant } from "../../testing";
import type { RoundResult } from "../../transport/types";

const run = ["1o", "2o", "3o"].map((card) => ({ card, laid_by: null }));
const laid = [
  { card: "4o", laid_by: 1 },
  { card: "5o", laid_by: 2 },
];
const result = {
  closer: 0,
  close: "loose",
  lay_offs: [],
  hands: [{ seat: 0, points: 0, values: [], loose: [], grown: [[...run, ...laid]] }],
} as unknown as RoundResult;

test.each([
  [true, ["colocada por ti", "colocada por Eva"]],
  [false, ["colocada por Luis", "colocada por Eva"]],
])("a laid-off card says who laid it, with the reader as “you”: %s", async (you, said) => {
  plant("language", "es");
  const { ShowDown } = await import("./ShowDown");
  const page = await onPage(<ShowDown result={result} names={["Ana", "Luis", "Eva"]} own={1} you={you} />);
  expect([...page.querySelectorAll(".laid > .unseen")].map(({ textContent }) => textContent)).toEqual(said);
});

test("each hand has a heading that agrees with its subject, and each group its name", async () => {
  plant("language", "es");
  const { ShowDown } = await import("./ShowDown");
  const page = await onPage(<ShowDown result={result} names={["Ana", "Luis", "Eva"]} own={0} you />);
  const words = (selector: string) => page.querySelector(selector)?.textContent;
  expect([words("[role=heading]"), words(".shown-group > .unseen")]).toEqual([
    "Tú Cierras",
    "Escalera de oros: ",
  ]);
});
