import { expect, test, vi } from "vitest";
import { after } from "../../testing";

const { answers, ask } = vi.hoisted(() => ({ answers: new Map<string, object>(), ask: vi.fn() }));
vi.mock("./engine", () => ({
  Engine: class {
    ask = ask;
    stop() {}
  },
}));
vi.mock("./storage", () => ({
  database: async () => ({
    get: async (_: string, path: string) => answers.get(path),
    put: async (_: string, answer: object, path: string) => answers.set(path, answer),
    getAllKeysFromIndex: async () => [],
  }),
}));

const PATH = "/api/tables/t/review";

/** What a page that has just loaded is given, by an engine that would make `review`. */
async function reviewed(review: string) {
  vi.resetModules();
  ask.mockResolvedValue({ body: { review } });
  const { askForReview } = await import("./reviews");
  await askForReview(PATH);
  await after(0);
  return askForReview(PATH);
}

test("a kept review is made again if another engine made it or it is damaged, and only then", async () => {
  answers.set(PATH, { token: null, body: { review: "of release 1.1" }, at: 1 });
  expect(await reviewed("first")).toEqual({ review: "first" });
  expect(await reviewed("needless")).toEqual({ review: "first" });
  vi.stubGlobal("__ENGINE__", { python: "chinchon-later.zip" });
  expect(await reviewed("second")).toEqual({ review: "second" });
  answers.set(PATH, { ...answers.get(PATH), body: { review: [] } });
  expect(await reviewed("third")).toEqual({ review: "third" });
});
