import { expect, test, vi } from "vitest";
import { drawn } from "../../../testing";
import type { TableView } from "../../../transport/types";

vi.mock("../../../transport/turns", () => ({
  refreshTurns: () => {},
  useWaitingGames: () => [{ table: "this" }, { table: "again" }, { table: "other" }],
}));

test.each([
  [{ seat: 0, rematch: null }, "again"],
  [{ seat: 0, rematch: "again" }, "other"],
  [{ seat: null, rematch: null }, undefined],
])("the next game is a player's, and neither this one nor its rematch: %o", async (view, next) => {
  const { useNextGame } = await import("./NextGame");
  expect((await drawn(() => useNextGame({ table: "this", ...view } as TableView)))()).toBe(next);
});
