/** What is remembered for games against bots. */
import type { Level, RulesView } from "../transport/types";
import { stored } from "./store";

export const soloMemoryAid = stored("soloMemoryAid", true);
export const soloRules = stored<RulesView | null>("soloRules", null);
export const chosenLevel = stored<Level | null>("level", null);
/** A copy from the notebook of whoever is playing, so that the first page has it at once. */
export const beatenLevels = stored<Level[]>("beaten", []);
