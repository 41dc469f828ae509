import { useState } from "preact/hooks";
import { useQuery } from "./query";
import { api } from "./request";
import type { RoundResult, Rulebook, RulesView, Schemas } from "./types";

/** The house rules, from those first `asked` for until they are changed, and the referee's examples of them. */
export function useRulebook(asked: object, players = 2) {
  const [chosen, choose] = useState<RulesView>();
  const { answer, error } = useQuery<Rulebook>("POST", "/api/rulebook", { rules: chosen ?? asked, players });
  return { book: answer, rules: chosen ?? answer?.rules, choose, error };
}

export const useHandVerdict = (cards: string[], rules: RulesView) =>
  useQuery<Schemas["HandVerdict"]>("POST", cards.length ? "/api/referee/hand" : null, {
    cards: cards.join(" "),
    rules,
  });

/** What each hand scores. With null, nothing is asked yet. */
export const useRoundVerdict = (round: object | null) =>
  useQuery<RoundResult>("POST", round && "/api/referee/round", round);

/** The cards that some typed text names. */
export const readCards = async (cards: string, rules: RulesView) =>
  (await api<Schemas["CardsRead"]>("POST", "/api/referee/cards", { body: { cards, rules }, host: "either" }))
    .cards;
