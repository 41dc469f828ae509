import { portrait } from "../device/portrait";
import type { TableView } from "./types";

/** A table that no host keeps is the same for everyone, so the player's own face, and any name, are put in here. */
export function asOneself(view: TableView, name?: string): TableView {
  const face = { portrait: portrait.get() ?? "sol", faceless: false };
  const players = view.players.map((each, seat) =>
    seat === view.seat ? { ...each, ...face, name: name ?? each.name } : each,
  );
  return { ...view, players };
}
