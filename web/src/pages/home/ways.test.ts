import { expect, test } from "vitest";
import { after, drawn, fakeServer, plant } from "../../testing";
import type { Game } from "./games";

const CLUB = { club: "link", id: "c", name: "Los domingos" };

async function inSight(table: Partial<Game>, others: string[] = []) {
  plant("language", "es");
  plant("clubs", [CLUB]);
  const open = [{ state: "lobby", room: true, players: [{ name: "Bea" }, { name: "Nieta" }], others }];
  fakeServer(({ line }) => (line.endsWith("/invitation") ? [200, { open }] : "lost"));
  const { useWays } = await import("./ways");
  const { myClubs } = await import("../../transport/clubs");
  const latest = { id: "t", names: ["Ana", "Bea"], seat: 0, club: "c", seen: Date.now(), ...table } as Game;
  const ways = await drawn(() => useWays({ waiting: [], resting: [], unfinished: [latest], finished: [] }));
  myClubs.set([CLUB]);
  await after(500);
  return [...ways().before, ...ways().after].map(({ title, note }) => `${title}: ${note}`);
}
const FRIENDS = "Jugar con amigos: Manda un enlace, y a jugar";

test("a peña's lobby is offered once, with only those who are at it", async () => {
  expect(await inSight({ lobby: true }, ["Bea"])).toEqual(["Los domingos: Bea espera en la mesa", FRIENDS]);
});

test("a peña's game in play is offered once, a tap away", async () => {
  expect(await inSight({})).toEqual(["Sigue donde lo dejaste: Los domingos · con Bea", FRIENDS]);
});

test.each([{ club: null }, { seen: 0 }])("any other game leaves the peña in sight: %j", async (table) => {
  expect(await inSight(table)).toEqual([
    "Sigue donde lo dejaste: con Bea",
    "Los domingos: Hay una mesa abierta",
  ]);
});
