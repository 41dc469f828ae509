import { expect, test } from "vitest";
import { onPage, plant } from "../../testing";

const ALL = { tallied: 3, rounds: 16, points: 140, closes: 7, all_grouped: 2, chinchones: 1, best_run: 2 };

async function said(games: number, more = {}) {
  plant("language", "es");
  const { Records } = await import("./Records");
  const page = await onPage(<Records games={games} records={{ ...ALL, ...more }} />);
  return [...page.querySelectorAll("dd, p")].map((each) => each.textContent?.replace(/\s/g, " ").trim());
}

test("it says over how many games the figures are taken", async () => {
  expect(await said(3)).toEqual(["8,8", "44 %", "2", "1", "2", "En 3 partidas, con 16 rondas."]);
  expect((await said(5)).at(-1)).toMatch(
    /son de 3 partidas \(16 rondas\); lo demás, de las 5\. Cada partida antigua/,
  );
});

test("with no round known it gives no mean", async () => {
  const [grouped, chinchones, run, note] = await said(1, { tallied: 0, rounds: 0, points: 0, closes: 0 });
  expect([grouped, chinchones, run]).toEqual(["2", "1", "2"]);
  expect(note).toMatch(/^En 1 partida\. Cada partida antigua/);
});

test("a mean has a minus sign only if it shows as less than zero", async () => {
  expect((await said(3, { points: -24 }))[0]).toBe("−1,5");
  expect((await said(3, { points: -1, rounds: 40 }))[0]).toBe("0,0");
});
