import * as v from "valibot";
import { expect, test } from "vitest";
import browser from "../../tests/released/1.1/browser.json";
import notebook from "../../tests/released/1.1/notes_1.json";
import { CHOSEN_RULES, RULES } from "./device/houseRules";
import { notesOf, SHELF } from "./device/notebook";
import { after, drawn, kept, plant } from "./testing";
import { puzzleOf } from "./transport/progress/puzzle";

const released = (name: string) =>
  JSON.parse((browser.storage as Record<string, string>)[`chinchon.${name}`] ?? "");
const classic = released("site").presets.clasico;

test("what a released browser stored is read whole", async () => {
  for (const [key, text] of Object.entries(browser.storage)) localStorage.setItem(key, text);
  const [{ savedTables }, { people }] = [
    await import("./device/savedGames"),
    await import("./device/people"),
  ];
  expect(savedTables.all()).toEqual(released("tables"));
  expect(people.get()).toEqual(released("people"));
  expect((await import("./device/solo")).beatenLevels.get()).toEqual(released("beaten"));
  expect((await import("./transport/serverInfo")).serverInfo.get()?.presets).toEqual(
    released("site").presets,
  );
  const { witnessed } = await import("./fairness/witness");
  for (const [table, facts] of Object.entries(released("witnessed"))) expect(witnessed(table)).toEqual(facts);
  expect(v.parse(CHOSEN_RULES, released("publicSetup").rules)).toEqual(released("publicSetup").rules);
});

test("every kind of waiting change is read whole, and a damaged one costs only itself", async () => {
  const score = { points: [1, null], closer: null, chinchon: false };
  const changes = [
    { type: "round", round: "r", score },
    { type: "round", round: "r", score, after: "", before: "b", refused: "No.", clash: "round_taken" },
    { type: "correction", round: "r", score, chaser: true },
    { type: "removal", round: "r" },
    { type: "reentry", round: "r", player: 1, reenters: null },
    { type: "player", player: 1, name: "Ana", resigned: true },
    { type: "dealer", dealer: 0 },
    { type: "arrival", id: "a", name: "Eva", total: null },
    { type: "return", player: 1 },
    { type: "rules", rules: classic },
    { type: "stop", stopped: true },
    { type: "resume" },
    { type: "undo", version: 3 },
  ].map((change, key) => ({ ...change, key: `${key}`, sheet: "s" }));
  plant("sheetOutbox", [null, { ...changes[0], score: 7 }, ...changes, { type: "resume" }]);
  expect((await import("./transport/outbox")).outbox.get()).toEqual(changes);
});

test("a saved game with a damaged field keeps its token, and its neighbours", async () => {
  const good = { token: "b", names: ["Ana"], over: true, winner: "Ana", seen: 5 };
  plant("tables", { none: null, bad: { token: "a", names: "Ana", seat: [], seen: 1e99 }, good });
  expect((await import("./device/savedGames")).savedTables.all()).toEqual({
    bad: { token: "a", names: [], over: false, winner: null, seen: 0 },
    good,
  });
});

test("stored rules lose what is bad and nothing else", () => {
  expect(v.parse(CHOSEN_RULES, { pack: 40, limit: 0 })).toEqual({ pack: 40 });
  expect(v.parse(CHOSEN_RULES, { pack: 40, limit: 70 })).toEqual({ pack: 40, limit: 70 });
  expect(v.parse(CHOSEN_RULES, { pack: 40, figure_points: 5, valueOf: 1 })).toEqual({ pack: 40 });
  const { max_reshuffles: _, ...older } = classic;
  expect(v.parse(RULES, older)).toEqual(classic);
});

test("a released notebook is read whole, and a damaged note or sum costs only itself", () => {
  const later = { type: "of a later server", id: "later", revision: 0, at: 1, more: true };
  const notes = { ...notebook.notes, later };
  const broken = { none: null, day: { ...notebook.notes["daily:2026-12-20"], result: {} } };
  const shelf = v.parse(SHELF, {
    ana: notebook,
    bea: { ...notebook, notes: { ...notes, ...broken }, progress: {} },
    eva: 3,
  });
  expect(shelf).toEqual({ ana: notebook, bea: { ...notebook, notes, progress: null } });

  const mistakes = shelf.ana ? notesOf(shelf.ana, "mistake").filter(({ puzzle }) => puzzle) : [];
  expect(mistakes).toHaveLength(2);
  for (const note of mistakes) {
    expect(puzzleOf(note)).toMatchObject(JSON.parse(note.puzzle ?? ""));
    for (const puzzle of ["{", '{"position": {}, "slip": {}}'])
      expect(puzzleOf({ ...note, puzzle })).toBeUndefined();
  }
});

test("a collection keeps its newest and what it needs, in either order that releases wrote", async () => {
  const { storedById, storedList } = await import("./device/collections");
  const ITEM = v.object({ seen: v.optional(v.number()), needed: v.optional(v.boolean()) });
  plant("dated", { newer: { seen: 3 }, older: { seen: 2 }, oldest: { seen: 1, needed: true } });
  storedById("dated", ITEM, 2, ({ needed }) => needed).put("new", { seen: 4 });
  expect(Object.keys(kept("dated")).sort()).toEqual(["new", "newer", "oldest"]);
  plant("undated", { again: {}, older: {}, newer: {} });
  storedById("undated", ITEM, 2).put("again", {});
  expect(Object.keys(kept("undated"))).toEqual(["newer", "again"]);
  storedList("list", v.number(), 2).set([3, 2, 1]);
  expect(kept("list")).toEqual([3, 2]);
});

test("a draft keeps its sound fields, and whatever its form writes", async () => {
  const initial = {
    name: "",
    added: [] as string[],
    clock: 60 as number | null,
    face: null as string | null,
  };
  plant("drafts", {
    form: { from: JSON.stringify(initial), value: { name: 4, added: ["Eva", {}], clock: 30 } },
  });
  const { useDraft } = await import("./device/draft");
  const draft = await drawn(() => useDraft("form", initial));
  expect(draft()[0]).toEqual({ ...initial, added: ["Eva"], clock: 30 });
  const written = { name: "Ana", added: [""], clock: null, face: "dama" };
  draft()[1](written);
  await after(100);
  expect(draft()[0]).toEqual(written);
});

test("a round that was half entered under a released version becomes its sheet's draft", async () => {
  const half = { step: "points", closer: 1, chinchon: false, points: { 0: 12, 2: null } };
  plant("sheetDraft", { place: "s 3 0,1,2", draft: half });
  const [{ BLANK_DRAFT, DRAFT }, { useDraft }] = [
    await import("./pages/sheet/entry/draft"),
    await import("./device/draft"),
  ];
  const draft = await drawn(() => useDraft("entering s 3 0,1,2", BLANK_DRAFT, DRAFT));
  expect([draft()[0], kept("sheetDraft")]).toEqual([half, null]);
});
