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

export const HAND = 7;
export const MOST_PLAYERS = 8;
export const MOST_LETTERS = 24;
const CARD = /^(([1-9]|1[0-2])[oceb]|J)$/;
const NOBODY = "nadie";

/** The position in a link, or null if the link is damaged. */
export function positionIn(search: string): Position | null {
  const query = new URLSearchParams(search);
  const read = (text: string | null) => (text ? text.split("-") : []);
  const [cards, hands] = [read(query.get("cartas")), query.getAll("mano").map(read)];
  const fits = (hand: string[], most: number) => hand.length <= most && hand.every((card) => CARD.test(card));
  if (!fits(cards, HAND + 1) || hands.length > MOST_PLAYERS || !hands.every((hand) => fits(hand, HAND))) {
    return null;
  }
  const names = query.getAll("nombre");
  const closer = hands.findIndex((_, index) => query.get("cierra") === String(index + 1));
  return {
    question: hands.length ? "round" : "hand",
    cards,
    players: Array.from({ length: Math.max(hands.length, 2) }, (_, index) => ({
      name: [...(names[index] ?? "")].slice(0, MOST_LETTERS).join(""),
      cards: hands[index] ?? [],
    })),
    closer: closer >= 0 ? closer : query.get("cierra") === NOBODY ? null : undefined,
  };
}

export function positionQuery({ question, cards, players, closer }: Position): [string, string][] {
  if (question === "hand") return cards.length ? [["cartas", cards.join("-")]] : [];
  const query = players.map(({ cards }): [string, string] => ["mano", cards.join("-")]);
  if (players.some(({ name }) => name)) for (const { name } of players) query.push(["nombre", name]);
  if (closer !== undefined) query.push(["cierra", closer === null ? NOBODY : String(closer + 1)]);
  return query;
}

export const copiesOf = (card: string, cards: string[]) => cards.filter((other) => other === card).length;

/** The position with a sheet's players, in the sheet's order. Hands already entered go with their names. */
export function seatedAs(names: string[], position: Position): Position {
  const { players, closer, cards } = position;
  const same = new Intl.Collator("es", { sensitivity: "base" }).compare;
  const entered = names.map((name, seat) =>
    players.some((player) => player.name)
      ? players.findIndex((player) => !same(player.name.trim(), name))
      : seat,
  );
  return {
    question: cards.length ? "hand" : "round",
    cards,
    players: names.map((name, seat) => ({ name, cards: players[entered[seat] ?? -1]?.cards ?? [] })),
    closer:
      typeof closer !== "number" ? closer : entered.includes(closer) ? entered.indexOf(closer) : undefined,
  };
}
