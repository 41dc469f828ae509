import { api } from "./request";
import { tablePath } from "./tables";
import type { Schemas, TableView } from "./types";

/** Has the server verify and keep a game that was played on this device. Sent twice, it gets the same table. */
export async function sendGameUp({ table, players }: TableView) {
  const record = await api<object>("GET", `${tablePath(table)}/record`);
  const body = { record: JSON.stringify(record), portraits: players.map(({ portrait }) => portrait) };
  return (await api<Schemas["TableId"]>("POST", "/api/records", { body })).table;
}
