import { act } from "preact/test-utils";
import { expect, test, vi } from "vitest";
import { listening } from "../../components/ear/testEar";
import { after, onPage } from "../../testing";
import type { TableView } from "../../transport/types";

const NAMES = ["Ana", "Luis", "Eva"];

/** A shared phone whose views arrive only when told. Its table is drawn as the phase and the seat on show. */
async function phone(kept?: { token: string; view: object }) {
  const { inMemory } = await import("../../device/store");
  const heard = inMemory<{ token: string | null; view: object } | null>(null);
  let asking: string | null = null;
  vi.doMock("../../transport/live", () => ({
    useLive(_: string, token: string | null) {
      asking = token;
      const last = heard.use();
      return { view: last?.token === token ? last.view : null };
    },
  }));
  vi.doMock("../../transport/pocket/remembered", () => ({
    recall: async (_: string, token: string) => (kept?.token === token ? kept.view : null),
  }));
  vi.doMock("./Game", () => ({ Game: ({ view }: { view: TableView }) => `${view.phase} of ${view.seat}` }));
  const { SharedPhone } = await import("./SharedPhone");
  const page = await onPage(<SharedPhone id="t" tokens={NAMES} />);
  return {
    page,
    tap: () => act(() => page.querySelector<HTMLElement>(".cover button")?.click()),
    async hear(version: number, phase: string, waiting: number[], out?: number) {
      const players = NAMES.map((name, seat) => ({ name, out: seat === out }));
      const seat = asking === null ? null : NAMES.indexOf(asking);
      const view = { table: "t", version, phase, waiting, players, seat, round: 1, offers: [], scores: [] };
      await act(() => heard.set({ token: asking, view }));
    },
  };
}

test("results that put the holder out are never covered, and the table stays up for them", async () => {
  const { page, hear, tap } = await phone();
  await hear(1, "playing", [0]);
  await tap();
  await hear(1, "playing", [0]);
  await hear(2, "results", [1, 2], 0);
  expect(page.textContent).toBe("playing of 0");
  await hear(2, "results", [1, 2], 0);
  await after(60_000);
  expect(page.textContent).toBe("results of 1");
});

test("whoever takes the phone sees neither the last holder's cards nor an old view of their own", async () => {
  const { page, hear, tap } = await phone();
  await hear(5, "playing", [0]);
  await tap();
  await hear(6, "playing", [1]);
  expect(page.textContent).toBe("playing of 0");
  await after(1000);
  await tap();
  await hear(2, "playing", [2]);
  expect(page.textContent).not.toMatch(/playing|Eva/);
  await hear(6, "playing", [1]);
  expect(page.textContent).toBe("playing of 1");
});

test("under the cover, the last holder's cards can be neither found nor said again", async () => {
  const { Toasts, toast } = await import("../../components/controls/toast");
  const heard = await listening(<Toasts />);
  const { hear, tap } = await phone();
  const { repeat } = await import("../../components/ear/announce");
  await hear(5, "playing", [0]);
  await tap();
  await hear(5, "playing", [0]);
  toast("El as de oros.");
  await hear(6, "playing", [1]);
  await after(1000);
  repeat("");
  const lines = (await heard()).join();
  expect([lines.includes("Luis"), document.body.textContent.includes("oros")]).toEqual([true, false]);
});

test("a saved game opens on its cover before the engine answers, and nobody sees the last holder's view", async () => {
  const players = NAMES.map((name) => ({ name }));
  const view = {
    table: "t",
    version: 4,
    phase: "playing",
    waiting: [1],
    players,
    seat: 0,
    round: 1,
    offers: [],
    scores: [],
  };
  const { page, tap, hear } = await phone({ token: "Ana", view });
  await after(100);
  expect(page.querySelector(".cover")?.getAttribute("data-seat")).toBe("1");
  await tap();
  expect(page.textContent).not.toContain("playing of");
  await hear(4, "playing", [1]);
  expect(page.textContent).toBe("playing of 1");
});
