import { expect, test, vi } from "vitest";
import { type Answer, after, closePage, fakeServer, kept, plant } from "../testing";

vi.mock("../App", () => ({ App: () => null }));
const device = vi.hoisted(() => ({ handOver: vi.fn(async () => true) }));
vi.mock("./pocket/storage", () => ({
  ...device,
  database: () => Promise.reject(),
  readRoom: async () => ({ format: 1, entries: ["{}"] }),
}));

const ANA = { player: "ana", name: "Ana", portrait: null };
const refusal = (status: number, code: string): Answer => [status, { code, message: `Refused: ${code}.` }];
const round = (key: string, sheet = "s") => ({
  type: "round",
  round: key,
  score: { points: [1, 10], closer: 0, chinchon: false },
  key,
  sheet,
});

/** Starts the app as a browser does, with no page drawn. `sent` leaves out what only asks. */
async function openApp(answer: Parameters<typeof fakeServer>[0] = () => [200, {}], people = [ANA]) {
  const server = fakeServer((request) => {
    if (request.line === "GET /api/browser") return [200, { people }];
    return request.line === "GET /api/site" ? [200, { version: "1", presets: {} }] : answer(request);
  });
  document.body.innerHTML = '<div id="app"></div>';
  await import("../main");
  await after(0);
  return () => server.sent.filter(({ line }) => !line.startsWith("GET"));
}
const lines = (sent: { line: string }[]) => sent.map(({ line }) => line);

test("rounds entered offline arrive, in order, when the app is opened with no sheet on show", async () => {
  plant("sheets", { s: { token: "key", player: "ana" } });
  plant("sheetOutbox", [round("first"), round("second")]);
  const sent = await openApp();
  expect(sent().map(({ line, body, token }) => [line, body?.id, token])).toEqual([
    ["POST /api/sheets/s/rounds", "first", "key"],
    ["POST /api/sheets/s/rounds", "second", "key"],
  ]);
  expect(kept("sheetOutbox")).toEqual([]);
});

test("a request that hangs holds up no other line", async () => {
  plant("sheetOutbox", [round("first", "slow"), round("second", "slow"), round("third")]);
  await openApp(({ line }) => (line.includes("slow") ? new Promise(() => null) : [200, {}]));
  expect(kept("sheetOutbox")).toEqual([round("first", "slow"), round("second", "slow")]);
});

test.each(["Web Locks", "plain HTTP"])(
  "with %s, two tabs send each change once and in order",
  async (host) => {
    if (host === "plain HTTP") vi.spyOn(navigator, "locks", "get").mockReturnValue(undefined as never);
    plant(
      "sheetOutbox",
      ["first", "second", "third"].map((key) => round(key)),
    );
    const slowly = () => new Promise<Answer>((answer) => setTimeout(answer, 3000, [200, {}]));
    const sent = await openApp(slowly);
    vi.resetModules();
    (await import("./sender")).keepSending((await import("./outbox")).sheetChanges);
    await after(30_000);
    expect(sent().map(({ body }) => body?.id)).toEqual(["first", "second", "third"]);
  },
);

test("on plain HTTP, a tab that crashed while sending holds up the next for ten seconds at most", async () => {
  vi.spyOn(navigator, "locks", "get").mockReturnValue(undefined as never);
  plant("sheetOutbox", [round("first")]);
  await openApp(() => new Promise(() => null));
  await after(100);
  closePage();
  const sent = await openApp();
  await after(9000);
  expect(sent()).toEqual([]);
  await after(1200);
  expect([kept("sheetOutbox"), kept("leases")]).toEqual([[], {}]);
});

test("a sheet that the server refuses stays whole, says why, and is sent again at the next start", async () => {
  plant("sheets", { s: { token: "key" } });
  plant("deviceRooms", { s: "sheet" });
  const sent = await openApp(() => refusal(409, "diverged"));
  await after(60_000);
  expect(lines(sent())).toEqual(["PUT /api/sheets/s/entries"]);
  expect(kept("sheets").s).toMatchObject({ token: "key", refused: "Refused: diverged." });
  expect(kept("deviceRooms")).toEqual({ s: "sheet" });
  expect(device.handOver).not.toHaveBeenCalled();

  closePage();
  await openApp();
  expect(kept("deviceRooms")).toEqual({});
});

test("each token is claimed once, whatever the answer", async () => {
  plant("people", [ANA]);
  plant("tables", { t: { token: "seat" }, own: { token: "@player" }, here: { token: "device" } });
  plant("sheets", { s: { token: "sheet" } });
  plant("tournaments", {
    a: { token: "first" },
    b: { token: "second" },
    seen: {},
  });
  plant("deviceRooms", { here: "table" });
  const answer = ({ line }: { line: string }): Answer =>
    line.endsWith("/a")
      ? refusal(404, "not_found")
      : line.endsWith("/s")
        ? refusal(409, "somebody_elses")
        : [204, {}];
  const sent = await openApp(answer);
  await after(60_000);
  expect(sent().map(({ line, body }) => [line, body?.token])).toEqual([
    ["PUT /api/me/games/t", "seat"],
    ["PUT /api/me/sheets/s", "sheet"],
    ["PUT /api/me/tournaments/a", "first"],
    ["PUT /api/me/tournaments/b", "second"],
  ]);
  expect([kept("tables").t.player, kept("sheets").s.player]).toEqual(["ana", null]);
  closePage();
  expect((await openApp(answer))()).toEqual([]);
});

