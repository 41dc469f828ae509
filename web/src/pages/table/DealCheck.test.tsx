import { expect, test, vi } from "vitest";
import TRUE from "../../../../tests/released/1.0/record.json";
import type { Witnessed } from "../../fairness/witness";
import { fakeServer, onPage, plant } from "../../testing";
import type { TableView } from "../../transport/types";

type Played = typeof TRUE;
type Event = Played["events"][number];

const first = (record: Played, type: string) => record.events.find((event) => event.type === type) as Event;

function swap(cards: string[] = []) {
  const other = cards.findLastIndex((card) => card !== cards.at(-1));
  cards.push(...cards.splice(other, 1));
}

/** What seat 0 saw of that game. It sits after the dealer of five, so it had every fifth card. */
const seenByFirst = (): Witnessed => ({
  commitment: TRUE.commitment,
  contribution: TRUE.contributions[0] ?? null,
  taken: true,
  hands: {
    1: { cards: first(TRUE, "deal").deck?.filter((_, at) => at < 35 && at % 5 === 0) ?? [], steps: 1 },
  },
});

async function checked(record: Played, seen?: Witnessed) {
  plant("language", "es");
  if (seen) plant("witnessed", { t: seen });
  fakeServer(() => [200, record]);
  const { DealCheck } = await import("./DealCheck");
  const page = await onPage(
    <DealCheck view={{ table: "t", players: [{ out: false }], seat: seen ? 0 : null } as TableView} />,
  );
  const verdict = () => page.querySelector(".deal-check")?.getAttribute("data-verdict");
  await vi.waitUntil(() => verdict() !== "checking", 20_000);
  return [verdict(), page.querySelector("p")?.textContent];
}

test("a true record is witnessed by a player", async () => {
  expect(await checked(TRUE, seenByFirst())).toEqual([
    "witnessed",
    expect.stringContaining("Tu navegador ha repetido cada barajada"),
  ]);
});

test("and is consistent for someone who was not there", async () => {
  expect(await checked(TRUE)).toEqual(["consistent", expect.stringContaining("no participó")]);
});

test.each<[string, string, (record: Played, seen: Witnessed) => unknown]>([
  ["another secret", "secret", (record) => Object.assign(record, { secret: "0".repeat(64) })],
  ["another contribution", "cards", (record) => record.contributions.splice(0, 1, "other")],
  ["two cards swapped in a deal", "cards", (record) => swap(first(record, "deal").deck)],
  ["two cards swapped in a reshuffle", "cards", (record) => swap(first(record, "reshuffle").stock)],
  ["another draw for the dealer", "cards", (record) => first(record, "dealer").draws?.reverse()],
  ["a contribution left out", "contribution", (_, seen) => Object.assign(seen, { contribution: "mine" })],
  ["a hand that was not the one shown", "cards", (_, seen) => seen.hands[1]?.cards.pop()],
  ["a record of the wrong shape", "cards", (record) => Object.assign(record, { events: null })],
])("%s is found out", async (_, verdict, forge) => {
  const [record, seen] = [structuredClone(TRUE), seenByFirst()];
  forge(record, seen);
  expect(await checked(record, seen)).toEqual([verdict, expect.stringContaining("Atención")]);
});
