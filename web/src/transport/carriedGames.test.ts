import { expect, test, vi } from "vitest";
import { type Answer, after, fakeServer, kept, plant } from "../testing";

let log: string[] = [];
vi.mock("./pocket/storage", () => ({
  erase: async () => void log.splice(0),
  readRoom: async (_: string, version: number) => ({ format: 1, entries: log.slice(version) }),
  append: async (writes: { entry: string }[]) => log.push(...writes.map(({ entry }) => entry)) && "stored",
}));
const view = () => ({ players: [], offers: [], waiting: [], phase: "playing", version: log.length });
vi.mock("./pocket", () => ({
  pocket: { request: async () => view() },
  askPocket: async () => ({ body: view() }),
}));
vi.mock("./pocket/install", () => ({ pocketIsHere: () => true }));

const giving = (agreed: number, ...entries: string[]): Answer => [
  200,
  { format: 1, entries, agreed, over: false },
];

async function phone(saved: object, held: string[], ...answers: (Answer | (() => Answer))[]) {
  log = held;
  plant("people", [{ player: "ana", name: "Ana", portrait: null }]);
  plant("tables", { t: { token: "@player", solo: true, seat: 0, ...saved } });
  if (held.length) plant("deviceRooms", { t: "table" });
  const server = fakeServer(() => {
    const next = answers.shift() ?? giving(log.length);
    return typeof next === "function" ? next() : next;
  });
  (await import("./sender")).keepSending((await import("./carriedGames")).gamesCarriedOn);
  await after(5000);
  return server.sent.map(({ body }) => body);
}

test("a game comes down only once neither its bots nor its person have moved meanwhile", async () => {
  const { unsentMoves } = await import("./moves");
  function moving() {
    unsentMoves.put("t", { id: "m", move: "draw", version: 2, moment: "" });
    unsentMoves.forget("t");
    return giving(2, "a", "b");
  }
  await phone({}, [], giving(0), moving, giving(3, "a", "b", "c"));
  expect([log, kept("tables").t.agreed, kept("deviceRooms")]).toEqual([["a", "b", "c"], 3, { t: "table" }]);
});

test("its own moves go up again after a lost answer, and another device's come down", async () => {
  const sent = await phone({ agreed: 1, version: 2 }, ["a", "b"], "lost", giving(3, "c"));
  expect(sent.slice(0, 2)).toEqual(Array(2).fill({ format: 1, after: 1, entries: ["b"] }));
  expect([log, kept("tables").t]).toMatchObject([["a", "b", "c"], { agreed: 3, version: 3 }]);
});

test("a game that went on differently elsewhere keeps its moves, and goes on alone", async () => {
  const sent = await phone({ agreed: 1, version: 2 }, ["a", "b"], [409, { code: "played_elsewhere" }]);
  expect([log, sent.length, kept("tables").t.parted]).toEqual([["a", "b"], 1, true]);
});
