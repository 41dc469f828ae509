import { expect, test, vi } from "vitest";
import sample from "../../../../tests/released/1.1/notes_1.json?raw";
import type { Note } from "../../device/notebook";
import { after, drawn, fakeServer } from "../../testing";

vi.mock("idb", () => ({ openDB: () => Promise.reject() }));

const stored = JSON.parse(sample).notes;
const [SOLVED, MISSED] = ["mistake:sample-table-000:2:18", "mistake:sample-table-002:1:5"];

/** The notes of two games once the page has reviewed them. Each review finds the same three slips. */
async function reviewed(notes: Note[]) {
  const { position, slip } = JSON.parse(stored[MISSED].puzzle);
  const at = (round: number, step: number) => ({ ...slip, round, step, reason: { es: "nueva", en: "new" } });
  const player = { accuracy: 77, kinds: [], costliest: [at(2, 18), at(9, 9)], further: [at(1, 5)] };
  const server = fakeServer(({ line }) => [
    200,
    line.includes("/review") ? { review: { players: [player] } } : position,
  ]);
  const { notebooks } = await import("../../device/notebook");
  const { notebookOf, write } = await import("./notebook");
  const { useReviewing } = await import("./mistakes");
  await write("", notes);
  await drawn(() => useReviewing("", notebooks.use()?.[""] ?? null));
  await after(10_000);
  expect(server.sent.filter(({ line }) => line.includes("/review"))).toHaveLength(2);
  return notebookOf("").notes;
}

const ofTwoGames = Object.values<Note>(stored).filter(({ id }) => /table-00[02]/.test(id));

test("an earlier release's review is made again, once, and renews only the positions that wait", async () => {
  const notes = await reviewed(ofTwoGames);
  expect(Object.keys(notes)).toEqual(ofTwoGames.map(({ id }) => id));
  expect(notes["review:sample-table-002:0"]).toMatchObject({ revision: 1, accuracy: 77 });
  expect(notes[MISSED]).toMatchObject({ revision: 2, puzzle: expect.stringContaining("nueva") });
  expect(notes[SOLVED]).toEqual(stored[SOLVED]);
});

test("a first review adds its costliest slips", async () => {
  const notes = await reviewed(ofTwoGames.filter(({ type }) => type === "game"));
  const added = Object.values(notes).filter(({ id }) => id.startsWith("mistake:sample-table-000"));
  expect(added.map(({ id, revision }) => `${id.slice(-4)} ${revision}`)).toEqual(["2:18 0", ":9:9 0"]);
});
