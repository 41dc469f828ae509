import { amount, capital, listed, texts } from "../../i18n";
import { useCardText } from "../cards/text";
import { groupName } from "./groups";

const useText = texts({
  es: {
    loose: (cards: string, count: number) => `${count > 1 ? "Sueltas" : "Suelta"}: ${cards}.`,
    noLoose: "Sin sueltas.",
    points: (points: number) => `${amount(points, "punto", "puntos")} en sueltas.`,
  },
  en: {
    loose: (cards) => `Loose: ${cards}.`,
    noLoose: "Nothing loose.",
    points: (points) => `${amount(points, "point", "points")} left loose.`,
  },
});

export const cardsInWords = (cards: string[]) => listed(cards.map(useCardText.now().name));

/** What a group's cards share is said once: "Escalera de oros: 4, 5 y comodín". */
function groupInWords(group: string[]) {
  const name = groupName(group);
  const cards = group.map((card) => {
    const whole = useCardText.now().name(card);
    const [rank, , suit] = whole.split(" ");
    if (suit && name.endsWith(suit)) return rank ?? whole;
    return suit && groupName([card, card]) === name ? suit : whole;
  });
  return `${capital(name)}: ${listed(cards)}.`;
}

/** A hand by its groups, then its loose cards and what they are worth. */
export function handInWords(groups: string[][], loose: string[], points?: number) {
  const t = useText.now();
  const rest = loose.length ? [t.loose(cardsInWords(loose), loose.length)] : [t.noLoose];
  if (loose.length && points !== undefined) rest.push(t.points(points));
  return [...groups.map(groupInWords), ...rest].join(" ");
}
