import { expect, test } from "vitest";
import { plant } from "../../testing";
import type { Moment } from "./telling";

const ana = { hand: ["1o", "2o", "3o", "9c"], groups: [["1o", "2o", "3o"]], loose: ["9c"], points: 9 };
const luis = { hand: ["5e", "10b"], groups: [], loose: ["5e", "10b"], points: 15 };
const frame = (steps: number) => ({ steps, turn: 1, hands: [ana, luis] });
const game = {
  view: {
    seat: 0,
    round: 2,
    winner: 0,
    players: [{ name: "Ana" }, { name: "Luis" }],
    sheet: [{ totals: [-10, 15], restarts: [null, null] }],
  },
  replay: {
    round: 1,
    rounds: 2,
    dealer: 0,
    scores: [0, 0],
    history: [
      { action: "turn_up", seat: null, card: "7o" },
      { action: "draw", seat: 1, card: null },
      { action: "close", seat: 0, card: null },
    ],
    frames: [frame(1), frame(2), frame(3)],
    result: { close: "all_grouped", hands: [-10, 15].map((points, seat) => ({ seat, points })) },
    sequels: [],
  },
};
const at = (step: number, eyes: number | null = null) => ({ ...game, step, eyes }) as unknown as Moment;

test("a round is told from its number to its points and totals", async () => {
  plant("language", "es");
  const { frameInWords, scoresInWords } = await import("./telling");
  expect([0, 1, 2].map((step) => frameInWords(at(step)))).toEqual([
    "Ronda 1. Repartes tú. Sale el 7 de oros.",
    "Luis roba la sota de bastos.",
    "Cierras. Puntos: Tú, −10; Luis, 15. Totales: Tú, −10; Luis, 15.",
  ]);
  expect(scoresInWords(at(1))).toBe("Totales: Tú, 0; Luis, 0.");
});

test("with one seat's cards on show, no key gives another's away", async () => {
  plant("language", "en");
  const { handsInWords, turnsInWords } = await import("./telling");
  expect(handsInWords(at(1))).toContain("jack of clubs");
  expect(handsInWords(at(1, 0))).toMatch(/^Your cards\. Run of coins.* Luis's cards: face down\.$/);
  expect(turnsInWords(at(1, 0))).toMatch(/Luis draws from the stock\.$/);
});
