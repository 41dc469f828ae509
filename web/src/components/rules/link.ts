import type { Query } from "../../addresses";
import { useOpeningQuery } from "../../navigation";
import type { RulesView } from "../../transport/types";
import { useServerInfo } from "../serverInfo";
import { differences, FIELDS } from "./options";

/** Marks the pages that are reached from a game in play. They do not lead on to the master. */
export const FROM_GAME: Query[number] = ["jugando", ""];

/** That mark, if this page has it, for its links to pass on. */
export const useFromGame = (): Query =>
  new URLSearchParams(useOpeningQuery()).has(FROM_GAME[0]) ? [FROM_GAME] : [];

/** Rules as part of a link: the nearest preset, and what differs from it. With none, a page shows the reader's. */
export function useRulesQuery(rules: RulesView | undefined): [string, string][] {
  const presets = Object.entries(useServerInfo()?.presets ?? {});
  if (!rules) return [];
  const [nearest] = presets
    .map(([name, preset]) => ({ name, fields: differences(rules, preset) }))
    .sort((a, b) => a.fields.length - b.fields.length);
  const query = (nearest?.fields ?? FIELDS).map((field): [string, string] => [
    field,
    Array.isArray(rules[field]) ? rules[field].join("_") : String(rules[field] ?? null),
  ]);
  return nearest ? [["preset", nearest.name], ...query] : query;
}

/** The rules that a link asks for, for the server to judge and complete. */
export function rulesInLink(search: string): Record<string, unknown> {
  const names: string[] = ["preset", ...FIELDS];
  const asked = [...new URLSearchParams(search)].filter(([name]) => names.includes(name));
  return Object.fromEntries(asked.map(([name, text]) => [name, valueIn(text)]));
}

function valueIn(text: string): unknown {
  if (/^(-?\d+_)+-?\d+$/.test(text)) return text.split("_").map(Number);
  return /^(-?(0|[1-9]\d*)|true|false|null)$/.test(text) ? JSON.parse(text) : text;
}
