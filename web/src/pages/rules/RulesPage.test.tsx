import { expect, test } from "vitest";
import { rules as CLASSIC } from "../../../../tests/released/1.1/record.json";
import type { RuleField } from "../../components/rules/text";
import { closePage, fakeServer, onPage, plant } from "../../testing";

/** These show only in the referee's examples, which tests/browser/test_learn.py reads. */
type InExamples = "joker_points" | "all_grouped_points" | "joker_run_points";

/** For each option: another value as a link has it, and what the page must then say. */
const OPTIONS: Record<Exclude<RuleField, InExamples>, [string, ...string[]]> = {
  pack: ["40", "sin ochos ni nueves"],
  jokers: ["1", "más un comodín"],
  packs: ["2", "siempre con dos barajas"],
  limit: ["70", "Quien pasa de 70"],
  rounds: ["5", "tras la ronda 5"],
  reentries: ["null", "cuantas veces quiera"],
  reentry_min_players: ["4", "al menos 4"],
  wild_ace: ["true", "El as de oros hace de comodín", "Del as al 7 de oros es chinchón"],
  figure_points: ["21_22_23", "salvo las figuras"],
  jokers_per_group: ["2", "Caben 2 en cada grupo"],
  set_max: ["3", "del mismo número, y no más"],
  close_max: ["4", "más de 4."],
  close_sum: ["true", "tus sueltas no suman"],
  close_first_lap: ["false", "primera vuelta"],
  close_over_limit: ["false", "con tus sueltas pasas de 70"],
  chinchon_points: ["-100", "Gana el último que queda."],
  lay_off: ["loose_close", "con las siete ligadas, no se coloca"],
  lay_off_jokers: ["false", "Los comodines no se colocan"],
  max_reshuffles: ["2", "2 veces como mucho"],
};

/** The page's text, from a referee that takes the rules asked for and gives no examples. */
async function textAt(query: string) {
  closePage();
  plant("language", "es");
  location.href = `/reglas?${query}`;
  const examples = { pack: [], groups: [], hands: [], round: { hands: [], lay_offs: [] } };
  fakeServer(({ body }) => [
    200,
    { ...examples, rules: { ...CLASSIC, rounds: null, ...(body?.rules as object) } },
  ]);
  const { default: RulesPage } = await import("./RulesPage");
  return (await onPage(<RulesPage />)).textContent ?? "";
}

test("every house rule changes the page's words", async () => {
  const options = Object.entries(OPTIONS);
  const classic = await textAt("");
  const changed = await textAt(options.map(([field, [value]]) => `${field}=${value}`).join("&"));
  const sentences = options.flatMap(([, [, ...words]]) => words);
  expect(sentences.filter((words) => classic.includes(words) || !changed.includes(words))).toEqual([]);
  for (const words of ["reparte el siguiente", "la misma carta repetida"]) expect(changed).toContain(words);
});
