/** Every page's address. Only `hrefOf` and `placeOf` know where the site is published. */

export type Query = [name: string, value: string][];

const ROOT = new URL(import.meta.env.BASE_URL, location.href).pathname.replace(/\/$/, "");

/** The link to a place, such as `/t/abc?mirar`. */
export const hrefOf = (place: string) => ROOT + place;

/** The place that an address leads to, or null if it is none of the site's pages. */
export function placeOf({ origin, pathname, search }: Pick<URL, "origin" | "pathname" | "search">) {
  const inside = origin === location.origin && `${pathname}/`.startsWith(`${ROOT}/`);
  const path = pathname.slice(ROOT.length) || "/";
  return inside && !path.startsWith("/api/") ? path + search : null;
}

export const ROUTES = {
  home: "/",
  newTable: "/nueva",
  table: "/t/:id",
  replay: "/t/:id/replay",
  review: "/t/:id/review",
  referee: "/arbitro",
  rules: "/reglas",
  lesson: "/aprender",
  newSheet: "/anotador",
  sheet: "/s/:id",
};

/** In a table's query, it asks for no seat. */
export const WATCHING = "mirar";

const fixed =
  (route: string) =>
  (query: Query = []) =>
    hrefOf(query.length ? `${route}?${new URLSearchParams(query)}` : route);
const ofOne = (route: string) => (id: string, query?: Query) =>
  fixed(route.replace(":id", encodeURIComponent(id)))(query);

export const links = {
  home: fixed(ROUTES.home),
  newTable: fixed(ROUTES.newTable),
  table: ofOne(ROUTES.table),
  watch: (table: string): string => `${links.table(table)}?${WATCHING}`,
  replay: ofOne(ROUTES.replay),
  review: ofOne(ROUTES.review),
  referee: fixed(ROUTES.referee),
  rules: fixed(ROUTES.rules),
  lesson: fixed(ROUTES.lesson),
  newSheet: fixed(ROUTES.newSheet),
  sheet: ofOne(ROUTES.sheet),
};

/** A personal link. The token goes in the fragment, which browsers send to nobody. */
export const withToken = (link: string, token: string | null | undefined) => `${link}#token=${token}`;

export const tokenIn = ({ hash }: Pick<URL, "hash">) => new URLSearchParams(hash.slice(1)).get("token");
