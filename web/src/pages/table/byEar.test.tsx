import { expect, test, vi } from "vitest";
import { fakeVoice, listening } from "../../components/ear/testEar";
import { after, drawn, plant } from "../../testing";
import type { TableView } from "../../transport/types";

const HAND = ["1o", "2o", "3o", "7c", "7e", "4b", "12b"];
const player = (name: string, bot: string | null) => ({ name, bot, cards: 7, out: false, stand_in: false });
const START = {
  table: "t",
  phase: "playing",
  round: 1,
  rules: { limit: 100 },
  seat: 0,
  turn: 1,
  clock: null,
  players: [player("Ana", null), player("Simón", "greedy"), player("Eva", "greedy")],
  scores: [95, 20, 10],
  hand: HAND,
  groups: [HAND.slice(0, 3)],
  points: 30,
  top_discard: "5c",
  stock_size: 20,
  history: [],
  legal_moves: [],
  closes: [],
  offers: [],
  winner: null,
} as unknown as TableView;

/** The view after some steps, each as "seat action card". */
const at = (steps: string, more: object = {}) =>
  ({
    ...START,
    history: `- turn_up 5c,${steps}`
      .split(",")
      .filter(Boolean)
      .map((step, number) => {
        const [seat, action, card = null] = step.trim().split(" ");
        return { number, action, card, seat: seat === "-" ? null : Number(seat) };
      }),
    ...more,
  }) as TableView;

const LAP = "1 draw, 1 discard 9b, 2 take 9b, 2 discard 6e";
const DRAWING = at(LAP, { turn: 0, top_discard: "6e", legal_moves: ["draw", "take"] });
const throwing = (close?: object) =>
  at(`${LAP}, 0 draw`, {
    turn: 0,
    hand: [...HAND, "7b"],
    drawn: "7b",
    groups: [HAND.slice(0, 3), ["7c", "7e", "7b"]],
    points: 16,
    legal_moves: [...[...HAND, "7b"].map((card) => `discard ${card}`), ...(close ? ["close 12b"] : [])],
    closes: close ? [{ card: "12b", points: 4, ...close }] : [],
  });

async function seated(first: TableView) {
  plant("language", "es");
  plant("dialect", "spain");
  const { inMemory } = await import("../../device/store");
  const { Table } = await import("../../components/table/Table");
  const { Results } = await import("../../components/table/Results");
  await import("../../components/table/TableKeys");
  const { GameByEar } = await import("./GameByEar");
  vi.stubGlobal("matchMedia", () => ({ matches: true }));
  const [shown, moves] = [inMemory(first), [] as string[]];
  const play = (move: string) => moves.push(move);
  function Game() {
    const view = shown.use();
    return (
      <>
        <Table position={view} legal={view} onMove={play}>
          {view.result ? <Results position={view} /> : view.went_out && "Quedas fuera"}
        </Table>
        <GameByEar view={view} now={() => 0} says={[]} onMove={play} onHint={() => null} />
        <input />
      </>
    );
  }
  const heard = await listening(<Game />);
  await vi.waitUntil(() => document.querySelector(".by-ear"), 60_000);
  const arrival = await heard();
  function show(view: TableView) {
    shown.set(view);
    return heard();
  }
  function press(key: string, more: KeyboardEventInit = {}, on: Element | null = document.body) {
    on?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true, ...more }));
    return heard();
  }
  return { arrival, moves, show, press };
}

test("a rival's turn is one sentence, said once when it ends", async () => {
  const { arrival, show } = await seated(at(""));
  expect(arrival.join(" ")).toMatch(/^Ronda 1\. Sale el 5 de copas\. Escalera de oros: as, 2 y 3\. Sueltas/);
  expect(await show(at("1 draw"))).toEqual([]);
  expect(await show(at("1 draw, 1 discard 9b", { turn: 2 }))).toEqual([
    "Simón roba del mazo y tira el 9 de bastos.",
  ]);
  expect(await show(DRAWING)).toEqual(["Eva toma el 9 de bastos y tira el 6 de espadas. Te toca."]);
  expect(await show({ ...DRAWING })).toEqual([]);
});

test.each([
  [{}, {}, "Robas del mazo."],
  [{ speaksCards: true }, {}, "Puedes cerrar con 4."],
  [{ speaksCards: true }, { shared: true }, "Ana roba del mazo."],
])("with %o at %o, the voice's last word on a draw is “%s”", async (settings, table, last) => {
  for (const [name, value] of Object.entries({ speaksAloud: true, ...settings })) plant(name, value);
  const voice = fakeVoice();
  const { show } = await seated({ ...DRAWING, ...table });
  expect((await show({ ...throwing({}), ...table }))[0]).toMatch(
    /obas? el 7 de bastos\. Puedes cerrar con 4/,
  );
  for (let sentence = 0; sentence < 20; sentence++) voice.finish();
  expect(voice.said().at(-1)).toBe(last);
  expect(/7 de|Suelta/.test(voice.said().join())).toBe(last.includes("cerrar"));
});

