import { expect, test } from "vitest";
import { type Answer, after, closePage, fakeServer, kept, myGame, onPage, plant } from "../../testing";
import type { MyGame } from "../../transport/turns";
import type { Games } from "./games";

const FRIENDS = "Jugar con amigos: Manda un enlace, y a jugar";
const CLUB = { club: "link", id: "c", name: "Los domingos" };
const yours = (table: string, more?: Partial<MyGame>) =>
  myGame(table, { your_turn: true, turn: [0], ...more });
const onDevice = (more: object) =>
  plant("tables", { ...kept("tables"), own: { token: "t", seen: Date.now(), void: false, ...more } });
const WITH_BOTS = { names: ["Ana", "Pepe"], seat: 0, solo: true, turn: 0 };

/** The first page's ways, of which `next` is the golden one unless that is to play the bots. */
async function visit(games: MyGame[] | "lost", table: Answer = "lost") {
  closePage();
  plant("language", "es");
  plant("people", [{ player: "ana", name: "Ana" }]);
  plant("deviceRooms", { own: "table" });
  fakeServer(({ line }) => {
    if (games === "lost") return games;
    if (line.startsWith("GET /api/tables/")) return table;
    if (line === "GET /api/me/clubs") return "lost";
    return line.startsWith("GET /api/me/")
      ? [200, { games: line.endsWith("current=true") ? games : [] }]
      : "lost";
  });
  const [{ useWays }, { useGames }] = [await import("./ways"), await import("./games")];
  const [turns, { forgetGame }] = [await import("./turnWays"), await import("./forgetGame")];
  const { useTurnsWatched } = await import("../../transport/turns");
  const { savedTables } = await import("../../device/savedGames");
  let shown: ReturnType<typeof useWays> & { count: number; games: Games };
  function Home() {
    const [{ count }, games] = [useTurnsWatched(), useGames()];
    shown = { count, games, ...useWays(games, turns) };
    return <turns.Telling games={games} inSight={shown.before} />;
  }
  await onPage(<Home />);
  async function look() {
    await after(1000);
    const { before, after: rest, ...more } = shown;
    return {
      next: before[0]?.href,
      lines: [...before, ...rest].map(
        ({ title, note, news }) => `${title}: ${note}${news ? ` · ${news}` : ""}`,
      ),
      ...more,
    };
  }
  return { ...(await look()), look, forget: (id: string) => forgetGame(savedTables, id) };
}

test("a turn is the next step, with whom, and with a message until it has been read", async () => {
  const games = [yours("a", { messages: 3 })];
  expect(await visit(games)).toMatchObject({
    next: "/t/a",
    lines: ["Te toca: con Mamá · Tienes un mensaje", FRIENDS],
  });
  plant("chats", { a: { read: 3 } });
  expect((await visit(games)).lines[0]).toBe("Te toca: con Mamá");
});

test("a message that the other person of a shared phone has read still waits", async () => {
  const games = [yours("a", { messages: 3 })];
  plant("chats", { "luis a": { read: 3 } });
  expect((await visit(games)).lines[0]).toContain("Tienes un mensaje");
  plant("chats", { "ana a": { read: 3 }, a: { read: 1 } });
  expect((await visit(games)).lines[0]).toBe("Te toca: con Mamá");
});

test("a message is told whichever game it is in", async () => {
  expect(await visit([yours("a"), yours("b", { messages: 1 })])).toMatchObject({
    lines: [expect.stringContaining("Tienes un mensaje en la partida con Mamá"), FRIENDS],
    foldedNews: false,
  });
  expect((await visit([yours("a"), myGame("b", { messages: 1 })])).foldedNews).toBe(true);
  expect((await visit([myGame("b", { messages: 1 })])).foldedNews).toBe(false);
});

test("a turn at a peña's table stands in the peña's stead, and one by turns beside it", async () => {
  plant("clubs", [CLUB]);
  expect((await visit([yours("a", { club: "c", by_turns: false })])).lines).toEqual([
    "Te toca: Sigue donde lo dejaste con Mamá",
    FRIENDS,
  ]);
  expect((await visit([yours("a", { club: "c" })])).lines).toEqual([
    "Te toca: con Mamá",
    "Los domingos: Tu peña",
  ]);
  expect((await visit("lost")).lines).toContain("Los domingos: Tu peña");
});

