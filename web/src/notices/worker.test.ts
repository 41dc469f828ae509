import { expect, test, vi } from "vitest";
import { after, fakeServer } from "../testing";
import { remember } from "./memory";
import type { Stance, ToPage } from "./messages";
import { fakeBrowser, lend } from "./testBrowser";
import { follow, resubscribe, type Scope, show } from "./worker";

const TURN = {
  kind: "turn",
  title: "Te toca",
  body: "Lucía ha jugado.",
  url: "/t/abc?como=mama",
  tag: "mama abc",
  player: "mama",
  name: "Mamá",
  waiting: 2,
};

/** With no stance, it is frozen. */
function pageAt(path: string, stance?: Stance) {
  const heard: ToPage[] = [];
  function postMessage(message: ToPage, ports?: { answer(stance: Stance): void }[]) {
    if (message.type !== "stance") heard.push(message);
    else if (stance) ports?.[0]?.answer(stance);
  }
  return { url: location.origin + path, heard, postMessage, focus: vi.fn(async () => {}) };
}

function worker(pages: ReturnType<typeof pageAt>[] = [], knows?: string[]) {
  const registration = fakeBrowser(knows).registrationAt("/");
  const [openWindow, badge] = [vi.fn(async () => {}), vi.fn(async () => {})];
  lend(navigator, "setAppBadge", badge);
  lend(
    globalThis,
    "MessageChannel",
    class {
      port1: { onmessage?(event: object): void } = {};
      port2 = { answer: (data: Stance) => this.port1.onmessage?.({ data }) };
    },
  );
  vi.setSystemTime(new Date(2027, 0, 5, 12));
  const scope = { registration, clients: { matchAll: async () => pages, openWindow } } as unknown as Scope;
  const push = (changes: object = {}) => show(scope, JSON.stringify({ ...TURN, ...changes }));
  const tap = (url = TURN.url) => Promise.all([follow(scope, { url, player: "mama" }), after(1000)]);
  return { scope, registration, push, tap, openWindow, badge };
}

test("a push is shown, sets the badge and is told to the open pages", async () => {
  const page = pageAt("/");
  const { registration, push, badge } = worker([page]);
  await push();
  expect(registration.onShow).toMatchObject([
    { title: "Te toca", body: TURN.body, renotify: true, data: { url: TURN.url, player: "mama" } },
  ]);
  expect([badge.mock.calls, page.heard]).toEqual([[[2]], [{ type: "notice" }]]);
});

test.each([
  undefined,
  "",
  "{",
  "null",
  "7",
  '"hola"',
  "[]",
  '{"title": 3, "url": {}, "tag": "", "waiting": "x"}',
])(
  "a push of %j still shows something, in the device's language, that leads to the first page",
  async (text) => {
    const { scope, registration, badge } = worker();
    await remember({ language: "en" });
    await show(scope, text);
    expect(registration.onShow).toMatchObject([
      { title: "You have a notice from the game", data: { url: "/" } },
    ]);
    expect(registration.onShow[0]?.tag).toBeTruthy();
    expect(badge).not.toHaveBeenCalled();
  },
);

test("it is shown though the caches, the badge and the list of notices all fail", async () => {
  const { registration, push, badge } = worker([], []);
  const broken = () => Promise.reject(new Error("broken"));
  vi.stubGlobal("caches", { match: broken });
  badge.mockImplementation(broken);
  registration.getNotifications = broken;
  await push();
  expect(registration.onShow).toHaveLength(1);
});

test.each([[["silent", "renotify"]], [[]]])(
  "a newer one replaces its own tag's, knowing %j",
  async (knows) => {
    const { registration, push } = worker([], knows);
    await push();
    await push({ tag: "mama xyz", title: "Otra" });
    await push({ title: "Ganaste" });
    expect(registration.onShow.map(({ title }) => title)).toEqual(["Otra", "Ganaste"]);
  },
);

test.each([
  [21, 59, false],
  [22, 0, true],
  [3, 0, true],
  [7, 59, true],
  [8, 0, false],
])("at %i:%i it is silent: %s, except for whoever asked for sound", async (hour, minute, silent) => {
  const { registration, push } = worker();
  await remember({ people: ["mama", "papa"], loud: ["papa"] });
  vi.setSystemTime(new Date(2027, 0, 5, hour, minute));
  await push();
  await push({ player: "papa", tag: "papa abc" });
  expect(registration.onShow.map((each) => [!!each.silent, !!each.renotify])).toEqual([
    [silent, !silent],
    [false, true],
  ]);
});

test("on a shared phone it says whom it is for, and the badge stays the present person's", async () => {
  const { registration, push, badge } = worker();
  await remember({ people: ["papa", "mama"] });
  await push();
  expect(registration.onShow[0]?.title).toBe("Mamá · Te toca");
  expect(badge).not.toHaveBeenCalled();
});

test.each([
  "https://other.test/t/abc",
  "//other.test/t/abc",
  "/.//other.test",
  "/\\other.test",
  "javascript:alert(1)",
  "/api/me/data",
  "http://[",
])("a tap on %s opens only the first page", async (url) => {
  const { tap, openWindow } = worker();
  await tap(url);
  expect(openWindow.mock.calls).toEqual([["/"]]);
});

test.each<[string, [string, Stance?][], number]>([
  [
    "the tab that is there",
    [
      ["/", "free"],
      ["/", "there"],
    ],
    1,
  ],
  [
    "a tab that can leave",
    [
      ["/t/live", "busy"],
      ["/reglas", "free"],
    ],
    1,
  ],
  ["a frozen tab that was there", [["/", "free"], ["/t/abc?como=mama"]], 1],
  ["a new window, beside a live game", [["/t/abc", "busy"]], -1],
  ["a new window, beside a tab that does not answer", [["/reglas"]], -1],
  ["a new window, with none open", [], -1],
])("a tap goes to %s", async (_, open, chosen) => {
  const pages = open.map(([path, stance]) => pageAt(path, stance));
  const { tap, openWindow } = worker(pages);
  await tap();
  expect(pages.map(({ heard, focus }) => [heard, focus.mock.calls.length])).toEqual(
    pages.map((_, index) =>
      index === chosen ? [[{ type: "open", url: TURN.url, player: "mama" }], 1] : [[], 0],
    ),
  );
  expect(openWindow.mock.calls).toEqual(chosen < 0 ? [[TURN.url]] : []);
});

test("a subscription that the browser ends is made again and moved, only if one was wanted", async () => {
  const page = pageAt("/");
  const { scope } = worker([page]);
  const server = fakeServer(() => [200, { key: "BAEC" }]);
  await resubscribe(scope);
  expect(server.sent).toEqual([]);

  await remember({ endpoint: "https://push.test/old" });
  server.answer = ({ line }) => (line.startsWith("PUT") ? "lost" : [200, { key: "BAEC" }]);
  await resubscribe(scope);
  server.answer = () => [200, { key: "BAEC" }];
  await resubscribe(scope);
  const move = { endpoint: "https://push.test/1", replaces: "https://push.test/old" };
  expect(server.sent.filter(({ line }) => line === "PUT /api/browser/push").map(({ body }) => body)).toEqual([
    move,
    move,
  ]);
  expect(page.heard).toContainEqual({ type: "resubscribed" });
});
