import { texts } from "../../i18n";

export const usePickerText = texts({
  es: {
    orType: "O escríbelas",
    typeHow: "Así: «4, 5 y 6 de copas, rey de oros, comodín», o así: «4c 5c 6c 12o J».",
    read: "Poner",
    tooMany: (count: number, room: number) =>
      room
        ? `Has escrito ${count} cartas y aquí ${room > 1 ? `caben ${room}` : "cabe una"}.`
        : "Ya no caben más cartas. Toca una para quitarla, o escribe la mano entera.",
    twin: (card: string) => `Repetir ${card}`,
    full: (most: number) => `Ya hay ${most} cartas. Toca una de ellas para quitarla.`,
    heldBy: (card: string, name: string) => `${name} ya tiene ${card}.`,
    clear: "Quitar todas",
    missing: (count: number) => (count > 1 ? `Faltan ${count} cartas` : "Falta una carta"),
    repeated: (cards: string) => `Ojo: se repite ${cards}. Solo puede ser si se juega con dos barajas.`,
    pickCards: "Toca tus siete cartas, o las ocho si acabas de robar.",
  },
  en: {
    orType: "Or type them",
    typeHow:
      "Like this: “4, 5 and 6 of cups, king of coins, joker”, or this: “4c 5c 6c 12o J” (o coins, c cups, e swords, b clubs).",
    read: "Enter",
    tooMany: (count, room) =>
      room
        ? `You typed ${count} cards, and there is room for ${room}.`
        : "There is no room for more. Tap a card to take it out, or type the whole hand.",
    twin: (card) => `Add ${card} again`,
    full: (most) => `There are ${most} cards already. Tap one of them to take it out.`,
    heldBy: (card, name) => `${name} already has ${card}.`,
    clear: "Clear the cards",
    missing: (count) => (count > 1 ? `${count} cards to go` : "One card to go"),
    repeated: (cards) => `Careful: there is more than one of ${cards}. That takes two packs.`,
    pickCards: "Tap your seven cards, or all eight if you have just drawn.",
  },
});
