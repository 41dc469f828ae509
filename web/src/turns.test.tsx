import { render } from "preact";
import { expect, test, vi } from "vitest";
import { after, fakeServer, myGame, onPage, plant } from "./testing";
import type { MyGame } from "./transport/turns";
import type { TableView } from "./transport/types";

const [ANA, EVA] = ["ana", "eva"].map((player) => ({ player, name: player }));
const yours = (table: string, more?: Partial<MyGame>) =>
  myGame(table, { your_turn: true, turn: [0], ...more });

async function openApp(games: MyGame[], people = [ANA]) {
  plant("language", "es");
  plant("people", people);
  const [worker, badge] = [new EventTarget(), { count: 9 }];
  Object.assign(navigator, {
    serviceWorker: worker,
    setAppBadge: async (count: number) => Object.assign(badge, { count }),
    clearAppBadge: async () => Object.assign(badge, { count: 0 }),
  });
  const server = fakeServer(() => [200, { games }]);
  const turns = await import("./transport/turns");
  const { useTabNamed, useTitle } = await import("./components/controls/Page");
  function App() {
    useTitle("Reglas");
    useTabNamed(turns.useTurnsWatched());
    return null;
  }
  await onPage(<App />);
  await after(500);
  return { server, worker, badge, turns };
}

test("the title and the badge count the games in which people wait, and clear when none does", async () => {
  const bots = yours("bots", {
    players: myGame("").players.map((each, seat) => ({ ...each, bot: seat ? "greedy" : null })),
  });
  const games = [yours("a"), yours("b"), bots, myGame("c")];
  const { server, badge, worker } = await openApp(games);
  expect([document.title, badge.count]).toEqual(["🔔 ¡Te toca! (2) · Reglas · Chinchón", 2]);
  server.answer = () => [200, { games: games.slice(2) }];
  worker.dispatchEvent(new MessageEvent("message", { data: { type: "notice" } }));
  await after(500);
  expect([document.title, badge.count]).toEqual(["Reglas · Chinchón", 0]);
});

test("a browser with no player asks nothing, and has no badge", async () => {
  const { server, badge } = await openApp([yours("a")], []);
  await after(600_000);
  expect([server.sent, badge.count]).toEqual([[], 0]);
});

test("a hidden tab goes on asking, seldom", async () => {
  vi.spyOn(document, "hidden", "get").mockReturnValue(true);
  const { server } = await openApp([myGame("a")]);
  server.answer = () => [200, { games: [yours("a")] }];
  await after(600_000);
  expect([document.title, server.sent.length]).toEqual(["🔔 ¡Te toca! · Reglas · Chinchón", 6]);
  vi.restoreAllMocks();
});

test("with no network the title claims nothing, and the badge stays until the person changes", async () => {
  const { server, badge } = await openApp([yours("a")]);
  server.answer = () => "lost";
  await after(60_000);
  expect([document.title, badge.count]).toEqual(["Reglas · Chinchón", 1]);
  (await import("./device/people")).people.set([EVA, ANA] as never);
  await after(500);
  expect(badge.count).toBe(0);
});

test("the open table counts once, by its own word and with no request", async () => {
  const { server, badge, turns } = await openApp([yours("a"), yours("b")]);
  function Table({ your_turn }: { your_turn: boolean }) {
    turns.useOpenTable({ table: "a", your_turn } as TableView);
    return null;
  }
  const page = await onPage(<Table your_turn />);
  expect(document.title).toBe("🔔 ¡Te toca! (2) · Chinchón");
  render(<Table your_turn={false} />, page);
  await after(500);
  expect([document.title, badge.count, server.sent.length]).toEqual([
    "🔔 ¡Te toca! · Reglas · Chinchón",
    1,
    1,
  ]);
  render(null, page);
  await after(500);
  expect(server.sent).toHaveLength(2);
});
