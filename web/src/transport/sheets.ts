import { savedSheets } from "../device/savedGames";
import { inMemory } from "../device/store";
import { api, fileLink } from "./request";
import type { RulesView, Schemas, SheetView } from "./types";

export const sheetPath = (sheet: string) => `/api/sheets/${encodeURIComponent(sheet)}`;

/** The latest view that came in the answer to a change, which may be ahead of those that are followed. */
export const lastChangedSheet = inMemory<SheetView | null>(null);

const asKeeper = <T>(sheet: string, method: string, route: string, body?: unknown) =>
  api<T>(method, sheetPath(sheet) + route, { body, token: savedSheets.get(sheet)?.token, timeout: 8000 });

export async function changeSheet(sheet: string, method: string, route: string, body?: unknown) {
  lastChangedSheet.set(await asKeeper<SheetView>(sheet, method, route, body));
}

export async function openSheet(players: string[], rules: Partial<RulesView>, dealer?: number) {
  const body = { players, rules, dealer };
  const { sheet, token } = await api<Schemas["SheetTicket"]>("POST", "/api/sheets", { body, host: "either" });
  savedSheets.keep(sheet, { token, names: players });
  return sheet;
}

/** Not queued: sent later, it could take back something other than what the keeper was looking at. */
export const undoChange = ({ sheet, version }: SheetView) => changeSheet(sheet, "POST", "/undo", { version });

export async function nextSheet({ sheet, players }: SheetView) {
  const next = await asKeeper<Schemas["SheetId"]>(sheet, "POST", "/rematch");
  savedSheets.keep(next.sheet, { token: savedSheets.get(sheet)?.token, names: players });
  return next.sheet;
}

export const csvLink = (sheet: string, options: { lang: string; separator: string }) =>
  fileLink(`${sheetPath(sheet)}/csv?${new URLSearchParams(options)}`);