test("a close is said once, with everyone's points, and so is each answer to a re-entry", async () => {
  const { show, press, moves } = await seated(at(""));
  const hand = (seat: number, points: number) => ({
    seat,
    points,
    groups: [],
    grown: [],
    loose: [],
    values: [],
  });
  const row = {
    points: [9, -10, 99],
    totals: [104, 10, 109],
    went_out: [0, 2],
    restarts: [null, null, null],
  };
  const ended = at("1 draw, 1 close", {
    phase: "results",
    result: { closer: 1, close: "all_grouped", lay_offs: [], hands: [hand(1, -10), hand(2, 99), hand(0, 9)] },
    sheet: [row],
    offers: [2, 0],
    legal_moves: ["reenter", "retire"],
  });
  expect((await show(ended)).join(" ")).toBe(
    "Simón roba del mazo y cierra con todo ligado. Anotas 9 y llevas 104. " +
      "Simón anota menos 10 y lleva 10. Eva anota 99, lleva 109 y se pasa.",
  );
  const back = { ...ended, offers: [0], sheet: [{ ...row, restarts: [null, null, 10] }] } as TableView;
  expect(await show(back)).toEqual(["Eva se reengancha con 10."]);
  expect([await press("f"), moves]).toEqual([["Pulsa F otra vez para quedarte fuera."], []]);
  await press("f");
  expect(moves).toEqual(["retire"]);
});

test("the game that goes on under a player's last results is not told until they watch it", async () => {
  const { show } = await seated(at(""));
  const later = { round: 2, hand: [], groups: [], turn: 1 };
  expect(await show(at(LAP, { ...later, went_out: {} }))).toEqual([]);
  expect(await show(at(LAP, later))).toEqual(["Ronda 2. Eva toma el 9 de bastos y tira el 6 de espadas."]);
});

test("keys read the table", async () => {
  const { press } = await seated(throwing());
  expect([await press("M"), await press("p"), await press("u"), await press("n")].flat()).toEqual([
    "Has robado el 7 de bastos. Escalera de oros: as, 2 y 3. Trío de sietes: copas, espadas y bastos. " +
      "Sueltas: 4 de bastos y rey de bastos. 16 puntos en sueltas.",
    "En el pozo, el 5 de copas. En el mazo, 20 cartas.",
    "Sale el 5 de copas. Simón roba del mazo y tira el 9 de bastos. " +
      "Eva toma el 9 de bastos y tira el 6 de espadas. Robas del mazo.",
    "Llevas 95. Eva lleva 10. Simón lleva 20. Se juega a 100.",
  ]);
});

test("no one key throws or closes, and a key that cannot act says why", async () => {
  const { show, press, moves } = await seated(at(""));
  expect(await press("r")).toEqual(["Espera: juega Simón."]);
  await show(DRAWING);
  expect(await press("t")).toEqual(["Primero roba una carta."]);
  await show(throwing({}));
  expect(await press("l")).toEqual(["Ya has robado: ahora tira una carta."]);
  expect((await press("t"))[0]).toContain("Primero elige");
  expect(await press("5")).toEqual(["No tienes ningún 5."]);
  expect(await press("c")).toEqual(["Pulsa C otra vez para cerrar con 4, tirando el rey de bastos."]);
  expect([await press("4"), moves]).toEqual([["4 de bastos, suelta."], []]);
  await press("t");
  expect(moves).toEqual(["discard 4b"]);
});

test("a close that may put the player out is asked about, and more of the same key does not answer", async () => {
  const { press, moves } = await seated(throwing({ may_go_out: true }));
  await press("c");
  expect((await press("c"))[0]).toContain("llegarás a 99 puntos");
  await press("c", {}, document.querySelector("dialog"));
  expect(moves).toEqual([]);
  await press("s", {}, document.querySelector("dialog"));
  expect(moves).toEqual(["close 12b"]);
});

test("a key does nothing in a field, with a modifier, held down, under a window, or when turned off", async () => {
  const { press, moves } = await seated(DRAWING);
  await press("r", {}, document.querySelector("main > input"));
  for (const how of ["ctrlKey", "altKey", "metaKey", "repeat"]) await press("r", { [how]: true });
  expect((await press("?", { shiftKey: true }))[0]).toContain("R: Robar del mazo.");
  expect(document.querySelector("dialog")?.textContent).toContain("Robar del mazo tecla R");
  await press("r");
  await press("Escape");
  const { singleKeys } = await import("../../device/settings");
  singleKeys.set(false);
  await press("r");
  expect(moves).toEqual([]);
  singleKeys.set(true);
  await press("r");
  expect(moves).toEqual(["draw"]);
});

test("the clock's last seconds, its move and a stand-in are each told once", async () => {
  const timed = { ...DRAWING, clock: 40, waiting_since: 0 };
  const { show } = await seated(timed);
  await after(29_500);
  expect(await show(timed)).toEqual(["Te quedan 10 segundos."]);
  const players = START.players.with(0, { ...START.players[0], missed_turns: 3, stand_in: true } as never);
  expect((await show({ ...timed, players })).join(" ")).toBe(
    "Un bot está jugando por ti. Se acabó tu tiempo, y el reloj ha jugado por ti.",
  );
  expect(await show({ ...timed, players: [...players] })).toEqual([]);
});

test.each([
  ["alone with bots", {}, 1],
  ["with a clock", { clock: 30 }, 5],
  ["with another person", { players: [player("Ana", null), player("Luis", null)] }, 5],
])("%s, how many steps show while the voice speaks and the turn has come", async (_, table, steps) => {
  plant("speaksAloud", true);
  const voice = fakeVoice();
  const { inMemory } = await import("../../device/store");
  const { usePaced } = await import("./pace");
  vi.stubGlobal("matchMedia", () => ({ matches: true }));
  const latest = inMemory(at("", table));
  const shown = await drawn(() => usePaced(latest.use()));
  (await import("../../components/ear/voice")).speak("Una frase larga.");
  latest.set(at("1 draw", table));
  await after(500);
  expect(shown().history.length).toBe(1);
  latest.set({ ...DRAWING, ...table } as TableView);
  await after(500);
  expect(shown().history.length).toBe(steps);
  voice.finish();
  await after(500);
  expect(shown().history.length).toBe(5);
});
