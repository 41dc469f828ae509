import { expect, test } from "vitest";
import vectors from "../../../tests/core/shuffle_vectors.json";
import type { RulesView } from "../transport/types";
import { commitmentTo, shuffles } from "./shuffle";

test.each(vectors)("the browser gives the referee's vectors: $name", (vector) => {
  const rules = { pack: 48, jokers: 2, ...vector.rules } as RulesView;
  const due = shuffles(vector.secret, vector.contributions, rules, vector.players);
  expect(commitmentTo(vector.secret)).toBe(vector.commitment);
  expect(due.dealer()).toEqual({
    draws: vector.draws.map(([seat, card]) => ({ seat, card })),
    dealer: vector.dealer,
  });
  for (const { round, cut, deck } of vector.deals)
    expect(due.deal(round)).toEqual({ cut, deck: deck.split(" ") });
  const { round, number, discards, stock } = vector.reshuffle;
  expect(due.reshuffle(round, number, discards.split(" ").slice(0, -1))).toEqual(stock.split(" "));
});
