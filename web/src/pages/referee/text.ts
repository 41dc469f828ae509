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
    askMaster: "Preguntar al maestro",
    badLink: "Este enlace está incompleto o mal copiado.",
    startAfresh: "Abrir el árbitro sin cartas",

    looseSum: (values: number[], points: number) => `Puntos en sueltas: ${sum(values, points)}.`,
    cannotClose: "No se puede cerrar",
    countedWithout: (card: string) =>
      `Se cuenta sin ${card}: así quedan menos puntos. Eso no dice qué conviene tirar.`,
    closes: ({ close, points, wins }: Closing) =>
      close !== "chinchon"
        ? `Se cierra con ${signed(points)}`
        : `¡Chinchón! ${wins ? "Gana la partida" : signed(points)}`,
    closeThrowing: (card: string) => `Para cerrar se tira ${card} boca abajo.`,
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
    askMaster: "Ask the master",
    badLink: "This link is incomplete or was copied wrongly.",
    startAfresh: "Open the referee with no cards",

    looseSum: (values, points) => `Loose points: ${sum(values, points)}.`,
    cannotClose: "It cannot close",
    countedWithout: (card) =>
      `It is counted without ${card}, for the fewest points. That does not say what is best to throw.`,
    closes: ({ close, points, wins }) =>
      close !== "chinchon"
        ? `It closes with ${signed(points)}`
        : `Chinchón! ${wins ? "It wins the game" : signed(points)}`,
    closeThrowing: (card) => `To close, ${card} goes face down.`,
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
