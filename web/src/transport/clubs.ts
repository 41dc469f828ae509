import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { listOf } from "../device/shapes";
import { stored } from "../device/store";
import { useEvery } from "./every";
import { api } from "./request";
import type { ApiError } from "./transport";
import type { ClubView, Schemas } from "./types";

const POLL_MS = 2500;
const GLIMPSE_MS = 10_000;
/** A corrected sheet changes the season's table and nothing else. */
const WHOLE_EVERY_MS = 30_000;

export const clubPath = (club: string) => `/api/clubs/${encodeURIComponent(club)}`;

export type ClubApi = <T = ClubView>(method: string, route: string, body?: unknown) => Promise<T>;
type Outside = { invitation: Schemas["Invitation"] } | { error: ApiError };

const CLUB_NAME = v.object({ club: v.string(), id: v.string(), name: v.string() });
/** As last heard, so that the first page has them at once. */
export const myClubs = stored("clubs", listOf(CLUB_NAME), []);

export async function refreshMyClubs() {
  const answer = await api<Schemas["MyClubs"]>("GET", "/api/me/clubs").catch((error: ApiError) =>
    error.passing ? null : { clubs: [] },
  );
  if (answer) myClubs.set(answer.clubs);
}

/** The tables that are open in a peña. Looking from outside does not show the player as being there. */
export function useOpenTables(club: string) {
  const [open, show] = useState<Schemas["TableGlimpse"][]>([]);
  useEvery(GLIMPSE_MS, async () => {
    const seen = await api<Schemas["Invitation"]>("GET", `${clubPath(club)}/invitation`).catch(() => null);
    show(seen?.open ?? []);
  });
  return open;
}

/** The peña of a table or a sheet, if the player belongs to it. */
export function useOwnClub(id: string | null) {
  useEffect(() => void (id && refreshMyClubs()), [id]);
  return myClubs.use().find((club) => club.id === id);
}

/** The peña at `club`: all of it for a member, and otherwise what its link shows. */
export function useClub(club: string) {
  const [shown, show] = useState<{ view: ClubView } | Outside | null>(null);
  const [online, setOnline] = useState(true);
  const held = useRef<{ view?: ClubView; wholeAt: number }>({ wholeAt: 0 }).current;
  const path = clubPath(club);

  function accept(view: ClubView) {
    if (view.version < (held.view?.version ?? 0)) return;
    held.view = view;
    show({ view });
  }
  async function fetchWhole() {
    accept(await api<ClubView>("GET", path));
    held.wholeAt = Date.now();
  }
  async function look() {
    if (!held.view) {
      const invitation = await api<Schemas["Invitation"]>("GET", `${path}/invitation`);
      return invitation.member ? fetchWhole() : void (held.view || show({ invitation }));
    }
    const tonight = await api<Schemas["Tonight"]>("GET", `${path}/tonight`);
    const games = ({ open }: Schemas["Tonight"]) => open.map(({ table, sheet }) => table ?? sheet).join();
    const same = tonight.version === held.view.version && games(tonight) === games(held.view);
    if (same && Date.now() - held.wholeAt < WHOLE_EVERY_MS) accept({ ...held.view, ...tonight });
    else await fetchWhole();
  }
  const refresh = (): Promise<unknown> =>
    look().then(
      () => setOnline(true),
      (error: ApiError) => {
        if (error.passing) return setOnline(false);
        const wasMember = held.view;
        held.view = undefined;
        return wasMember ? refresh() : show({ error });
      },
    );
  useEvery(shown && "error" in shown ? null : POLL_MS, refresh);

  const call: ClubApi = async <T>(method: string, route: string, body?: unknown) => {
    // By the link that was on show, so that changing it twice over changes it once.
    const answer = await api<T>(method, clubPath(held.view?.club ?? club) + route, { body });
    if ((answer as ClubView | undefined)?.standings) accept(answer as ClubView);
    else if (method !== "GET") void refresh();
    return answer;
  };
  return { shown, online, call };
}
