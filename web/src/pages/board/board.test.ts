import { useState } from "preact/hooks";
import { beforeEach, describe, expect, test } from "vitest";
import { language } from "../../device/settings";
import { after, drawn } from "../../testing";
import type { Analysis, Appraised, Board } from "../../transport/board";
import { blankEntry, entryOf, isPosition, partsOf } from "./entry";
import { STILL_MS, useSteady } from "./steady";
import { chanceOf, counselInWords, percent, prospectsInWords, standingsOf } from "./wording";

const SEVEN = "1e 2c 5e 5b 6o 8c 11o".split(" ");
const boardOf = (hand: string[], pile: string[]) =>
  ({ position: "p", pile, took: [["7c"], []], table: { hand, scores: [0, -10, 62], rules: {} } }) as Board;
const analysisOf = (...moves: [move: string, chance: number, level: boolean][]) =>
  ({
    moves: moves.map(([move, chance, level]) => ({ move, chance, level })),
    reason: { es: "Porque sí.", en: "Just so." },
  }) as Analysis;

beforeEach(() => language.set("es"));

describe("entering", () => {
  test.each([[SEVEN], [[...SEVEN, "11e"]]])("a position that is not changed is asked as it was", (hand) => {
    expect(partsOf(entryOf(boardOf(hand, ["3o", "12b"])))).toEqual({
      ...{ position: "p", hand: hand.join(" "), pile: "3o 12b" },
      ...{ took: ["7c", ""], totals: [0, -10, 62], rules: {} },
    });
  });

  test("a card seen is never taken for the one that lies face up", () => {
    const entry = { ...blankEntry({}), hand: SEVEN, seen: ["3o"] };
    expect(() => partsOf(entry)).toThrow("Falta la carta del pozo");
    expect(partsOf({ ...entry, top: ["4o"] }).pile).toBe("3o 4o");
  });

  test("rivals who are no longer at the table are left out, and a total is whole", () => {
    const entry = entryOf(boardOf(SEVEN, []));
    expect(partsOf({ ...entry, players: 2 })).toMatchObject({ took: ["7c"], totals: [0, -10] });
    expect(() => partsOf({ ...entry, totals: ["1.5", ""] })).toThrow("número entero");
  });

  test.each([
    ["4, 5 y 6 de copas, comodín", false],
    ["1e 2c 5e pile 3o", true],
    ["1e 2c tomó2 7c", true],
    ["http://localhost/#/analisis?p=1e+2c", true],
  ])("whether %s is a whole position", (typed, whole) => expect(isPosition(typed)).toBe(whole));
});

describe("words", () => {
  test("nothing uncertain is rounded to a certainty", () => {
    language.set("en");
    expect([0, 0.002, 0.457, 0.998, 1].map((share) => percent(share))).toEqual([
      "0%",
      "<1%",
      "46%",
      ">99%",
      "100%",
    ]);
  });

  test("a worse move never shows the figure of one that is as good as any", () => {
    language.set("en");
    const shown = (worse: number) => {
      const analysis = analysisOf(["take", 0.464, true], ["draw", worse, false]);
      return analysis.moves.map((move) => chanceOf(move, analysis));
    };
    expect([shown(0.44), shown(0.456)]).toEqual([
      ["46%", "44%"],
      ["46.4%", "45.6%"],
    ]);
  });

  test("moves that are too close to call are named with the best", () => {
    const board = boardOf(SEVEN, ["3o", "10b"]);
    const said = (level: boolean) =>
      counselInWords(analysisOf(["take", 0.5, true], ["draw", 0.5, level]), board);
    expect(said(false)).toBe("Toma la sota de bastos. Porque sí.");
    expect(said(true)).toBe("Toma la sota de bastos. Porque sí. Da casi lo mismo robar del mazo.");
  });

  test("a draw closes on this turn, and a throw on the next", () => {
    const move = { outs: ["J"], helping: 2, unseen: 33, closing: 0.06 } as Appraised;
    const said = (name: string, take_closes = true) =>
      prospectsInWords({ ...move, move: name }, { take_closes } as Board);
    expect(said("draw")).toMatch(/^Te sirven 2 de 33.*comodín.*este turno.* 6/);
    expect(said("discard 1e")).toContain("próximo turno");
    expect(said("close 1e")).toContain("se termina la ronda");
    expect(said("take", false)).toContain("próximo turno");
    expect(said("take")).toMatch(/^No hace falta esperar.*este turno/);
  });

  test("a first turn and spent re-entries are told, since the answer rests on them", () => {
    const board = { ...boardOf(SEVEN, []), first_turn: true, reentered: [1, 0, 0] };
    expect(counselInWords(analysisOf(["draw", 0.5, true]), board)).toContain("todavía no se puede cerrar");
    expect(standingsOf(board)[1]).toEqual(["Reenganches gastados", "tú, 1; los rivales, 0 y 0"]);
    expect(standingsOf({ ...board, reentered: [0, 0, 0] })).toHaveLength(1);
  });
});

describe("a refined answer", () => {
  const first = analysisOf(["take", 0.5, true], ["draw", 0.49, true]);
  async function underAFinger(refined: Analysis) {
    const latest = await drawn(() => {
      const [analysis, refine] = useState(first);
      return { ...useSteady(analysis), refine };
    });
    dispatchEvent(new Event("touchstart"));
    latest().refine(refined);
    await after(3 * STILL_MS);
    return latest;
  }

  test("comes at once if only its figures differ", async () => {
    const refined = analysisOf(["take", 0.52, true], ["draw", 0.51, true]);
    expect((await underAFinger(refined))()).toMatchObject({ analysis: refined, moved: false });
  });

  test("changes the order only when the screen has been left alone, and then wards off a tap", async () => {
    const refined = analysisOf(["draw", 0.52, true], ["take", 0.48, false]);
    const latest = await underAFinger(refined);
    dispatchEvent(new Event("touchend"));
    await after(STILL_MS / 2);
    expect(latest().analysis).toBe(first);
    await after(STILL_MS / 2 + 200);
    expect(latest()).toMatchObject({ analysis: refined, moved: true });
    await after(STILL_MS);
    expect(latest().moved).toBe(false);
  });
});
