import type { Schemas } from "../transport/types";
import { stored } from "./store";

export type Person = Schemas["Person"];

/** In the place of a token: the request is the player's, by the cookie, which no script can read. */
export const AS_PLAYER = "@player";

/** Who plays in this browser, as the server last said. The first is using it. */
export const people = stored<Person[]>("people", []);

export const me = {
  get: (): Person | null => people.get()[0] ?? null,
  use: (): Person | null => people.use()[0] ?? null,
};
