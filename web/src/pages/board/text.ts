import { amount, signed, texts } from "../../i18n";

/** By seat. Rivals are numbered only where there are several. */
const rival = (seat: number, players: number) => (players > 2 ? `rival ${seat}` : "rival");
const elRival = (seat: number, players: number) => `el ${rival(seat, players)}`;
const theRival = (seat: number, players: number) => (players > 2 ? rival(seat, players) : "the rival");
const puntos = (points: number) => amount(points, "punto", "puntos");
const loosePoints = (points: number) => amount(points, "loose point", "loose points");

export const useBoardText = texts({
  es: {
    title: "Pregunta al maestro",
    badLink: "El enlace no trae una posición posible.",
    orPaste: "También puedes pegar una posición o su enlace.",
    ask: "Ver qué conviene",
    keepAsItWas: "Volver sin cambiar nada",
    done: "Listo",
    yourHand: "Tu mano",
    thePile: "El pozo",
    pile: "Pozo",
    top: "Carta del pozo",
    addTop: "Decir qué carta hay en el pozo",
    noTop: "Falta la carta del pozo, la que está boca arriba. Ponla debajo de tu mano.",
    more: "Añadir más datos",
    moreNote: "Cartas vistas, rivales, puntos y reglas",
    seen: "Cartas que ya salieron",
    players: "¿Cuántos juegan?",
    rival: (seat: number, players: number): string => (players > 2 ? `Rival ${seat}` : "El rival"),
    totalsNote: "Los puntos son los de antes de esta ronda.",
    order: "El rival 1 juega después de ti.",
    totalOf: (seat: number, players: number) => (seat ? `Puntos del ${rival(seat, players)}` : "Tus puntos"),
    badTotal: "Los puntos de cada uno son un número entero, como 40 o −10.",
    tookBy: (seat: number, players: number) => `Lo que tomó ${elRival(seat, players)}`,

    thinking: "El maestro está pensando…",
    orders: {
      draw: (_: string) => "Roba del mazo",
      take: (card: string) => `Toma ${card}`,
      discard: (card: string) => `Tira ${card}`,
      close: (card: string) => `Cierra tirando ${card}`,
    },
    or: " o ",
    asGood: (moves: string) => `Da casi lo mismo ${moves}.`,
    manyLevel: (count: number) => `Otras ${count} jugadas dan casi lo mismo.`,
    helping: (count: number, unseen: number) =>
      count
        ? `Te ${count > 1 ? "sirven" : "sirve"} ${count} de ${unseen} cartas sin ver`
        : `No te sirve ninguna de las ${unseen} cartas sin ver`,
    thisDraw: "en este turno",
    nextDraw: "en tu próximo turno",
    closing: (when: string, chance: string | null) =>
      chance
        ? `Opciones de cerrar ${when}, robando del mazo: ${chance}.`
        : `Ninguna carta del mazo te deja cerrar ${when}.`,
    endsRound: "Con esta jugada se termina la ronda.",

    allMoves: "Todas las jugadas",
    ranked: "Con tus opciones de ganar la partida. Toca una para verla.",
    best: "La mejor",
    level: "Casi igual",
    refining: "Primer cálculo. Afinando…",
    refined: "Cálculo afinado.",
    quick: "Cálculo rápido.",
    leaves: {
      draw: (points: number) => `Antes de robar tienes ${puntos(points)} en sueltas.`,
      take: (points: number) => `Después de tirar puedes quedarte así, con ${puntos(points)} en sueltas.`,
      discard: (points: number) => `Te quedas con ${puntos(points)} en sueltas.`,
      close: (points: number) => `Cierras con ${signed(points)}.`,
    },

    tryIt: "Probar esta jugada",
    whichDrawn: "¿Qué carta robas?",
    whichLeft: "¿Qué carta te dejan en el pozo?",
    anyCard: "Una al azar",
    after: {
      draw: (card: string) => `Has robado ${card}.`,
      take: (card: string) => `Has tomado ${card}.`,
      discard: (card: string) => `Tiraste ${card}, y te vuelve a tocar.`,
    } as Record<string, (card: string) => string>,
    undo: "Deshacer",

    known: "Lo que sabe el maestro",
    totals: "Puntos",
    standing: (own: string, others: string, several: boolean) =>
      `tú, ${own}; ${several ? "los rivales" : "el rival"}, ${others}`,
    change: "Cambiar cartas o datos",
    playOn: "Jugar desde aquí",
    playOnNote: "Las cartas que no has visto se reparten al azar. La partida no cuenta para nada.",
    playAgainst: (name: string) => `Jugar contra ${name}`,
    share: "Compartir",
    asText: "La posición, en texto",
    another: "Otra mano",
    leave: "Volver",

    place: (number: number, count: number) => `${number} de ${count}.`,
    noMore: "No hay más jugadas.",
    nothingTried: "No has probado ninguna jugada.",
    keys: {
      counsel: { key: "i", does: "La mejor jugada" },
      hand: { key: "m", does: "Mis cartas" },
      table: { key: "p", does: "El pozo y los puntos" },
      moves: { key: "a", does: "Todas las jugadas" },
      outs: { key: "v", does: "Las cartas que sirven" },
      next: { key: "k", does: "Jugada siguiente" },
      previous: { key: "j", does: "Jugada anterior" },
      tryIt: { key: "b", does: "Probar esta jugada" },
      undo: { key: "d", does: "Deshacer" },
      change: { key: "e", does: "Cambiar cartas o datos" },
      playOn: { key: "g", does: "Jugar desde aquí" },
    },
  },
  en: {
    title: "Ask the master",
    badLink: "The link does not hold a possible position.",
    orPaste: "You can also paste a position, or its link.",
    ask: "See what is best",
    keepAsItWas: "Go back with no changes",
    done: "Done",
    yourHand: "Your hand",
    thePile: "The middle of the table",
    pile: "Face up",
    top: "Face-up card",
    addTop: "Say which card is face up",
    noTop: "The face-up card is missing. Enter it beneath your hand.",
    more: "Add more details",
    moreNote: "Cards seen, rivals, totals and rules",
    seen: "Cards already thrown",
    players: "How many are playing?",
    rival: (seat, players) => (players > 2 ? `Rival ${seat}` : "The rival"),
    totalsNote: "The totals are those before this round.",
    order: "Rival 1 plays after you.",
    totalOf: (seat, players) => (seat ? `Total of ${theRival(seat, players)}` : "Your total"),
    badTotal: "Each total is a whole number, such as 40 or −10.",
    tookBy: (seat, players) => `What ${theRival(seat, players)} took`,

    thinking: "The master is thinking…",
    orders: {
      draw: () => "Draw from the stock",
      take: (card) => `Take ${card}`,
      discard: (card) => `Throw ${card}`,
      close: (card) => `Close by throwing ${card}`,
    },
    or: " or ",
    asGood: (moves) => `It is about as good to ${moves}.`,
    manyLevel: (count) => `Another ${count} moves are about as good.`,
    helping: (count, unseen) =>
      `${count || "None"} of the ${unseen} unseen cards ${count > 1 ? "help" : "helps"} you`,
    thisDraw: "this turn",
    nextDraw: "next turn",
    closing: (when, chance) =>
      chance
        ? `Chance of closing ${when}, drawing from the stock: ${chance}.`
        : `No card in the stock lets you close ${when}.`,
    endsRound: "That move ends the round.",

    allMoves: "Every move",
    ranked: "With your chance of winning the game. Tap one to see it.",
    best: "The best",
    level: "About as good",
    refining: "A first estimate. Refining…",
    refined: "A refined estimate.",
    quick: "A quick estimate.",
    leaves: {
      draw: (points) => `Before drawing you have ${loosePoints(points)}.`,
      take: (points) => `After throwing you can hold these, with ${loosePoints(points)}.`,
      discard: (points) => `You are left with ${loosePoints(points)}.`,
      close: (points) => `You close with ${signed(points)}.`,
    },

    tryIt: "Try this move",
    whichDrawn: "Which card do you draw?",
    whichLeft: "Which card is left face up for you?",
    anyCard: "Any, at random",
    after: {
      draw: (card) => `You drew ${card}.`,
      take: (card) => `You took ${card}.`,
      discard: (card) => `You threw ${card}, and it is your turn again.`,
    },
    undo: "Undo",

    known: "What the master knows",
    totals: "Totals",
    standing: (own, others, several) => `you, ${own}; the ${several ? "rivals" : "rival"}, ${others}`,
    change: "Change cards or details",
    playOn: "Play from here",
    playOnNote: "The cards that you have not seen are dealt at random. The game counts for nothing.",
    playAgainst: (name) => `Play against ${name}`,
    share: "Share",
    asText: "The position, as text",
    another: "Another hand",
    leave: "Back",

    place: (number, count) => `${number} of ${count}.`,
    noMore: "There are no more moves.",
    nothingTried: "You have not tried a move.",
    keys: {
      counsel: { key: "i", does: "The best move" },
      hand: { key: "h", does: "My cards" },
      table: { key: "p", does: "The discards and the totals" },
      moves: { key: "a", does: "Every move" },
      outs: { key: "v", does: "The cards that help" },
      next: { key: "k", does: "Next move" },
      previous: { key: "j", does: "Previous move" },
      tryIt: { key: "m", does: "Try this move" },
      undo: { key: "u", does: "Undo" },
      change: { key: "e", does: "Change cards or details" },
      playOn: { key: "g", does: "Play from here" },
    },
  },
});
