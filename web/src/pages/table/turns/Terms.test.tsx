import { expect, test, vi } from "vitest";
import { after, drawn, plant } from "../../../testing";
import type { TableView } from "../../../transport/types";

const said = vi.hoisted(() => [] as string[]);
vi.mock("../../../components/ear/announce", async () => {
  const { useEffect } = await import("preact/hooks");
  return { useAnnounced: (words: string) => useEffect(() => void (words && said.push(words)), [words]) };
});

const MONDAY = new Date(2027, 0, 4, 21, 30).getTime() / 1000;

/** As Mamá sees it. */
const table = (turn: number, more: object = {}) =>
  ({
    seat: 0,
    players: [{ name: "Mamá" }, { name: "Lucía" }],
    waiting: [turn],
    your_turn: turn === 0,
    legal_moves: turn === 0 ? ["draw"] : [],
    pause_asked: [],
    due_at: MONDAY,
    ...more,
  }) as unknown as TableView;

test.each([
  [table(0), "Tienes hasta el lunes 4 (21:30)."],
  [table(1), "Tiene hasta el lunes 4 (21:30). Puedes irte."],
  [table(0, { due_at: null }), ""],
  [table(1, { due_at: null }), "Puedes irte y volver luego."],
  [table(0, { paused: true, pause_asked: [1] }), "Lucía está de vacaciones."],
  [
    table(1, { paused: true, pause_asked: [0, 1] }),
    "Estás de vacaciones: la partida te espera. Lucía está de vacaciones.",
  ],
])("the terms say whose limit and whose holiday it is: %#", async (view, words) => {
  plant("language", "es");
  expect((await import("./Terms")).termsOf(view)).toBe(words);
});

test("a limit is said once in a turn, and a holiday once however many moves are made", async () => {
  plant("language", "es");
  const { inMemory } = await import("../../../device/store");
  const { useTermsSaid } = await import("./Terms");
  const shown = inMemory({ view: table(0), caughtUp: true });
  await drawn(() => useTermsSaid(shown.use().view, shown.use().caughtUp));
  const holiday = { paused: true, pause_asked: [1] };
  const drew = table(0, { legal_moves: ["discard 1o"], due_at: MONDAY + 60 });
  for (const view of [drew, { ...drew, ...holiday }, table(1, holiday)]) {
    for (const caughtUp of [false, true]) {
      await after(200);
      shown.set({ view, caughtUp });
    }
  }
  await after(200);
  expect(said).toEqual(["Tienes hasta el lunes 4 (21:30).", "Lucía está de vacaciones."]);
});
