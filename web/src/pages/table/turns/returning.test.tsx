import { expect, test, vi } from "vitest";
import { type Answer, after, closePage, drawn, fakeServer, plant } from "../../../testing";
import type { Live } from "../../../transport/live";
import type { TableView } from "../../../transport/types";

/** A game as seat 0 sees it, a view for each step. `results` and the deal after them share a version. */
function game(seats: number) {
  const players = Array.from({ length: seats }, (_, seat) => ({
    name: `P${seat}`,
    missed_turns: 0,
    out: false,
  }));
  const dealt = [{ number: 0, action: "turn_up", seat: null, card: "5c" }];
  const first = { table: "t", by_turns: true, seat: 0, version: 1, phase: "playing", round: 1, clock: null };
  const rest = {
    players,
    history: dealt,
    hand: ["1o"],
    legal_moves: [],
    offers: [],
    sheet: [],
    result: null,
  };
  const views = [{ ...first, ...rest } as unknown as TableView];
  const last = () => views.at(-1) as TableView;
  const add = (changes: object) => views.push({ ...last(), version: last().version + 1, ...changes });
  const step = (seat: number, action: string, more: object = {}) =>
    add({
      history: [
        ...last().history,
        { number: last().history.length, action, seat, card: action === "draw" ? null : "7o" },
      ],
      ...more,
    });
  function turn(seat: number, more: object = {}) {
    step(seat, "draw", more);
    step(seat, "discard");
  }
  function close(seat: number, row: object = {}, more: object = {}) {
    step(seat, "draw");
    const sheet = [...last().sheet, { went_out: [], restarts: players.map(() => null), ...row }];
    step(seat, "close", { phase: "results", result: { closer: seat }, sheet, ...more });
  }
  const deal = (more: object = {}) =>
    add({
      version: last().version,
      phase: "playing",
      round: last().round + 1,
      result: null,
      history: dealt,
      offers: [],
      ...more,
    });
  const changed = (seat: number, to: object) => ({
    players: last().players.map((player, each) => (each === seat ? { ...player, ...to } : player)),
  });
  return { views, last, step, turn, close, deal, changed };
}
type Game = ReturnType<typeof game>;

/** Opens the page. `seen` gathers what it puts on the table. */
async function opened(
  { views, last }: Game,
  { still = false, answer }: { still?: boolean; answer?: Answer } = {},
) {
  plant("language", "en");
  vi.stubGlobal("matchMedia", () => ({ matches: still }));
  const server = fakeServer(({ line }) => {
    const since = Number(line.split("version=")[1] ?? 1);
    return answer ?? [200, { views: views.slice(views.findLastIndex(({ version }) => version <= since)) }];
  });
  const { inMemory } = await import("../../../device/store");
  const { seatApi } = await import("../../../transport/tables");
  const { usePaced } = await import("../pace");
  const { useStory } = await import("./useStory");
  const { newsOf } = await import("./News");
  const latest = inMemory(last());
  const live = { online: true, accept: () => {} } as unknown as Live<TableView>;
  const told = inMemory<ReturnType<typeof useStory>>(null);
  const seen: TableView[] = [];
  await drawn(() => told.set(useStory(latest.use(), seatApi("t", "token"), live)));
  const paced = await drawn(() => {
    const story = told.use() as NonNullable<ReturnType<typeof useStory>>;
    const { view, onward } = usePaced(story.present, story.missed);
    story.shown(view);
    if (JSON.stringify(view) !== JSON.stringify(seen.at(-1))) seen.push(view);
    return { view, onward };
  });
  return {
    seen,
    server,
    view: () => paced().view,
    dealt: () => told.get()?.dealt,
    news: () => newsOf(told.get()?.lastReturn.views ?? []),
    hear: () => Promise.resolve(latest.set(last())).then(() => after(100)),
    tap: () => Promise.resolve(paced().onward()).then(() => after(20)),
  };
}

/** Seat 0 has played and left. */
async function left(seats: number) {
  const played = game(seats);
  played.turn(0);
  await opened(played);
  await after(10_000);
  closePage();
  return played;
}

const lastSeat = ({ history }: TableView) => history.at(-1)?.seat;

