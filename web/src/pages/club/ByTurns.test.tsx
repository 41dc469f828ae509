import { expect, test, vi } from "vitest";
import { after, onPage, plant } from "../../testing";
import type { ClubView, Schemas } from "../../transport/types";

type Game = Schemas["GameByTurns"];

const person = (name: string, guest = false) => ({ player: name, name, portrait: null, guest });
const MEMBERS = [person("Ana"), person("Bea"), person("Cris"), person("Paco", true)];

const game = (names: string, more: Partial<Game> = {}): Game => ({
  table: "t",
  state: "playing",
  players: names.split(" ").map((name) => person(name)),
  seat: names.startsWith("Ana") ? 0 : null,
  turn: [1],
  your_turn: false,
  free_seats: 0,
  paused: false,
  waiting_since: 0,
  due_at: null,
  ...more,
});
const MINE = { turn: [0], your_turn: true };
const FREE: Partial<Game> = { state: "lobby", turn: [], free_seats: 1 };

async function shown(games: Game[], more: Partial<ClubView> = {}) {
  plant("language", "es");
  const { ByTurns } = await import("./ByTurns");
  const by_turns = games.map((each, number) => ({ ...each, table: `t${number}` }));
  const club = { id: "c", player: "Ana", members: MEMBERS, rules: { limit: 100, rounds: null } };
  const view = { ...club, by_turns, called_off: [], ...more } as unknown as ClubView;
  const call = vi.fn(async () => ({ table: "new" }));
  const page = await onPage(<ByTurns view={view} call={call as never} />);
  document.body.replaceChildren(page); // a checkbox changes only in a document
  const all = (selector: string) => [...page.querySelectorAll<HTMLElement>(selector)];
  const read = (selector: string) =>
    all(selector).map((each) => each.textContent?.replace(/\s+/g, " ").trim());
  async function tap(words: string) {
    all("button, label")
      .findLast((each) => (each.getAttribute("aria-label") ?? each.textContent)?.includes(words))
      ?.click();
    await after(100);
  }
  async function submit() {
    page.querySelector("form")?.dispatchEvent(new Event("submit", { cancelable: true }));
    await after(100);
    return call.mock.lastCall;
  }
  return { all, read, tap, submit };
}

test("with no games it is one button", async () => {
  const { read } = await shown([]);
  expect(read("h2, button")).toEqual(["Jugar por turnos"]);
});

test("each game says whom it waits for, and only a stranger's is watched", async () => {
  const { all, read } = await shown([
    game("Ana Bea", MINE),
    game("Ana Cris", { ...MINE, state: "lobby" }),
    game("Ana Bea Cris", { state: "lobby", turn: [1, 2] }),
    game("Ana Cris", { paused: true }),
    game("Bea", FREE),
    game("Bea Cris Dani Eva"),
  ]);
  for (const fold of all("details")) Object.assign(fold, { open: true }).dispatchEvent(new Event("toggle"));
  await after(100);
  expect(read("li")).toEqual([
    expect.stringMatching(/^Con Bea Te toca desde el /),
    expect.stringMatching(/^Con Cris Te reta desde el /),
    "Con Bea y Cris Falta que acepten Bea y Cris",
    "Con Cris En pausa · Le toca a Cris",
    "Bea Hay sitio Falta una persona",
    "Bea, Cris y 2 más Le toca a Cris",
  ]);
  expect(
    all("a")
      .map((link) => link.getAttribute("href"))
      .slice(3),
  ).toEqual(["/t/t3", "/t/t4", "/t/t5?mirar"]);
});

test("of sixty games a few are shown, free seats among them, and the fold says what waits in it", async () => {
  const times = (count: number, each: Game) => Array<Game>(count).fill(each);
  const { read } = await shown([
    ...times(10, game("Ana Bea", MINE)),
    ...times(20, game("Ana Cris")),
    ...times(5, game("Bea", FREE)),
    ...times(25, game("Bea Cris")),
  ]);
  expect(read(".club-call")).toEqual([...Array(4).fill("Te toca"), "Hay sitio", "Hay sitio"]);
  expect(read("summary")).toEqual(["54 partidas más (te toca en 6)"]);
});

test("a refusal is told until it has been read, to each person of a phone", async () => {
  const called_off = [{ table: "t", name: "Bea", declined: true }];
  const { read, tap } = await shown([], { called_off });
  expect(read(".note")).toEqual(["Bea no ha aceptado el reto."]);
  await tap("Entendido");
  expect(read(".note")).toEqual([]);
  expect((await shown([], { called_off, player: "Cris" })).read(".note")).toHaveLength(1);
});

test("the dialog suggests a short game, for anyone or for members who have a phone", async () => {
  const { read, tap, submit } = await shown([]);
  await tap("Jugar por turnos");
  expect(read(".club-picks label")).toEqual(["Con quien se apunte ✓", "Bea", "Cris"]);
  expect(await submit()).toEqual(["POST", "/turns", { seats: 2, days: null, limit: 50 }]);
  await tap("Jugar por turnos");
  await tap("Cris");
  await tap("Partida corta");
  expect(read("[type=submit]")).toEqual(["Retar a Cris"]);
  expect(await submit()).toEqual(["POST", "/turns", { members: ["Cris"], days: null, limit: 100 }]);
});
