import { LADDER } from "../../components/setup/ladder";
import { language } from "../../device/settings";
import type { DayResult } from "./text";

export const RIVAL = LADDER[5];

export const dayName = (day: string, weekday?: "long") =>
  new Date(`${day}T12:00`).toLocaleDateString(language.get(), { weekday, day: "numeric", month: "long" });

/** 1 if the first did better, -1 if the second did, and 0 if they are level. */
export const compared = (first: DayResult, second: DayResult) =>
  Math.sign(first.standing.map((figure, index) => figure - (second.standing[index] ?? 0)).find(Boolean) ?? 0);
