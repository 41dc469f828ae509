import { expect, test, vi } from "vitest";
import { after, drawn, fakeServer, plant } from "../../testing";

vi.mock("idb", () => ({ openDB: () => Promise.reject() }));

const TALLY = { rounds: 5, points: 30, closes: 2, all_grouped: 2, chinchones: 0 };
const old = (table: string, at: number, more = {}) => ({
  ...{ type: "game" as const, id: `game:${table}:0`, revision: 0, at, table, seat: 0 },
  ...{ won: true, ahead_of: {}, chinchon: false, all_grouped: true, ...more },
});

async function opened(notes: ReturnType<typeof old>[]) {
  const saved = { token: "mine", over: true };
  plant("tables", { kept: saved, gone: saved, up: { ...saved, sent: "other" }, void: saved, new: saved });
  const { notebooks } = await import("../../device/notebook");
  const { notebookOf, write } = await import("./notebook");
  const { useFillingIn } = await import("./tallies");
  plant("noted", ["kept", "gone", "up", "void", "new"]);
  await write("", notes);
  const open = () => drawn(() => useFillingIn("", notebooks.use()?.[""] ?? null));
  await open();
  return { open, note: (table: string) => notebookOf("").notes[`game:${table}:0`] };
}

const filledIn = old("kept", 1, { revision: 2, tally: TALLY });
const asked = ({ sent }: ReturnType<typeof fakeServer>) =>
  sent.flatMap(({ line }) => line.match(/tables\/(\w+)\/notes/)?.[1] ?? []);

test("an old note is filled in from its table, and a table that is gone is asked for once", async () => {
  const server = fakeServer(({ line }) =>
    line.includes("kept") ? [200, { notes: [filledIn] }] : [404, { code: "unknown_table" }],
  );
  const { open, note } = await opened([
    ...["kept", "gone", "up", "unknown"].map((table, at) => old(table, at)),
    old("void", 5, { void: true }),
    old("new", 6, { tally: TALLY }),
  ]);
  await open();
  expect(asked(server)).toEqual(["gone", "kept"]);
  expect([note("kept"), note("gone")]).toEqual([filledIn, old("gone", 1)]);
});

test("with no network it asks for one table, and goes on when the network is back", async () => {
  const server = fakeServer(() => "lost");
  const { note } = await opened([old("gone", 0), old("kept", 1)]);
  expect(asked(server)).toEqual(["kept"]);
  server.answer = () => [200, { notes: [filledIn] }];
  await after(60_000);
  expect(note("kept")).toEqual(filledIn);
});
