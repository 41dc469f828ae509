import { useState } from "preact/hooks";
import { useAnswer } from "./answer";
import type { RulesView, Schemas } from "./types";

export type Rulebook = Schemas["Rulebook"];

/** The house rules, from those first `asked` for until they are changed, and the referee's examples of them. */
export function useRulebook(asked: object, players = 2) {
  const [chosen, choose] = useState<RulesView>();
  const { answer, error } = useAnswer<Rulebook>("POST", "/api/rulebook", { rules: chosen ?? asked, players });
  return { book: answer, rules: chosen ?? answer?.rules, choose, error };
}
