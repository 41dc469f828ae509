import { expect, test, vi } from "vitest";
import { type Answer, after, closePage, fakeServer, kept, plant } from "../testing";
import type { TableView } from "./types";

const view = (version: number, step: number) =>
  ({
    table: "t",
    seat: 1,
    version,
    phase: "playing",
    round: 1,
    history: [{ number: step }],
    legal_moves: ["draw"],
  }) as TableView;
const stale = (now: TableView): Answer => [409, { code: "stale", message: "Changed.", view: now }];

async function draw(answer: Parameters<typeof fakeServer>[0]) {
  const server = fakeServer(answer);
  const [{ refusedMove, sendMove, waitingMoves }, { seatApi }] = [
    await import("./moves"),
    await import("./tables"),
  ];
  (await import("./sender")).keepSending(waitingMoves);
  const accept = vi.fn();
  sendMove(seatApi("t", "token"), view(5, 0), "draw", accept);
  await after(0);
  return { server, accept, refusal: () => refusedMove.get()?.error.message };
}

test.each<[string, Answer]>([
  ["no network", "lost"],
  ["a locked database", [503, { code: "database_away", message: "Later." }]],
])("a move waits out ten minutes of %s, under one id", async (_, trouble) => {
  const { server, accept } = await draw(() => trouble);
  await after(600_000);
  expect(localStorage.getItem("chinchon.unsentMoves")).toContain("draw");
  server.answer = () => [200, view(6, 1)];
  await after(5000);
  expect(accept).toHaveBeenCalledExactlyOnceWith(view(6, 1));
  expect(new Set(server.sent.map(({ body }) => body?.id)).size).toBe(1);
  expect(localStorage.getItem("chinchon.unsentMoves")).toBe("{}");
});

test("a move is sent again after a change that leaves it meaning the same", async () => {
  const { server } = await draw(({ body }) => (body?.version === 5 ? stale(view(6, 0)) : [200, view(7, 1)]));
  expect(server.sent.map(({ body }) => body?.version)).toEqual([5, 6]);
});

test("a move does not end a pause that was agreed after it was chosen", async () => {
  const { server, refusal } = await draw(() => stale({ ...view(6, 0), paused: true }));
  expect([server.sent.length, refusal()]).toEqual([1, "Changed."]);
});

test("by turns, a move is played though someone has just gone on holiday", async () => {
  const holiday = stale({ ...view(6, 0), paused: true, by_turns: true });
  const { server, refusal } = await draw(({ body }) => (body?.version === 5 ? holiday : [200, view(7, 1)]));
  expect([server.sent.length, refusal()]).toEqual([2, undefined]);
});

test("a move is never played in a later turn", async () => {
  const { server, refusal } = await draw(() => stale(view(9, 4)));
  expect(refusal()).toBe("Changed.");
  expect(server.sent).toHaveLength(1);
});

test.each([
  ["the seat that chose it", { token: "own", seat: 1 }, ["own"]],
  ["its own seat on a shared phone", { token: "first", tokens: ["first", "second"] }, ["second"]],
  ["no other seat", { token: "own", seat: 0 }, []],
])("a move that a reload interrupted is sent from any page, for %s", async (_, saved, tokens) => {
  await draw(() => "lost");
  closePage();
  plant("tables", { t: saved });
  const server = fakeServer(() => [200, view(6, 1)]);
  (await import("./sender")).keepSending((await import("./moves")).waitingMoves);
  await after(60_000);
  expect(server.sent.map(({ token }) => token)).toEqual(tokens);
  expect("t" in kept("unsentMoves")).toBe(!tokens.length);
});
