import { expect, test } from "vitest";
import { onPage, plant } from "../../testing";
import type { ClubView } from "../../transport/types";

test("a closed game is told as void: nobody won, nobody was absent, and there is nothing to correct", async () => {
  plant("language", "es");
  const { PastGames } = await import("./History");
  const players = ["Ana", "Bea"].map((name) => ({ name, member: name, place: null, total: null }));
  const game = { table: "t", sheet: null, at: 0, rounds: 0, by_turns: true, void: true, players };
  const members = [{ player: "Ana", name: "Ana", organiser: true }];
  const view = { player: "Ana", members, games: [game] } as unknown as ClubView;
  const page = await onPage(<PastGames view={view} call={() => Promise.reject()} />);
  expect(page.querySelector("li")?.textContent).toMatch(
    /^Partida anulada .* por turnos · no cuenta Ana, Bea$/,
  );
});
