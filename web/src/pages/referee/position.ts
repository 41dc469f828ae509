import type { Query } from "../../addresses";
import { HAND, MOST_PLAYERS } from "../../components/cards/hand";

export interface Player {
  name: string;
  cards: string[];
}

/** What is put to the referee. Both questions keep their cards, so going from one to the other loses nothing. */
export interface Position {
  question: "hand" | "round";
  cards: string[];
  /** In playing order. */
  players: Player[];
  /** An index into `players`; null if nobody closed, and undefined until it is said. */
  closer: number | null | undefined;
}

const CARD = /^(([1-9]|1[0-2])[oceb]|J)$/;
const NOBODY = "none";

/** The position in a link, or null if the link is damaged. `seated` stands in for names that it lacks. */
export function positionIn(search: string, seated: string[] = []): Position | null {
  const query = new URLSearchParams(search);
  const read = (text: string | null) => (text ? text.split("-") : []);
  const [cards, hands] = [read(query.get("cards")), query.getAll("hand").map(read)];
  const fits = (hand: string[], most: number) => hand.length <= most && hand.every((card) => CARD.test(card));
  if (!fits(cards, HAND + 1) || hands.length > MOST_PLAYERS || !hands.every((hand) => fits(hand, HAND))) {
    return null;
  }
  const names = query.has("name") ? query.getAll("name") : seated;
  const count = Math.min(Math.max(hands.length, names.length, 2), MOST_PLAYERS);
  const players = Array.from({ length: count }, (_, index) => ({
    name: names[index] ?? "",
    cards: hands[index] ?? [],
  }));
  const closer = players.findIndex((_, index) => query.get("closer") === String(index));
  return {
    question:
      query.get("ask") !== "hand" && (hands.length || (query.has("sheet") && !cards.length))
        ? "round"
        : "hand",
    cards,
    players,
    closer: closer >= 0 ? closer : query.get("closer") === NOBODY ? null : undefined,
  };
}

/** Both questions go into the link, so a reload loses neither. */
export function positionQuery({ question, cards, players, closer }: Position): [string, string][] {
  const query: [string, string][] = cards.length ? [["cards", cards.join("-")]] : [];
  const entered = closer !== undefined || players.some(({ name, cards }) => name || cards.length);
  if (question === "hand" && !entered) return query;
  for (const { cards } of players) query.push(["hand", cards.join("-")]);
  if (players.some(({ name }) => name)) for (const { name } of players) query.push(["name", name]);
  if (closer !== undefined) query.push(["closer", closer === null ? NOBODY : String(closer)]);
  if (question === "hand") query.push(["ask", "hand"]);
  return query;
}

/**
 * The position with a sheet's players, in the sheet's order. Hands go with their names, and the other hands
 * to the remaining players in order.
 */
export function seatedAs(names: string[], position: Position): Position {
  const { players, closer } = position;
  const { compare } = new Intl.Collator("es", { sensitivity: "base" });
  const named: number[] = [];
  for (const name of names) {
    named.push(
      players.findIndex(
        (player, index) => !named.includes(index) && !compare(player.name.trim(), name.trim()),
      ),
    );
  }
  const spare = [...players.keys()].filter((index) => !named.includes(index));
  const holds = (index: number) => !!players[index]?.cards.length;
  // Where there are too many, those with no cards give way first.
  const vacant = named.filter((index) => index < 0).length;
  const unnamed = spare.length > vacant ? spare.filter(holds) : spare;
  const entered = named.map((index) => (index < 0 ? (unnamed.shift() ?? -1) : index));
  return {
    ...position,
    players: names.map((name, seat) => ({ name, cards: players[entered[seat] ?? -1]?.cards ?? [] })),
    closer:
      typeof closer !== "number" ? closer : entered.includes(closer) ? entered.indexOf(closer) : undefined,
  };
}

/** A hand as the text of the board's position. `rules` are as in a link. Nobody's total is known. */
export function boardText(cards: string[], players: number, rules: Query) {
  const totals = players > 2 ? ["totals", ...Array(players).fill(0)] : [];
  const settings = rules.map(([name, value]) =>
    name === "preset" ? value : `${name}=${value.replace(/(\d)_/g, "$1,").replace("null", "none")}`,
  );
  return [...cards, ...totals, ...(rules.length ? ["rules", ...settings] : [])].join(" ");
}
