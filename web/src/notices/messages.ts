/** What the service worker and the pages tell each other. */

/** Kept on each notice that is on show. `url` is a path of this site. */
export interface Shown {
  url: string;
  player?: string;
  /** When it was shown, if it tells of a turn. */
  turnAt?: number;
}

/** How a page stands to a tapped notice: it shows that place, it may leave its own, or it is in a live game. */
export type Stance = "there" | "free" | "busy";

export type ToPage = { type: "notice" | "resubscribed" } | ({ type: "stance" | "open" } & Shown);

/** Beside the worker's file, the scope of a registration that keeps no files. No page is in it. */
export const NOTICES_ONLY = "solo-avisos/";
