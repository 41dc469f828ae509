import { texts } from "../../i18n";

export const SUITS = "oceb";
export const rankOf = (card: string) => Number.parseInt(card, 10);
export const suitOf = (card: string) => SUITS.indexOf(card.slice(-1));

function namer(ranks: Record<number, string>, of: string, suits: string[], joker: string) {
  return (card: string) =>
    card === "J" ? joker : `${ranks[rankOf(card)] ?? rankOf(card)} ${of} ${suits[suitOf(card)]}`;
}

const SPANISH_SUITS = ["oros", "copas", "espadas", "bastos"];
const ENGLISH_SUITS = ["coins", "cups", "swords", "clubs"];
const spanish = namer({ 1: "as", 10: "sota", 11: "caballo", 12: "rey" }, "de", SPANISH_SUITS, "comodín");
const english = namer({ 1: "ace", 10: "jack", 11: "knight", 12: "king" }, "of", ENGLISH_SUITS, "joker");

export const useCardText = texts({
  es: {
    suits: SPANISH_SUITS,
    name: spanish,
    the: (card: string) => `${rankOf(card) === 10 ? "la" : "el"} ${spanish(card)}`,
    faceDown: "carta boca abajo",
  },
  en: {
    suits: ENGLISH_SUITS,
    name: english,
    the: (card) => `the ${english(card)}`,
    faceDown: "face-down card",
  },
});
