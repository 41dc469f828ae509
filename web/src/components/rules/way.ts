import { amount, texts } from "../../i18n";
import type { RulesView } from "../../transport/types";
import { useServerInfo } from "../serverInfo";
import { differences } from "./options";

type Chosen = Partial<RulesView>;

export const useWayText = texts({
  es: {
    title: "Forma de jugar",
    presets: { clasico: "Clásico", cuarenta: "Sencillo", espana: "Con reenganche", conga: "Conga" } as Record<
      string,
      string
    >,
    own: "De la casa",
    question: "¿Cómo se juega en tu casa?",
    pack: ({ pack, jokers, wild_ace }: RulesView) =>
      `${pack} cartas${jokers ? " con comodines" : wild_ace ? ", as de oros comodín" : " sin comodines"}`,
    several: "se cierra con varias",
    length: ({ limit, rounds }: RulesView) =>
      rounds ? amount(rounds, "ronda", "rondas") : `a\u00a0${limit}`,
  },
  en: {
    title: "Way of playing",
    presets: { clasico: "Classic", cuarenta: "Plain", espana: "With re-entry", conga: "Conga" },
    own: "House rules",
    question: "How is it played at home?",
    pack: ({ pack, jokers, wild_ace }) =>
      `${pack} cards${jokers ? " with jokers" : wild_ace ? ", ace of coins as joker" : ", no jokers"}`,
    several: "close with several",
    length: ({ limit, rounds }) => (rounds ? amount(rounds, "round", "rounds") : `to\u00a0${limit}`),
  },
});

/** Chosen rules made whole with the classic ones, once those are known. */
export function useWholeRules(chosen: Chosen): RulesView | undefined {
  const classic = useServerInfo()?.presets.clasico;
  return classic && { ...classic, ...chosen };
}

export const sameRules = (a: RulesView, b: RulesView) => !differences(a, b).length;

/** The preset that these rules are, if any. */
export const presetOf = (rules: RulesView, presets: Record<string, RulesView>) =>
  Object.entries(presets).find(([, preset]) => sameRules(preset, rules))?.[0];

/** "Clásico · 48 cartas con comodines · a 100". Played to another `limit`, a preset keeps its name. */
export function useWayLine(chosen: Chosen, limit?: number) {
  const t = useWayText();
  const presets = useServerInfo()?.presets ?? {};
  const rules = useWholeRules(chosen);
  if (!rules) return t.title;
  const name = t.presets[presetOf(rules, presets) ?? ""] ?? t.own;
  const length = t.length({ ...rules, limit: limit ?? rules.limit });
  return [name, t.pack(rules), ...(rules.close_sum ? [t.several] : []), length].join("\u00a0· ");
}
