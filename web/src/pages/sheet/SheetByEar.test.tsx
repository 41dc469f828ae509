import { render } from "preact";
import { expect, test, vi } from "vitest";
import { after, onPage, plant } from "../../testing";
import type { SheetView } from "../../transport/types";

const NONE = [null, null, null];

/** A sheet with these rounds' points. */
function sheet(points: number[][], rest: Partial<SheetView> = {}) {
  const sum = (count: number) =>
    NONE.map((_, seat) => points.slice(0, count).reduce((total, row) => total + (row[seat] ?? 0), 0));
  return {
    sheet: "s",
    keeper: true,
    players: ["Ana", "Luis", "Eva"],
    rules: { limit: 100 },
    rounds: points.map((_, index) => ({ id: `r${index}` })),
    rows: points.map((row, index) => ({ points: row, totals: sum(index + 1), closer: 0, restarts: NONE })),
    totals: sum(points.length),
    ...{ out: [], offers: [], resigned: [], absent: [], winner: null, placings: null, dealer: 1 },
    ...rest,
  } as SheetView;
}

async function listening(language: string, first: SheetView) {
  plant("language", language);
  const spoken: string[] = [];
  vi.stubGlobal(
    "SpeechSynthesisUtterance",
    class {
      constructor(public text: string) {}
    },
  );
  vi.stubGlobal("speechSynthesis", {
    getVoices: () => [],
    cancel() {},
    speak({ text, onend }: { text: string; onend?(): void }) {
      if (text) spoken.push(text);
      setTimeout(() => onend?.());
    },
  });
  const { ReadOut, SheetByEar } = await import("./SheetByEar");
  const { Announcer } = await import("../../components/ear/announce");
  const screen = (view: SheetView) => (
    <>
      <SheetByEar view={view} />
      <ReadOut view={view} class="read" />
      <Announcer />
    </>
  );
  const page = document.body.appendChild(await onPage(screen(first)));
  /** What the voice and a screen reader get from this. */
  async function heard(act: () => void) {
    act();
    await after(500);
    const both = {
      voice: spoken.splice(0).join(" "),
      reader: page.querySelector(".announcer")?.textContent?.trim(),
    };
    await after(6000);
    return both;
  }
  return { page, heard, shows: (view: SheetView) => heard(() => render(screen(view), page)) };
}

test("a saved round is said once, with its minus in words, however often the view comes", async () => {
  plant("speaksAloud", true);
  const { shows } = await listening("es", sheet([]));
  const words = "Ronda 1 anotada. Totales: Ana, menos 10; Luis, 30; Eva, 5. Reparte Luis.";
  expect(await shows(sheet([[-10, 30, 5]]))).toEqual({ voice: words, reader: words });
  expect(await shows(sheet([[-10, 30, 5]], { version: 9 }))).toEqual({ voice: "", reader: "" });
  expect((await shows(sheet([[-10, 3, 5]]))).voice).toMatch(/^La hoja ha cambiado\. Totales: .*Luis, 3;/);
  expect((await shows(sheet([]))).voice).toMatch(/^La hoja ha cambiado\. Totales: Ana, 0;/);
});

test("offers are told, and each answer without the totals again", async () => {
  const rounds = [[0, 110, 120]];
  const offered = { out: [1, 2], reentry_total: 0, dealer: null };
  const { shows } = await listening("en", sheet([]));
  expect(await shows(sheet(rounds, { ...offered, offers: [1, 2] }))).toEqual({
    voice: "",
    reader:
      "Round 1 scored. Totals: Ana, 0; Luis, 110; Eva, 120. Luis and Eva may re-enter at 0. Does Luis re-enter?",
  });
  const back = { out: [2], totals: [0, 0, 120] };
  expect((await shows(sheet(rounds, { ...offered, ...back, offers: [2] }))).reader).toBe(
    "Luis re-enters at 0. Eva may re-enter at 0.",
  );
  expect((await shows(sheet(rounds, back))).reader).toBe("Eva is out. Luis deals.");
});

test.each([
  [false, "Totals: Ana, minus 7; Luis, 101, out; Eva, 40, left the game. Ana wins!"],
  [true, ""],
])("the button speaks with the voice off, unless a screen reader is in use: %s", async (reader, voice) => {
  plant("screenReader", reader);
  const ended = { out: [1, 2], resigned: [2], winner: 0, placings: [1, 2, 3] };
  const { page, heard } = await listening("en", sheet([[-7, 101, 40]], ended));
  const both = await heard(() => page.querySelector<HTMLElement>(".read")?.click());
  expect(both.voice).toBe(voice);
  expect(both.reader).toContain("Ana, minus 7");
});

test("the chart's words follow each total, and a re-entry", async () => {
  plant("language", "es");
  const { courseInWords } = await import("./news");
  const view = sheet([
    [0, 60, 9],
    [2, 50, 9],
  ]);
  Object.assign(view.rows[1] ?? {}, { restarts: [null, 18, null] });
  expect(courseInWords(view)).toBe("Ana: 0, 2. Luis: 60, 110, inicio 18. Eva: 9, 18.");
});
