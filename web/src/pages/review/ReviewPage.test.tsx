import { expect, test } from "vitest";
import { type Answer, after, fakeServer, onPage, plant } from "../../testing";

const hand = { hand: ["1o", "9c"], groups: [], loose: ["1o", "9c"], points: 10 };
const replay = {
  ...{ round: 1, rounds: 1, dealer: 0, scores: [0, 0], result: null, sequels: [] },
  history: [
    { action: "turn_up", seat: null, card: "7o" },
    { action: "draw", seat: 1, card: null },
    { action: "discard", seat: 1, card: "2e" },
  ],
  frames: [1, 2, 3].map((steps) => ({ steps, turn: 1, hands: [hand, hand], position: `at ${steps}` })),
};
const players = [{ name: "Ana" }, { name: "Luis" }];
const view = { table: "t", phase: "over", seat: 0, round: 1, winner: 0, players, sheet: [] };
const slip = {
  ...{ ...hand, round: 1, step: 0, top_discard: "7o", known: [], better: "take", position: "before" },
  played: { move: "draw", loss: 0.06, grade: "blunder" },
  reason: { en: "It makes a run." },
};
const review = {
  players: [[], [slip]].map((costliest) => ({ costliest, further: [], accuracy: 70, fortune: "even" })),
  chances: [0, 2].map((step) => ({ round: 1, step, chances: [0.5 + step / 4, 0.5 - step / 4] })),
  ...{ luckiest: null, best_player: 0 },
};

async function opened(reviewed: () => Answer, query = {}) {
  plant("language", "en");
  fakeServer(({ line }) =>
    line.endsWith("/review") ? reviewed() : [200, line.includes("/replay") ? replay : view],
  );
  const [{ default: ReviewPage }, { LocationProvider }] = await Promise.all([
    import("./ReviewPage"),
    import("preact-iso"),
  ]);
  const page = await onPage(
    <LocationProvider.ctx.Provider value={{ query } as never}>
      <ReviewPage id="t" />
    </LocationProvider.ctx.Provider>,
  );
  await after(200);
  const text = (selector: string) => page.querySelector(selector)?.textContent;
  async function tap(selector: string) {
    page.querySelector<HTMLElement>(selector)?.click();
    await after(100);
  }
  return { page, text, tap };
}

test("the moves are stepped through while the review is made, and it arrives at the same step", async () => {
  let state: object = { progress: 0.2, queued: false, review: null };
  const { page, text, tap } = await opened(() => [200, state]);
  await tap("[aria-label='Next move']");
  expect([text(".dock p"), text(".slip")]).toEqual(["Luis draws the 9 of cups.", undefined]);
  state = { progress: 1, queued: false, review };
  await after(1000);
  expect(text(".summing-up")).toMatch(/^You played best\./);
  expect(text("[aria-current]")).toMatch(/Luis draws.*Blunder/);
  expect(text(".slip")).toMatch(/Put yourself in their place.*It makes a run\./);
  expect(page.querySelector(".slip a")?.getAttribute("href")).toBe("/analisis?p=before");
  await tap("[data-step='2']");
  expect(text(".legend")).toMatch(/You 100%.*Luis 0%/);
});

test("and when it is refused", async () => {
  const { text, tap } = await opened(() => [422, { code: "too_long_to_review", message: "Too long." }]);
  await tap("[data-step='2']");
  expect([text("[role=alert]"), text(".dock p")]).toEqual([
    "Too long.",
    "Luis throws the 2 of swords. You win.",
  ]);
});

test("a slip does not give away a hand that is face down", async () => {
  const { page, text } = await opened(() => [200, { review }], { only: "0", round: "1", step: "1" });
  expect(text("[aria-current]")).toContain("Blunder");
  expect(page.querySelector(".slip, a[href^='/analisis'], [aria-current] .card-index")).toBeNull();
});
