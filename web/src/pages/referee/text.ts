import { signed, texts } from "../../i18n";
import type { Schemas } from "../../transport/types";

type Closing = Schemas["ClosingView"];

const sum = (values: number[], points: number) =>
  values.length > 1 ? `${values.join(" + ")} = ${points}` : `${points}`;
const tally = (scores: [string, number][]) =>
  scores.map(([name, points]) => `${name}: ${signed(points)}.`).join(" ");

export const useRefereeText = texts({
  es: {
    title: "Árbitro",
    question: "¿Qué quieres saber?",
    hand: "¿Puedo cerrar?",
    round: "Contar puntos",
    share: "Compartir estas cartas",
    readRules: "Leer las reglas",
    badLink: "Este enlace está incompleto o mal copiado.",
    startAfresh: "Abrir el árbitro sin cartas",

    pickCards: "Toca tus siete cartas, o las ocho si acabas de robar.",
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
    looseSum: (values: number[], points: number) => `Puntos en sueltas: ${sum(values, points)}.`,
    cannotClose: "No se puede cerrar",
    cheapestThrow: (card: string) => `Lo que menos puntos deja es tirar ${card}.`,
    closes: ({ close, points, wins }: Closing) =>
      close !== "chinchon"
        ? `Se cierra con ${signed(points)}`
        : `¡Chinchón! ${wins ? "Gana la partida" : signed(points)}`,
    closeThrowing: (card: string) => `Tira ${card} boca abajo.`,
    how: ({ close, values, points }: Closing) =>
      ({
        chinchon: "Una escalera de siete, sin comodín.",
        joker_run: "Una escalera de siete, con comodín.",
        all_grouped: "Las siete cartas están ligadas.",
        loose:
          values.length > 1
            ? `Las sueltas suman ${sum(values, points)}.`
            : `Seis cartas ligadas y una suelta que vale ${points}.`,
      })[close],
    cheaperOpen: (points: number) => `Si cierra otro, se pueden ligar de otra forma y contar solo ${points}.`,
    notFirstLap: "Con estas reglas no vale cerrar en la primera vuelta.",
    notOverLimit: (limit: number) => `Con estas reglas no vale cerrar si con ello pasas de ${limit}.`,

    enterInOrder: "Pon las siete cartas de cada uno, en el orden en que se juega. La de cerrar no cuenta.",
    enterHands: "Pon las siete cartas de cada uno. La de cerrar no cuenta.",
    player: (number: number) => `Jugador ${number}`,
    nameOf: (number: number) => `Nombre del jugador ${number}`,
    putCards: "Poner cartas",
    changeCards: "Cambiar",
    unseat: (name: string) => `Quitar a ${name}`,
    addPlayer: "Añadir un jugador",
    cardsOf: (name: string) => `Cartas de ${name}`,
    onTo: (name?: string) => (name ? `Seguir con ${name}` : "Listo"),
    whoClosed: "¿Quién ha cerrado?",
    nobody: "Nadie",
    lacking: (names: string) => `Faltan cartas de ${names}.`,
    sayWhoClosed: "Di quién ha cerrado y saldrán los puntos.",
    couldNotClose: (name: string) => `${name} no puede cerrar con esas cartas.`,
    repeated: (cards: string) => `Ojo: se repite ${cards}. Solo puede ser si se juega con dos barajas.`,
    winsGame: (name: string) => `${name} gana la partida. Nadie se anota nada.`,
    scored: tally,

    surplus: "Había más manos que jugadores en la hoja. Con «Atrás» vuelves a verlas todas.",
    toSheet: "Anotar en la hoja",
    toNewSheet: "Anotar en una hoja nueva",
    useSheet: (names: string) => `Usar la hoja de ${names}`,
    answerOffers: "Antes hay que decir en la hoja quién se reengancha.",
    sheetOver: "La partida de esa hoja ya ha terminado.",
    backToSheet: "Volver a la hoja",
    readOnly: "Esta hoja la lleva otra persona: solo ella puede anotar la ronda.",
  },
  en: {
    title: "Referee",
    question: "What do you want to know?",
    hand: "Can I close?",
    round: "Score a round",
    share: "Share these cards",
    readRules: "Read the rules",
    badLink: "This link is incomplete or was copied wrongly.",
    startAfresh: "Open the referee with no cards",

    pickCards: "Tap your seven cards, or all eight if you have just drawn.",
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
    looseSum: (values, points) => `Loose points: ${sum(values, points)}.`,
    cannotClose: "It cannot close",
    cheapestThrow: (card) => `Throwing ${card} leaves the fewest points.`,
    closes: ({ close, points, wins }) =>
      close !== "chinchon"
        ? `It closes with ${signed(points)}`
        : `Chinchón! ${wins ? "It wins the game" : signed(points)}`,
    closeThrowing: (card) => `Throw ${card} face down.`,
    how: ({ close, values, points }) =>
      ({
        chinchon: "A run of seven, with no joker.",
        joker_run: "A run of seven, with a joker.",
        all_grouped: "All seven cards are grouped.",
        loose:
          values.length > 1
            ? `The loose cards add up to ${sum(values, points)}.`
            : `Six cards grouped, and a loose one worth ${points}.`,
      })[close],
    cheaperOpen: (points) => `If someone else closes, other groups leave only ${points}.`,
    notFirstLap: "Under these rules you cannot close on your first turn.",
    notOverLimit: (limit) => `Under these rules you cannot close if it puts you over ${limit}.`,

    enterInOrder: "Enter everyone's seven cards, in playing order. The closing card does not count.",
    enterHands: "Enter everyone's seven cards. The closing card does not count.",
    player: (number) => `Player ${number}`,
    nameOf: (number) => `Name of player ${number}`,
    putCards: "Enter cards",
    changeCards: "Change",
    unseat: (name) => `Remove ${name}`,
    addPlayer: "Add a player",
    cardsOf: (name) => `${name}'s cards`,
    onTo: (name) => (name ? `On to ${name}` : "Done"),
    whoClosed: "Who closed?",
    nobody: "Nobody",
    lacking: (names) => `Cards are missing for ${names}.`,
    sayWhoClosed: "Say who closed, and the points will appear.",
    couldNotClose: (name) => `${name} cannot close with those cards.`,
    repeated: (cards) => `Careful: there is more than one of ${cards}. That takes two packs.`,
    winsGame: (name) => `${name} wins the game. Nobody scores.`,
    scored: tally,

    surplus: "There were more hands than the sheet has players. Back shows them all again.",
    toSheet: "Put it on the sheet",
    toNewSheet: "Put it on a new sheet",
    useSheet: (names) => `Use the sheet of ${names}`,
    answerOffers: "First say on the sheet who re-enters.",
    sheetOver: "The game on that sheet is over.",
    backToSheet: "Back to the sheet",
    readOnly: "Someone else keeps this sheet, and only they can add the round.",
  },
});
