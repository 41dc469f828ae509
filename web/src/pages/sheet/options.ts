import { FIELDS } from "../../components/rules/options";

/** The others are about play, which a sheet never sees. */
export const SCORING_FIELDS = FIELDS.filter(
  (field) => field !== "close_first_lap" && field !== "max_reshuffles",
);
