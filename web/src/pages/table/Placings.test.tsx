import { expect, test } from "vitest";
import { language } from "../../device/settings";
import { onPage } from "../../testing";
import type { TableView } from "../../transport/types";
import { Placings } from "./Placings";

const players = (...states: object[]) =>
  ["Visitante", "Luis", "Marta"].map((name, seat) => ({ name, ...states[seat] }));

/** The reason and the list, as seat 0 reads them when seat 1 has won in the second round. */
async function told(ending: object) {
  language.set("es");
  const view = {
    ...{ seat: 0, winner: 1, round: 2, rules: { limit: 30 }, players: players(), placings: [3, 1, 2] },
    ...{ scores: [44, 32, 35], sheet: [{ went_out: [] }, { went_out: [0, 2] }], ...ending },
  };
  const page = await onPage(<Placings view={view as unknown as TableView} />);
  const lines = [...page.querySelectorAll("[aria-label=Clasificación] li")];
  return {
    reason: page.querySelector(".verdict-reason")?.textContent?.trim(),
    lines: lines.map((line) => line.textContent?.replace(/\s+/g, " ")),
  };
}

const ALL_OVER =
  "Todos los que quedaban pasaron de 30 en la misma ronda, así que gana el total más bajo: 32.";
const TIE = "En un empate gana quien cerró o, si no, el primero que juega después.";

test("the end says why a total over the limit wins, and lists everyone by place", async () => {
  expect(await told({ won_by: "all_over", players: players({ out: true }, {}, { out: true }) })).toEqual({
    reason: ALL_OVER,
    lines: ["1. Luis 32", "2. Marta fuera en la ronda 2 35", "3. Tú fuera en la ronda 2 44"],
  });
});

test.each([
  [{ won_by: "all_over_tie" }, `${ALL_OVER} ${TIE}`],
  [{ won_by: "lowest_total" }, "Tras 2 rondas, gana quien menos suma."],
  [{ won_by: "lowest_total", scores: [44, 32, 32] }, `Tras 2 rondas, gana quien menos suma. ${TIE}`],
  [{ won_by: "chinchon" }, undefined],
])("the reason for %j", async (ending, reason) => {
  expect((await told(ending)).reason).toBe(reason);
});

test("a resignation is called one, and before any round there are no totals", async () => {
  const gone = { out: true, resigned: true };
  expect(await told({ won_by: "resignation", players: players(gone, {}, gone), sheet: [] })).toEqual({
    reason: "Has abandonado la partida. Marta ha abandonado la partida.",
    lines: ["1. Luis ", "2. Marta abandonó ", "3. Tú abandonaste "],
  });
});
