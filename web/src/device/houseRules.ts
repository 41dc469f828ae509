import * as v from "valibot";
import type { RulesView } from "../transport/types";
import { between, NUMBERS, orNull, recordOf, type Shape } from "./shapes";

export const HIGHEST_LIMIT = 1000;

const RULE = {
  limit: between(1, HIGHEST_LIMIT),
  lay_off: v.picklist(["always", "loose_close", "never"]),
  ...v.entriesFromList(["figure_points", "joker_run_points"], NUMBERS),
  ...v.entriesFromList(["pack", "jokers", "reentry_min_players"], v.number()),
  ...v.entriesFromList(["joker_points", "close_max", "all_grouped_points"], v.number()),
  ...v.entriesFromList(["wild_ace", "lay_off_jokers"], v.boolean()),
  ...v.entriesFromList(["close_sum", "close_first_lap", "close_over_limit"], v.boolean()),
  ...v.entriesFromList(["packs", "rounds", "reentries", "jokers_per_group"], orNull(v.number())),
  ...v.entriesFromList(["set_max", "chinchon_points", "max_reshuffles"], orNull(v.number())),
};

/** Stored rules, whole. An option that was added since they were stored is none. */
export const RULES: Shape<RulesView> = v.object(RULE);

/** Rules that somebody chose, less any that no table takes: release 1.0.0 could store such a limit. */
export const CHOSEN_RULES: Shape<Partial<RulesView>> = v.fallback(
  recordOf<unknown>((field) => (Object.hasOwn(RULE, field) ? RULE[field as keyof RulesView] : v.never())),
  {},
);
