import { useState } from "preact/hooks";
import { useQuery } from "./query";
import { api } from "./request";
import type { RoundResult, Rulebook, RulesView, Schemas } from "./types";

const host = "either";

/** The house rules, from those first `asked` for until they are changed, and the referee's examples of them. */
export function useRulebook(asked: object, players = 2) {
  const [chosen, choose] = useState<RulesView>();
  const body = { rules: chosen ?? asked, players };
  const { answer, error } = useQuery<Rulebook>("/api/rulebook", { body, host });
  return { book: answer, rules: chosen ?? answer?.rules, choose, error };
}

export const useHandVerdict = (cards: string[], rules: RulesView) =>
  useQuery<Schemas["HandVerdict"]>(cards.length ? "/api/referee/hand" : null, {
    body: { cards: cards.join(" "), rules },
    host,
  });

/** What each hand scores. With null, nothing is asked yet. */
export const useRoundVerdict = (round: object | null) =>
  useQuery<RoundResult>(round && "/api/referee/round", { body: round, host });

/** The cards that some typed text names. */
export const readCards = async (cards: string, rules: Partial<RulesView>) =>
  (await api<Schemas["CardsRead"]>("POST", "/api/referee/cards", { body: { cards, rules }, host })).cards;
