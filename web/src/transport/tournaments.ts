/** Tournaments: those that this browser knows, and following one. */

import { useEffect, useRef, useState } from "preact/hooks";
import { me } from "../device/people";
import { knownTournaments, noteTournament } from "../device/savedGames";
import { CHANGES } from "./pocket/protocol";
import { recall, remember } from "./pocket/remembered";
import { deviceRooms, isOnDevice } from "./pocket/rooms";
import { api } from "./request";
import type { ApiError } from "./transport";
import type { Schemas } from "./types";

export type TournamentView = Schemas["TournamentView"];
export type TournamentTable = Schemas["TournamentTable"];
/** Changes the tournament. Only for requests that act once however often they are sent. */
export type Act = (method: string, route: string, body?: unknown) => Promise<void>;

const POLL_MS = 3000;
export const tournamentPath = (id: string) => `/api/tournaments/${encodeURIComponent(id)}`;

/** One played online belongs to the player, whom a token would hide. */
export async function openTournament(body: Schemas["NewTournament"], host?: "device" | "either") {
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
  const token = linked ?? saved ?? null;
  const person = me.use()?.player;
  const [view, setView] = useState<TournamentView | null>(null);
  const [trouble, setTrouble] = useState<ApiError | null>(null);
  const held = useRef({ stamp: "", acts: 0 }).current;
  const path = tournamentPath(id ?? "");

  function show(next: TournamentView) {
    if (isOnDevice(next.tournament)) keepSheetsHere(next);
    held.stamp = next.stamp;
    setView(next);
    void remember(path, token, next);
  }

  useEffect(() => {
    if (!id) return;
    const changes = isOnDevice(id) ? new BroadcastChannel(CHANGES) : null;
    let [timer, stopped] = [0, false];
    const later = (wait: number) => {
      clearTimeout(timer);
      if (!stopped) timer = setTimeout(look, wait);
    };
    async function look() {
      const acts = held.acts;
      try {
        const query = held.stamp && !changes ? `?unless=${held.stamp}` : "";
        const next = await api<TournamentView | undefined>("GET", path + query, { token, timeout: 10_000 });
        if (stopped) return;
        // An answer that was on its way during a change may be from before it.
        if (next && acts === held.acts) show(next);
        setTrouble(null);
      } catch (error) {
        if (stopped) return;
        setTrouble(error as ApiError);
        if (!(error as ApiError).passing) return;
      }
      if (!changes && !document.hidden) later(everyMs);
    }
    const wake = () => document.hidden || later(0);

    held.stamp = "";
    void recall<TournamentView>(path, token).then((last) => last && !stopped && !held.stamp && setView(last));
    void look();
    if (changes) changes.onmessage = () => later(300);
    document.addEventListener("visibilitychange", wake);
    return () => {
      stopped = true;
      clearTimeout(timer);
      changes?.close();
      document.removeEventListener("visibilitychange", wake);
    };
  }, [id, token, person]);

  const act: Act = async (method, route, body) => {
    show(await api<TournamentView>(method, path + route, { body, token }));
    held.acts++;
  };
  return { view, online: !trouble, error: trouble?.passing ? null : trouble, act, token };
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

export const useTournamentOfTable = (table: string) =>
  Object.entries(knownTournaments.use()).find(([, { tables }]) => tables?.includes(table))?.[0] ?? null;

/** Those of the player or of a club; none until the server has answered. */
export function useListedTournaments(owner: string | null) {
  const [listed, setListed] = useState<Schemas["ListedTournament"][]>([]);
  useEffect(() => {
    if (!owner) return;
    api<Schemas["TournamentList"]>("GET", `/api/${owner}/tournaments`).then(
      ({ tournaments }) => setListed(tournaments),
      () => null,
    );
  }, [owner]);
  return listed;
}