test("a lap of eight is acted a turn at a time, within five seconds, with no move on offer, and only once", async () => {
  const played = await left(8);
  for (let seat = 1; seat < 8; seat++) played.turn(seat, { legal_moves: ["draw"] });
  const page = await opened(played);
  await after(4800);
  expect(page.seen.map(lastSeat)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  expect(page.seen.map(({ legal_moves }) => legal_moves.length)).toEqual([0, 0, 0, 0, 0, 0, 0, 1]);
  closePage();
  const again = await opened(played);
  expect([again.seen, again.server.sent]).toEqual([[played.last()], []]);
});

test("skipping stops at each show-down, which is held until a tap, also over a reload", async () => {
  const played = await left(3);
  played.turn(1);
  played.close(2);
  played.deal();
  played.turn(1);
  const first = await opened(played);
  await first.tap();
  await after(600_000);
  expect(first.view()).toMatchObject({ phase: "results", legal_moves: ["next"] });
  closePage();
  const page = await opened(played);
  await after(600_000);
  expect(page.view().phase).toBe("results");
  await page.tap();
  expect(page.view()).toMatchObject({ round: 2, history: { length: 1 } });
  await page.tap();
  expect(page.view()).toMatchObject(played.last());
});

test.each([0, 1])(
  "whoever is there when seat %i closes sees the show-down, whatever follows it",
  async (closer) => {
    const played = await left(2);
    const page = await opened(played);
    played.close(closer);
    played.deal();
    await page.hear();
    played.turn(1);
    await page.hear();
    await after(60_000);
    expect(page.view()).toMatchObject({ phase: "results", result: { closer } });
    await page.tap();
    await after(5000);
    expect(page.view()).toMatchObject(played.last());
  },
);

test("what happens while the page is hidden waits until it is looked at", async () => {
  const played = await left(3);
  const page = await opened(played);
  const hidden = vi.spyOn(document, "hidden", "get");
  for (const away of [true, false]) {
    hidden.mockReturnValue(away);
    document.dispatchEvent(new Event("visibilitychange"));
    await after(100);
    for (const seat of away ? [1, 2] : []) {
      played.turn(seat);
      await page.hear();
      expect(page.seen).toHaveLength(1);
    }
  }
  await after(5000);
  expect(page.seen.map(lastSeat)).toEqual([0, 1, 2]);
});

test("what was seen on another device is not shown again", async () => {
  const played = await left(2);
  played.close(1);
  played.deal();
  played.turn(0);
  played.turn(1);
  const page = await opened(played);
  await after(5000);
  expect(page.seen.map((view) => [view.round, lastSeat(view)])).toEqual([
    [2, 0],
    [2, 1],
  ]);
});

test("with reduced motion the turns are words, and one that the limit played is said", async () => {
  const played = await left(2);
  played.turn(1);
  played.turn(0, played.changed(0, { missed_turns: 1 }));
  played.turn(1);
  const page = await opened(played, { still: true });
  expect(page.seen).toHaveLength(1);
  expect(page.news().written).toMatch(
    /^Your time limit passed.* away: You draw .*\. P1 draws from the stock and throws the 7 of coins\.$/,
  );
});

test("of a lap of eight, what was taken and the last turn are written, and no turn is said twice", async () => {
  const played = await left(8);
  for (let seat = 1; seat < 8; seat++) {
    played.step(seat, seat === 3 ? "take" : "draw");
    played.step(seat, "discard");
  }
  const { written, spoken } = (await opened(played, { still: true })).news();
  expect(written.match(/P\d/g)).toEqual(["P3", "P7"]);
  expect(spoken.match(/P\d/g)).toEqual(["P1", "P2", "P3", "P4", "P5", "P6"]);
});

test("a deal alone is no news", async () => {
  const played = await left(2);
  played.close(1);
  played.deal();
  expect((await opened(played, { still: true })).news()).toEqual({ written: "", spoken: "" });
});

test("whoever left after the deal is not dealt the same cards again", async () => {
  const played = game(2);
  expect((await opened(played)).dealt()).toBe(0);
  closePage();
  played.turn(1);
  const page = await opened(played);
  await after(1500);
  expect([page.dealt(), page.view()]).toEqual([1, played.last()]);
});

test("a re-entry that was answered beforehand is part of its show-down", async () => {
  const played = await left(3);
  played.close(1, { went_out: [0] }, { offers: [0], ...played.changed(0, { out: true }) });
  played.deal({
    version: 9,
    sheet: [{ went_out: [0], restarts: [40, null, null] }],
    ...played.changed(0, { out: false }),
  });
  const page = await opened(played, { still: true });
  expect(page.view()).toMatchObject({
    offers: [],
    sheet: [{ restarts: [40, null, null] }],
    legal_moves: ["next"],
  });
  expect(page.view().players[0]?.out).toBe(false);
});

test("whoever answers a re-entry is not held at the show-down that they had before them", async () => {
  const played = await left(3);
  played.close(1, { went_out: [0] }, { offers: [0], legal_moves: ["reenter", "retire"] });
  const page = await opened(played, { still: true });
  played.deal({ version: 9 });
  await page.hear();
  expect(page.view().round).toBe(2);
});

test("someone who went out is not shown the rounds that the others went on to play", async () => {
  const played = await left(3);
  played.close(1, { went_out: [0] }, played.changed(0, { out: true }));
  played.deal();
  played.close(2);
  played.deal();
  const page = await opened(played);
  await after(5000);
  expect(page.seen.filter(({ result }) => result).map(({ round }) => round)).toEqual([1]);
  expect(page.view().round).toBe(3);
});

test("if the past cannot be had the present is shown, and the past is kept for another time", async () => {
  const played = await left(2);
  played.close(1);
  played.deal();
  const refused = await opened(played, { answer: [404, { code: "not_found", message: "No." }] });
  expect([refused.view().round, refused.server.sent.length]).toEqual([2, 1]);
  closePage();
  expect((await opened(played, { still: true })).view().phase).toBe("results");
});
