import { texts } from "../../i18n";
import { rankOf, suitOf, useCardText } from "../cards/text";

const useText = texts({
  es: {
    run: (suit: string) => `escalera de ${suit}`,
    set: (rank: number) =>
      `trío de ${"ases doses treses cuatros cincos seises sietes ochos nueves sotas caballos reyes".split(" ")[rank - 1]}`,
  },
  en: {
    run: (suit) => `run of ${suit}`,
    set: (rank) =>
      `set of ${"aces twos threes fours fives sixes sevens eights nines jacks knights kings".split(" ")[rank - 1]}`,
  },
});

/**
 * The cards that a group is named after. The referee has made the group, so this judges nothing: it leaves out
 * jokers, and the ace of coins too, which may be one, wherever two other cards say enough.
 */
function telling(group: string[]) {
  const faces = group.filter((card) => card !== "J");
  const sure = faces.filter((card) => card !== "1o");
  return sure.length > 1 ? sure : faces;
}

/** "Escalera de oros" or "trío de sotas", in lower case: by what the group's cards share. */
export function groupName(group: string[]) {
  const [first = "", ...others] = telling(group);
  return others.every((card) => rankOf(card) === rankOf(first))
    ? useText.now().set(rankOf(first))
    : useText.now().run(useCardText.now().suits[suitOf(first)] ?? "");
}
