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

async function seated(first: TableView, early = "") {
  plant("language", "es");
  plant("dialect", "spain");
  const { inMemory } = await import("../../device/store");
  const { Table } = await import("../../components/table/Table");
  const { Results } = await import("../../components/table/Results");
  await import("../../components/table/TableKeys");
  const { ApiError } = await import("../../transport/transport");
  const { GameByEar } = await import("./GameByEar");
  vi.stubGlobal("matchMedia", () => ({ matches: true }));
  const [shown, moves] = [inMemory(first), [] as string[]];
  const play = (move: string) => moves.push(move);
  const [ahead, hint] = [inMemory<string | undefined>(undefined), inMemory("")];
  const which = new ApiError(422, "which_card", "¿Cuál de ellas: el 7 de copas o el de espadas?");
  function type(key: string, more: KeyboardEventInit = {}, on: Element | null = document.body) {
    const event = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true, ...more });
    on?.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: performance.now() }));
    return event;
  }
  for (const key of early) type(key, {}, document.documentElement);
  function Game() {
    const words = hint.use();
    const view = shown.use();
    return (
      <>
        <Table
          position={view}
          legal={view}
          onMove={play}
          ahead={ahead.use()}
          read={() => Promise.reject(which)}
        >
          {view.result ? <Results position={view} /> : view.went_out && "Quedas fuera"}
        </Table>
        <GameByEar
          view={view}
          now={() => 0}
          says={[]}
          onMove={play}
          hint={{ ask: async () => {}, move: "draw", words }}
        />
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
    type(key, more, on);
    return heard();
  }
  async function dictate(text: string) {
    const field = document.querySelector(".command-box input") as HTMLInputElement;
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    await after(50);
    field.form?.dispatchEvent(new Event("submit", { cancelable: true }));
    return heard();
  }
  return { arrival, moves, show, press, type, dictate, heard, ahead, hint };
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
    reentry_total: 10,
  });
  expect((await show(ended)).join(" ")).toBe(
    "Simón roba del mazo y cierra con todo ligado. Anotas 9 y llevas 104. " +
      "Simón anota menos 10 y lleva 10. Eva anota 99, lleva 109 y se pasa. Eva decide si se reengancha.",
  );
  const back = {
    ...ended,
    offers: [0],
    legal_moves: ["reenter", "retire"],
    sheet: [{ ...row, restarts: [null, null, 10] }],
  } as TableView;
  expect((await show(back)).join(" ")).toMatch(/^Eva se reengancha con 10\. Te has pasado.* Pulsa V .* F /);
  expect((await press("q"))[0]).toContain("Te toca decidir si te reenganchas. Pulsa V");
  expect([await press("f"), moves]).toEqual([["Pulsa F otra vez para quedarte fuera."], []]);
  await press("f");
  expect(moves).toEqual(["retire"]);
  const people = ["Ana", "Simón", "Eva"].map((name) => player(name, null));
  const waiting = (...waiting: number[]) =>
    ({ ...back, players: people, offers: [], legal_moves: [], waiting }) as unknown as TableView;
  expect(await show(waiting(1, 2))).toEqual(["Esperando a Simón y Eva."]);
  expect(await show(waiting(2))).toEqual([]);
});

test("the game that goes on under a player's last results is not told until they watch it", async () => {
  const { show } = await seated(at(""));
  const later = { round: 2, hand: [], groups: [], turn: 1 };
  expect(await show(at(LAP, { ...later, went_out: {} }))).toEqual([]);
  expect(await show(at(LAP, later))).toEqual(["Ronda 2. Eva toma el 9 de bastos y tira el 6 de espadas."]);
});

