import { useEffect, useState } from "preact/hooks";
import { me } from "../device/people";
import { mutedPlayers } from "../device/settings";
import { useEvery } from "./every";
import { ensurePlayer } from "./players";
import { api } from "./request";
import type { ApiError } from "./transport";
import type { Manners, Schemas } from "./types";

/** What a route says, asked again every so often. A passing failure keeps the last answer. */
function useFresh<T>(path: string | null, ms: number) {
  const [heard, hear] = useState<{ answer?: T; error?: ApiError }>({});
  useEvery(path ? ms : null, () =>
    api<T>("GET", path ?? "").then(
      (answer) => hear({ answer }),
      (error: ApiError) => hear(({ answer }) => ({ answer: error.passing ? answer : undefined, error })),
    ),
  );
  return heard;
}

export const usePublicTables = (ms: number) => useFresh<Schemas["OpenTables"]>("/api/tables", ms);

export const hasRoom = ({ started, players, seats }: Schemas["Listing"]) =>
  !started && players.length < seats;

export const useLeaderboard = () => useFresh<Schemas["Leaderboard"]>("/api/leaderboard", 60_000);

export const useProfile = (player: string | null | undefined) =>
  useFresh<Schemas["Profile"]>(player ? `/api/players/${encodeURIComponent(player)}` : null, 30_000);

export function useManners(): Manners {
  const [blocked, show] = useState<Schemas["Face"][]>([]);
  const own = me.use()?.player;
  const ask = async (method: string, route = "") =>
    show((await api<Schemas["Blocked"]>(method, `/api/me/blocks${route}`)).players);
  useEffect(() => void (own && ask("GET").catch(() => null)), [own]);

  function mute(player: string, on: boolean) {
    const others = mutedPlayers.get().filter((other) => other !== player);
    mutedPlayers.set(on ? [...others, player] : others);
  }
  return {
    blocked,
    muted: mutedPlayers.use(),
    mute,
    async block(player, on) {
      if (!me.get()) await ensurePlayer();
      await ask(on ? "PUT" : "DELETE", `/${encodeURIComponent(player)}`);
      mute(player, on);
    },
    async report(player) {
      if (!me.get()) await ensurePlayer();
      await api("POST", "/api/reports", { body: { player } });
    },
  };
}
