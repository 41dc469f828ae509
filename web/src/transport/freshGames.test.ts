import { expect, test } from "vitest";
import { after, closePage, drawn, fakeServer, kept, plant } from "../testing";

const ended = (isVoid: boolean) => ({
  ...{ phase: "over", kind: "quick", winner: 0, void: isVoid, placings: isVoid ? null : [1, 2] },
  ...{ players: [{ name: "Ana" }, { name: "Bea" }], scores: [0, 0], version: 9 },
});

test("a void game that an earlier release shelved as won is put right, and then left alone", async () => {
  const won = { token: "t", names: ["Ana", "Bea"], seat: 0, over: true, winner: "Ana", seen: 1 };
  plant("tables", { void: won, real: won });
  const server = fakeServer(({ line }) => [200, ended(line.endsWith("/void"))]);
  for (let visit = 0; visit < 2; visit++) {
    await drawn((await import("./freshGames")).useFreshGames);
    await after(1000);
    closePage();
  }
  expect(kept("tables")).toMatchObject({ void: { void: true, winner: null }, real: { winner: "Ana" } });
  expect(server.sent.filter(({ line }) => line.startsWith("GET /api/tables/"))).toHaveLength(2);
});