test("an end that has no room beside a turn and a peña marks the way to it", async () => {
  plant("clubs", [CLUB]);
  await visit([yours("a"), myGame("b")]);
  const view = { phase: "over", by_turns: true, void: false, players: myGame("").players, winner: 1 };
  const { foldedNews, folded } = await visit([yours("a")], [200, view]);
  expect([foldedNews, folded[0]?.title]).toEqual([true, "Partida terminada"]);
});

test("an invitation says who challenges", async () => {
  const { lines } = await visit([yours("a", { state: "lobby", invited: true })]);
  expect(lines[0]).toBe("Te toca: Mamá te reta a una partida");
});

test("forty games take one step, which leads to the longest wait", async () => {
  const all = Array.from({ length: 40 }, (_, n) => (n < 3 ? yours : myGame)(`g${n}`));
  const { next, lines, games } = await visit(all);
  expect([next, lines]).toEqual(["/t/g0", ["Te toca en 3 partidas: Primero, con Mamá", FRIENDS]]);
  expect([games.waiting.length, games.resting.length, games.unfinished.length]).toEqual([3, 37, 0]);
});

test.each([
  [[myGame("a")], "Le toca a Mamá: Partida por turnos"],
  [[myGame("a", { paused: true, turn: [] })], "En pausa: Partida por turnos"],
  [
    [myGame("a", { state: "lobby", turn: [], players: myGame("").players.slice(0, 1) })],
    "Esperando a los demás: Partida por turnos",
  ],
  [[myGame("a"), myGame("b")], "2 partidas en marcha: Ahora juegan los demás"],
])("what waits for others is in sight, and is no next step: %#", async (games, line) => {
  expect(await visit(games)).toMatchObject({ next: undefined, lines: [line, FRIENDS] });
});

test("a game on the device says whose turn it is gently, and hides no game with people", async () => {
  const bots = "Sigue donde lo dejaste: con Pepe · Te toca, sin prisa";
  onDevice(WITH_BOTS);
  expect(await visit([])).toMatchObject({ count: 0, lines: [bots, FRIENDS] });
  expect((await visit([yours("a")])).lines).toEqual(["Te toca: con Mamá", bots]);
  expect((await visit([myGame("a", { by_turns: false })])).lines).toEqual([bots, "Le toca a Mamá: con Mamá"]);
  plant("tables", {});
  onDevice({ names: ["Ana", "Luis"], tokens: ["t", "u"], turn: 1 });
  expect((await visit([])).lines[0]).toBe("Sigue donde lo dejaste: Ana y Luis · Le toca a Luis");
});

test("with no network it offers the game, and does not say whose turn it is", async () => {
  plant("tables", { a: { token: "@player", names: ["Ana", "Mamá"], seat: 0, turn: 0, byTurns: true } });
  expect((await visit("lost")).lines).toEqual(["Sigue donde lo dejaste: con Mamá", FRIENDS]);
});

test.each([
  [{ winner: 1, placings: [2, 1] }, "ganó Mamá"],
  [{ winner: 0, void: true }, "anulada"],
])("a game that ended meanwhile is told once: %#", async (end, outcome) => {
  await visit([myGame("a")]);
  const view = {
    phase: "over",
    by_turns: true,
    void: false,
    players: myGame("").players,
    scores: [0, 0],
    ...end,
  };
  expect((await visit([], [200, view])).lines[0]).toBe(`Partida terminada: con Mamá · ${outcome}`);
  expect((await visit([], [200, view])).lines).toEqual([FRIENDS]);
});

test("a live game that is taken off the list comes back with its next turn, and one by turns at once", async () => {
  const live = yours("a", { by_turns: false });
  const page = await visit([live]);
  page.forget("a");
  expect(await page.look()).toMatchObject({ count: 0, lines: [FRIENDS] });
  expect(await visit([live])).toMatchObject({ count: 0, lines: [FRIENDS] });
  expect(await visit([{ ...live, waiting_since: 2 }])).toMatchObject({ count: 1, next: "/t/a" });
  (await visit([yours("b")])).forget("b");
  expect(await visit([yours("b")])).toMatchObject({ count: 1, next: "/t/b" });
});

test.each([
  [false, ["No se aceptó el reto: con Mamá", FRIENDS]],
  [true, [FRIENDS]],
])("only the challenger is told that a challenge was declined: %#", async (invited, lines) => {
  await visit([myGame("a", { state: "lobby", invited })]);
  expect((await visit([], [200, { called_off: "declined", players: [] }])).lines).toEqual(lines);
});