test("a shared phone leaves the next person's name to its cover", async () => {
  const table: object = { shared: true, players: [player("Ana", null), player("Luis", null)] };
  const { show } = await seated({ ...throwing(), ...table });
  expect(await show(at(`${LAP}, 0 draw, 0 discard 4b`, table))).toEqual(["Ana tira el 4 de bastos."]);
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

test.each([
  [DRAWING, "hola, qué tal"],
  [throwing({}), "ok, te llamo"],
  [throwing({}), "caca y acá cuatro"],
])("a sentence typed at the table plays nothing: %#", async (view, sentence) => {
  const { type, press, moves } = await seated(view);
  for (const key of sentence) {
    type(key);
    await after(200);
  }
  expect([type(" ").defaultPrevented, type("Enter").defaultPrevented, moves]).toEqual([true, true, []]);
  await after(1300);
  expect((await press("p")).at(-1)).toContain("En el pozo");
});

test.each([
  ["c", "close 12b"],
  ["t", "discard 12b"],
])("after a card is clicked, %s needs its second press", async (key, move) => {
  const { press, moves, heard } = await seated(throwing({}));
  document.querySelector<HTMLElement>('.held[aria-label^="rey de bastos" i]')?.click();
  await heard();
  expect((await press("q"))[0]).toBe("Te toca: tira la carta elegida, o elige otra.");
  expect([(await press(key))[0], moves]).toEqual([expect.stringContaining("otra vez"), []]);
  await press(key);
  expect(moves).toEqual([move]);
});

test.each([
  ["c", /Pulsa C otra vez[^.]*\.$/],
  ["ok c", /^(?!.*(Has robado|Pulsa)).*Robas el 7.*en sueltas\.$/],
])("“%s”, typed before the keys have arrived, counts as it would have", async (early, said) => {
  expect((await seated(throwing({}), early)).arrival.join(" ")).toMatch(said);
});

test("a lone letter in the box is that key", async () => {
  plant("screenReader", true);
  const { dictate, moves } = await seated(DRAWING);
  expect((await dictate("P."))[0]).toContain("En el pozo, el 6 de espadas");
  expect((await dictate("m"))[0]).toContain("Sueltas");
  expect([await dictate("s"), moves]).toEqual([["La ronda no ha terminado."], []]);
  await dictate("l");
  expect(moves).toEqual(["take"]);
});

test("while a move waits, each reading says so and agrees with the screen", async () => {
  const { press, show, ahead, heard } = await seated({ ...DRAWING, under_discard: "5c" });
  ahead.set("take");
  await heard();
  const waits = "Tu jugada espera a llegar a la mesa: tomar el 6 de espadas.";
  expect(await press("q")).toEqual([waits]);
  expect(await press("p")).toEqual([`${waits} En el pozo, el 5 de copas. En el mazo, 20 cartas.`]);
  expect((await press("m"))[0]).toMatch(/^Tu jugada espera.*Sueltas: .*6 de espadas/);
  ahead.set(undefined);
  await show(throwing());
  ahead.set("discard 7b");
  await heard();
  const [, cards] = (await press("m")).join().split("tirar el 7 de bastos.");
  expect(cards).toMatch(/^(?!.*7 de bastos).*Sueltas: .*7 de copas/);
});

test("with other people, the voice names no card in a hint or a refusal until it is asked again", async () => {
  for (const setting of ["speaksAloud", "screenReader"]) plant(setting, true);
  const voice = fakeVoice();
  const players = START.players.with(1, player("Luis", null) as never);
  const { press, dictate, hint, heard } = await seated({ ...throwing({}), players });
  async function aloud(act: () => unknown) {
    const from = voice.said().length;
    await act();
    await heard();
    for (let sentence = 0; sentence < 20; sentence++) voice.finish();
    return voice.said().slice(from).join(" ");
  }
  async function ask() {
    hint.set("");
    await after(100);
    hint.set("Tirar el rey de bastos.");
  }
  for (const _ of ["a tap", "its double"]) expect(await aloud(ask)).toMatch(/^Hay una pista.*otra vez\.$/);
  expect(await aloud(() => press("c"))).toBe("Pulsa C otra vez para cerrar.");
  expect(await aloud(() => dictate("tiro el 7"))).toMatch(/^No se ha jugado nada\D*$/);
  expect(await aloud(ask)).toBe("Tirar el rey de bastos.");
});

test("a window's title is spoken once, and muting the cards hushes the voice", async () => {
  plant("speaksAloud", true);
  const voice = fakeVoice();
  const { press, heard } = await seated(DRAWING);
  await press("x");
  await press("?");
  expect(voice.said().at(-1)).toBe("Preguntas y teclas");
  const { speaking } = await import("../../components/ear/voice");
  document.querySelector<HTMLElement>('[aria-label="Quitar el sonido de las cartas"]')?.click();
  await heard();
  expect(speaking.get()).toBe(false);
  expect(document.querySelector(".table-bar")?.textContent).toContain("Solo voz");
});

test("at the end, the key that goes on names the way to another game, and then takes it", async () => {
  const { press } = await seated(at("", { phase: "over", winner: 1 }));
  const foot = document.querySelector("main")?.appendChild(document.createElement("div")) as HTMLElement;
  foot.className = "another-game";
  foot.innerHTML = '<button class="button">Revancha</button>';
  const pressed = vi.fn();
  foot.onclick = pressed;
  expect(await press("s")).toEqual(["La partida ha terminado. Pulsa S otra vez: Revancha."]);
  expect(pressed).not.toHaveBeenCalled();
  await press("s");
  expect(pressed).toHaveBeenCalledOnce();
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
  const played = at(`${LAP}, 0 draw, 0 discard 4b`, { players });
  expect((await show(played)).join(" ")).toBe(
    "Se acabó tu tiempo, y el reloj ha jugado por ti. Robas del mazo y tiras el 4 de bastos. Un bot está jugando por ti.",
  );
  expect(await show({ ...played, players: [...players] })).toEqual([]);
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
  const shown = await drawn(() => usePaced(latest.use()).view);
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
