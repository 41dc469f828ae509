/** What is remembered for games against bots. */

import type { Level } from "../transport/types";
import { CHOSEN_RULES } from "./houseRules";
import { listOf, named } from "./shapes";
import { stored, storedFlag } from "./store";

export const soloMemoryAid = storedFlag("soloMemoryAid", true);
export const soloRules = stored("soloRules", CHOSEN_RULES, {});
export const chosenLevel = stored<Level | null>("level", named<Level>(), null);
/** A copy from the notebook of whoever is playing, so that the first page has it at once. */
export const beatenLevels = stored("beaten", listOf(named<Level>()), []);
