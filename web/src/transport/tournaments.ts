/** Tournaments: those that this browser knows, and following one. */

import { useEffect } from "preact/hooks";
import { AS_PLAYER, me } from "../device/people";
import { knownTournaments, noteTournament } from "../device/savedGames";
import { CHANGES } from "./pocket/protocol";
import { holderOf, recall, remember } from "./pocket/remembered";
import { deviceRooms, isOnDevice } from "./pocket/rooms";
import { useAnswer, useQuery } from "./query";
import { UNTIL_RETURN } from "./repeat";
import { api } from "./request";
import type { Schemas } from "./types";

export type TournamentView = Schemas["TournamentView"];
export type TournamentTable = Schemas["TournamentTable"];
/** Changes the tournament. Only for requests that act once however often they are sent. */
export type Act = (method: string, route: string, body?: unknown) => Promise<void>;

const POLL_MS = 3000;
export const tournamentPath = (id: string) => `/api/tournaments/${encodeURIComponent(id)}`;

/** One played online belongs to the player, whom a token would hide. */
export async function openTournament(body: Schemas["CreateTournamentBody"], host?: "device" | "either") {
  const ticket = await api<Schemas["TournamentTicket"]>("POST", "/api/tournaments", { body, host });
  noteTournament(ticket.tournament, { name: body.name, token: body.clock ? null : ticket.token });
  return ticket.tournament;
}

/** A device's tournament reads its sheets there, so they are never sent up as lone sheets are. */
function keepSheetsHere({ stages }: TournamentView) {
  for (const { sheet } of stages.flatMap(({ tables }) => tables))
    if (sheet && deviceRooms.get(sheet) === "sheet") deviceRooms.put(sheet, "tournament");
}

/** The tournament as it stands, or else as this device last saw it. `linked` is the token of a personal link. */
export function useTournament(id: string | null, linked?: string | null, everyMs = POLL_MS) {
  const saved = knownTournaments.use()[id ?? ""]?.token;
  const [path, token, here] = [tournamentPath(id ?? ""), linked ?? saved ?? null, isOnDevice(id ?? "")];
  const question = id ? [id, token] : null;
  const holder = holderOf(token ?? AS_PLAYER, me.use());

  function noted(view: TournamentView) {
    if (here) keepSheetsHere(view);
    void remember(path, holder, view);
    return view;
  }
  async function look(last?: TournamentView) {
    const query = last && !here ? `?unless=${last.stamp}` : "";
    const next = await api<TournamentView | undefined>("GET", path + query, { token, timeout: 10_000 });
    return next ? noted(next) : last;
  }
  const { answer, error, refresh, update } = useAnswer<TournamentView | undefined>(
    question,
    look,
    here ? UNTIL_RETURN : everyMs,
  );
  const { answer: lastSeen = null } = useAnswer(question, () => recall<TournamentView>(path, holder));
  useEffect(() => {
    if (!here) return;
    const changes = Object.assign(new BroadcastChannel(CHANGES), { onmessage: refresh });
    return () => changes.close();
  }, [here]);

  const act: Act = async (method, route, body) => {
    const view = noted(await api<TournamentView>(method, path + route, { body, token }));
    update(() => view);
  };
  return { view: answer ?? lastSeen, online: !error, error: error?.passing ? null : error, act, token };
}

export const tableOf = ({ stages }: TournamentView, entrant: number | null | undefined) => {
  const tables = stages.at(-1)?.tables ?? [];
  const index = tables.findIndex(({ entrants }) => entrants.includes(entrant ?? -1));
  const table = tables[index];
  return table && { ...table, number: index + 1 };
};

/** Online, the player's table if it is waiting for them and this browser has not been there. It is given once. */
export function callToTable(view: TournamentView | null) {
  const own = view && tableOf(view, view.entrant);
  const visited = knownTournaments.get(view?.tournament ?? "")?.tables ?? [];
  if (!own?.table || own.state === "over" || visited.includes(own.table)) return null;
  noteTournament(view?.tournament ?? "", { tables: [...visited, own.table] });
  return own.table;
}

/** Those of the player or of a club; none until the server has answered. */
export const useListedTournaments = (owner: string | null) =>
  useQuery<Schemas["TournamentList"]>(owner && `/api/${owner}/tournaments`).answer?.tournaments ?? [];
