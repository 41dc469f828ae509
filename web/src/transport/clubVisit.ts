/** A peña's own page, which the first page does not need. */
import { clubPath } from "./clubs";
import { useAnswer } from "./query";
import { api } from "./request";
import type { ApiError } from "./transport";
import type { ClubView, Schemas } from "./types";

const POLL_MS = 2500;
/** A corrected sheet changes the season's table and nothing else. */
const WHOLE_EVERY_MS = 30_000;

export type ClubApi = <T = ClubView>(method: string, route: string, body?: unknown) => Promise<T>;
type Seen = { view?: ClubView; wholeAt?: number; invitation?: Schemas["Invitation"] };

/** The peña at `club`: all of it for a member, and otherwise what its link shows. */
export function useClub(club: string) {
  const path = clubPath(club);
  const whole = async () => ({ view: await api<ClubView>("GET", path), wholeAt: Date.now() });
  async function fromOutside() {
    const invitation = await api<Schemas["Invitation"]>("GET", `${path}/invitation`);
    return invitation.member ? whole() : { invitation };
  }
  async function look({ view, wholeAt = 0 }: Seen = {}): Promise<Seen> {
    if (!view) return fromOutside();
    const tonight = await api<Schemas["Tonight"]>("GET", `${path}/tonight`).catch((error: ApiError) =>
      error.passing ? Promise.reject(error) : null,
    );
    if (!tonight) return fromOutside();
    const games = ({ open, turns_mark }: Schemas["Tonight"]) =>
      [turns_mark, ...open.map(({ table, sheet }) => table ?? sheet)].join();
    const same = tonight.version === view.version && games(tonight) === games(view);
    if (same && Date.now() - wholeAt < WHOLE_EVERY_MS) return { view: { ...view, ...tonight }, wholeAt };
    return whole();
  }
  const { answer: { view, invitation } = {}, error, refresh, update } = useAnswer([club], look, POLL_MS);

  const call: ClubApi = async <T>(method: string, route: string, body?: unknown) => {
    // By the link that was on show, so that changing it twice over changes it once.
    const answer = await api<T>(method, clubPath(view?.club ?? club) + route, { body });
    const next = answer as ClubView | undefined;
    if (next?.standings)
      update((seen) =>
        next.version < (seen?.view?.version ?? 0) ? { ...seen } : { view: next, wholeAt: Date.now() },
      );
    else if (method !== "GET") refresh();
    return answer;
  };
  return { view, invitation, error, call, refresh };
}
