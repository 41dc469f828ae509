import { expect, test, vi } from "vitest";
import { after, drawn, plant } from "../../testing";
import type { Held } from "./line";

const [NINE, KING] = ["9c", "12b"].map((card, key) => ({ key, card, group: 0, cluster: key })) as [
  Held,
  Held,
];
const THROWING = ["discard 9c", "discard 12b"];

async function turnOf(legal: string[], ahead?: string) {
  const [{ useTurn }, { inMemory }] = [await import("./turn"), await import("../../device/store")];
  const table = inMemory({ legal, ahead, cards: [NINE, KING] });
  const send = vi.fn();
  const turn = await drawn(() => {
    const { legal, ahead, cards } = table.use();
    return useTurn({ legal_moves: legal, closes: [] }, cards, send, ahead);
  });
  return { turn, send, show: (next: ReturnType<typeof table.get>) => table.set(next) };
}

test("a card that is chosen while the draw waits is still chosen when it can be thrown", async () => {
  const { turn, send, show } = await turnOf(["draw", "take"], "draw");
  turn().tap?.(NINE);
  expect([turn().draw, turn().take, turn().drop]).toEqual([undefined, undefined, undefined]);
  show({ legal: THROWING, ahead: undefined, cards: [KING, NINE] });
  await after(100);
  turn().discard?.();
  expect(send).toHaveBeenCalledExactlyOnceWith("discard 9c", NINE);
});

test("with the quick throw, a tap while the draw waits does nothing", async () => {
  plant("quickThrow", true);
  expect((await turnOf(["draw", "take"], "draw")).turn().tap).toBeUndefined();
});

test("a throw that waits is named after its own card, whichever was chosen before", async () => {
  const { turn, show } = await turnOf(THROWING);
  turn().choose?.(NINE);
  turn().drop?.(KING);
  show({ legal: THROWING, ahead: "discard 12b", cards: [NINE] });
  await after(100);
  expect(turn().chosen).toBe(KING);
});