test("a tournament that was made here goes up, and only then becomes its player's", async () => {
  plant("people", [ANA]);
  plant("tournaments", { mine: { token: "device" } });
  plant("deviceRooms", { mine: "tournament" });
  const sent = await openApp();
  await after(60_000);
  expect(lines(sent())).toEqual(["PUT /api/tournaments/mine/entries", "PUT /api/me/tournaments/mine"]);
});

test("what was written on a sheet that has yet to be made waits for it, however long it is refused", async () => {
  const rematch = {
    type: "rematch",
    id: "r",
    players: [0, 1],
    key: "r",
    sheet: "s",
    makes: ["n"],
    also: ["n"],
  };
  plant("sheetOutbox", [rematch, round("first", "n")]);
  const sent = await openApp(() => refusal(409, "player_removed"));
  await after(60_000);
  expect(lines(sent())).toEqual(["POST /api/sheets/s/rematch"]);
  closePage();
  const again = await openApp();
  await after(0);
  expect(lines(again())).toEqual(["POST /api/sheets/s/rematch", "POST /api/sheets/n/rounds"]);
});

test("a device that has lost its player makes no twin, and what it holds waits for them", async () => {
  plant("people", [ANA]);
  plant("name", "Ana");
  plant("sheets", { s: { token: "key" } });
  plant("deviceRooms", { s: "sheet" });
  const sent = await openApp(undefined, []);
  await after(60_000);
  expect([lines(sent()), kept("name"), kept("shutOut")]).toEqual([["PUT /api/sheets/s/entries"], "", true]);
  for (const [person, claimed] of [
    [{ ...ANA, player: "bea" }, []],
    [ANA, ["PUT /api/me/sheets/s"]],
  ] as const) {
    closePage();
    const again = await openApp(undefined, [person]);
    await after(60_000);
    expect(lines(again())).toEqual(claimed);
  }
});

test("no player is made for a tournament's token", async () => {
  plant("tournaments", { a: { token: "first" } });
  const sent = await openApp(undefined, []);
  await after(60_000);
  expect(sent()).toEqual([]);
});

test("where cookies are blocked, one player is tried and every token is kept", async () => {
  plant("tables", { t: { token: "first" }, u: { token: "second" } });
  const sent = await openApp(
    ({ line }) => (line.startsWith("PUT") ? refusal(401, "player_needed") : [200, {}]),
    [],
  );
  await after(60_000);
  expect(lines(sent())).toEqual(["POST /api/players", "PUT /api/me/games/t"]);
  expect(kept("tables")).toEqual({ t: { token: "first" }, u: { token: "second" } });
});

test("the notebook goes up when the server is back, with no page asking", async () => {
  plant("people", [ANA]);
  let away = true;
  const sent = await openApp(() => (away ? "lost" : [200, { notes: [], until: 1, more: false }]));
  const { catchUp, notebookOf, write } = await import("./progress/notebook");
  await write("ana", [{ type: "mistake", id: "mistake:a", revision: 0, at: 1, puzzle: null }]);
  await catchUp();
  await after(60_000);
  expect(notebookOf("ana").unsent).toEqual(["mistake:a"]);
  away = false;
  await after(5000);
  expect(notebookOf("ana").unsent).toEqual([]);
  const count = sent().length;
  await after(60_000);
  expect(sent()).toHaveLength(count);
});

test("waiting changes go on as the player when the sheet's token has ended", async () => {
  plant("sheets", { s: { token: "key", player: "ana" } });
  plant("sheetOutbox", [round("first"), round("second")]);
  const sent = await openApp(({ token }) => (token ? refusal(403, "token_ended") : [200, {}]));
  expect(sent().map(({ body, token }) => [body?.id, token])).toEqual([
    ["first", "key"],
    ["first", undefined],
    ["second", undefined],
  ]);
  expect([kept("sheetOutbox"), kept("sheets").s.token]).toEqual([[], "@player"]);
});

type Noted = { id: string; puzzle: string };
const mistake = (name: string, puzzle = "") =>
  ({ type: "mistake", id: `mistake:${name}`, revision: 0, at: 1, puzzle }) as const;
const notesIn = (body: unknown) => (body as { notes?: Noted[] } | undefined)?.notes ?? [];

test("a note that is too large stays on the device, and holds up no other", async () => {
  plant("people", [ANA]);
  await openApp(({ body }) =>
    JSON.stringify(notesIn(body)).length > 1000
      ? refusal(413, "note_too_large")
      : [200, { notes: [], until: 1, more: false }],
  );
  const { catchUp, notebookOf, write } = await import("./progress/notebook");
  const others = Array.from({ length: 60 }, (_, number) => mistake(`${number}`));
  await write("ana", [mistake("first"), mistake("huge", "x".repeat(2000)), ...others]);
  await catchUp();
  expect([notebookOf("ana").unsent, Object.keys(notebookOf("ana").notes).length]).toEqual([
    ["mistake:huge"],
    62,
  ]);
});

test("while the server takes no more notes, its own still come down and none is lost", async () => {
  plant("people", [ANA]);
  let full = true;
  await openApp(({ body }) =>
    full && notesIn(body).length
      ? refusal(429, "stored_too_much")
      : [200, { notes: [mistake("theirs")], until: 1, more: false }],
  );
  const { catchUp, notebookOf, write } = await import("./progress/notebook");
  await write("ana", [mistake("own")]);
  await catchUp();
  expect([notebookOf("ana").unsent, notebookOf("ana").until]).toEqual([["mistake:own"], 1]);
  full = false;
  await after(5000);
  expect(notebookOf("ana").unsent).toEqual([]);
});
