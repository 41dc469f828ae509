import type { StepView, TableView } from "../../transport/types";

export const nameAt = (view: TableView, seat: number | null) => view.players[seat ?? -1]?.name ?? "";

/** A seat's name, or null for the viewer's own, whom the words address as "you". */
export const nameUnlessOwn = (view: TableView, seat: number | null) =>
  seat === view.seat ? null : nameAt(view, seat);

export const roundKey = (view: TableView) => `${view.table}/${view.round}`;

/** The steps played between two views of one round. */
export function stepsSince(before: TableView | null, view: TableView): StepView[] {
  if (!before || roundKey(before) !== roundKey(view)) return [];
  const last = before.history.at(-1)?.number ?? -1;
  return view.history.filter((step) => step.number > last);
}

/** The viewer's cards. When the round is over they come from the show-down, so that they stay on the table. */
export function ownCards({ hand, groups, result, seat }: TableView) {
  const shown = result?.hands.find((candidate) => candidate.seat === seat);
  if (hand.length || !result || !shown) return { hand, groups };
  const laid = result.lay_offs.filter((lay) => lay.seat === seat).map((lay) => lay.card);
  return { hand: [...shown.groups.flat(), ...shown.loose, ...laid], groups: shown.groups };
}
