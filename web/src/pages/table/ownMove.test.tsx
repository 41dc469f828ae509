import { expect, test } from "vitest";
import { type Answer, after, drawn, fakeServer, onPage, plant } from "../../testing";
import type { TableView } from "../../transport/types";

const view = (step: number, more: object = {}, action = "draw") =>
  ({
    table: "t",
    seat: 0,
    version: step,
    phase: "playing",
    round: 1,
    players: [{}],
    history: [{ number: step, action }],
    legal_moves: ["draw", "take"],
    ...more,
  }) as TableView;

/** A table that shows a newer view only when it is told to catch up. */
async function seated(answer: Answer) {
  const server = fakeServer(() => answer);
  const { inMemory } = await import("../../device/store");
  const [shown, latest] = [inMemory(view(0)), inMemory(view(0))];
  const { useOwnMove } = await import("./ownMove");
  const call = (await import("../../transport/tables")).seatApi("t", "token");
  (await import("../../transport/sender")).keepSending((await import("../../transport/moves")).waitingMoves);
  const own = await drawn(() => useOwnMove(shown.use(), latest.use(), call, latest.set));
  return { server, own, catchUp: () => shown.set(latest.get()) };
}

test("a second tap sends nothing, and an answered move stays on show until the table has caught up", async () => {
  const { server, own, catchUp } = await seated([200, view(1)]);
  own().play("draw");
  own().play("take");
  await after(100);
  own().play("take");
  expect([own().ahead, server.sent.map(({ body }) => body?.move)]).toEqual(["draw", ["draw"]]);
  catchUp();
  await after(100);
  expect(own().ahead).toBeUndefined();
});

test("a move that a reload interrupted is sent by its table, though no token was saved", async () => {
  plant("unsentMoves", { t: { id: "m", move: "take", version: 0, moment: "playing/1/0", seat: 0 } });
  const { server, own } = await seated([200, view(1)]);
  expect([own().ahead, server.sent.map(({ body }) => body?.id)]).toEqual(["take", ["m"]]);
});

test.each([
  [view(2, { players: [{ missed_turns: 1 }] }), "too late"],
  [view(2, { players: [{ stand_in: true }] }), "too late"],
  [view(1), "another screen"],
  [view(1, {}, "resign"), "someone left"],
  [view(0, { paused: true }), "was paused"],
  [view(0, { legal_moves: [] }), "not played. Because."],
])("a move that is not played says why (%#)", async (now, reason) => {
  plant("language", "en");
  const { own } = await seated([409, { code: "stale", message: "Because.", view: now }]);
  const { Toasts } = await import("../../components/controls/toast");
  const page = await onPage(<Toasts />);
  own().play("draw");
  await after(500);
  expect(page.textContent).toContain(reason);
});
