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

test("the list has a turn to a line, and no card drawn into a hand that is face down", async () => {
  const { turnsListed } = await import("./telling");
  const moves = ["draw 1", "discard 1 7c", "take 0 7c", "resign 1", "reshuffle", "close 0"].map((move) => {
    const [action, seat, card = null] = move.split(" ");
    return { action, seat: seat ? Number(seat) : null, card };
  });
  const history = [game.replay.history[0], ...moves];
  const replay = { ...game.replay, history, frames: [1, 2, 3, 4, 5, 7].map(frame) };
  const listed = (eyes: number | null) =>
    turnsListed({ ...at(0, eyes), replay } as unknown as Moment).map((turn) =>
      turn.map(({ step, action, card }) => `${step} ${action} ${card}`).join(", "),
    );
  expect(listed(null)).toEqual(["1 draw 10b, 2 discard 7c", "3 take 7c", "4 resign null", "5 close null"]);
  expect(listed(0)[0]).toBe("1 draw null, 2 discard 7c");
});
