import { isGuest } from "../../device/guest";
import type { RoundResult, Schemas, SheetRow } from "../../transport/types";
import { toldApart } from "../score/names";
import { useTableText } from "./text";

/**
 * `cards` is how many they hold, `last` the steps of their latest turn, and `known` the cards
 * that they were seen to take and still hold.
 */
export type Player = Pick<Schemas["PlayerView"], "name" | "cards" | "out"> & Partial<Schemas["PlayerView"]>;

export type Step = Schemas["StepView"];

/** The player's own step, shown before the host has answered. Its card is named even if it closes. */
export type Ahead = Omit<Step, "number">;

/** A way to close, by the card that would go face down. */
export type CloseOffer = Schemas["CloseOffer"];

/** What one seat, or an onlooker, sees on the table. A room's view has these fields among its own. */
export interface Position {
  /** Tells one game from another. */
  table: string;
  round: number;
  rules: { limit: number; rounds?: number | null };
  seat: number | null;
  /** The seat's name, where "you" would be taken for the phone's owner. */
  borrower?: string;
  /** Several people pass this phone round, so none of them is "you". */
  shared?: boolean;
  /** Whoever is on turn need not be there. */
  by_turns?: boolean;
  players: Player[];
  scores: number[];
  dealer: number | null;
  cutter: number | null;
  dealer_draw?: { seat: number; card: string }[];
  turn: number | null;
  stock_size: number;
  top_discard: string | null;
  under_discard: string | null;
  /** Whether a closing card lies face down on the discards. */
  closed?: boolean;
  hand: string[];
  /** The card of the hand that has just been drawn. */
  drawn?: string | null;
  groups: string[][];
  /** Each two loose cards that a third would group. Puzzles that earlier releases kept do not say. */
  pairs?: string[][];
  /** What the hand's loose cards are worth. */
  points: number;
  history: Step[];
  ahead?: Ahead;
  result?: RoundResult | null;
  sheet?: SheetRow[];
  offers?: number[];
  /** The seats that the table waits for. */
  waiting?: number[];
  winner?: number | null;
}

/** What the seat may do: moves in the game's notation, and what each close among them would score. */
export type Legal = Pick<Schemas["Position"], "legal_moves" | "closes">;

type Seating = Pick<Position, "players" | "seat" | "shared">;

/** By seat. A viewer who has given no name is not called by the one that others see. */
export const namesAt = ({ players, seat: own, shared }: Seating) =>
  toldApart(
    players.map(({ name }, seat) =>
      seat === own && !shared && isGuest(name) ? useTableText.now().you : name,
    ),
  );

export const nameAt = (position: Seating, seat: number | null) => namesAt(position)[seat ?? -1] ?? "";

/** The seat that the words address as "you", if any. */
export const readerSeat = ({ seat, shared }: Seating) => (shared ? null : seat);

/** A seat's name, or null for the viewer's own, whom the words address as "you". */
export const nameUnlessOwn = (position: Seating, seat: number | null) =>
  seat === position.seat && !position.shared ? null : nameAt(position, seat);

export const roundKey = ({ table, round }: Pick<Position, "table" | "round">) => `${table}/${round}`;

export const inPlay = ({ result, winner }: Position) => !result && typeof winner !== "number";

type Moment = Pick<Position, "table" | "round" | "history" | "ahead">;

const fulfils = (step: Ahead, ahead: Ahead | undefined) =>
  step.seat === ahead?.seat && step.action === ahead.action && (!step.card || step.card === ahead.card);

/** The steps played between two positions of one round. */
export function stepsSince(before: Moment | null, position: Moment): Step[] {
  if (!before || roundKey(before) !== roundKey(position)) return [];
  const last = before.history.at(-1)?.number ?? -1;
  return position.history.filter((step) => step.number > last);
}

/** What moves on the table: a step that is shown ahead moves then, and not again when it is confirmed. */
export function movesSince(before: Moment | null, position: Moment) {
  const steps: Ahead[] = stepsSince(before, position);
  if (before && position.ahead) steps.push(position.ahead);
  const shown = steps.find((step) => fulfils(step, before?.ahead));
  return {
    steps: steps.filter((step) => step !== shown),
    /** A step that was shown ahead, and then not played. */
    undone: shown || !before || roundKey(before) !== roundKey(position) ? undefined : before.ahead,
  };
}

/** The viewer's cards. When the round is over they come from the show-down, so that they stay on the table. */
export function ownCards({ hand, groups, result, seat }: Position) {
  const shown = result?.hands.find((candidate) => candidate.seat === seat);
  if (hand.length || !result || !shown) return { hand, groups };
  const laid = result.lay_offs.filter((lay) => lay.seat === seat).map((lay) => lay.card);
  return { hand: [...shown.groups.flat(), ...shown.loose, ...laid], groups: shown.groups };
}
