import { texts } from "../../../i18n";

export const useTurnsText = texts({
  es: {
    meanwhile: "Mientras no estabas",
    earlier: "Antes",
    skip: "Saltar",
    youLapsed: "Se te pasó el plazo, y tu turno se jugó solo.",
    lapsed: (names: string) => `Pasó el plazo, y la mesa jugó por ${names}.`,
    messages: (count: number) => (count > 1 ? `Tienes ${count} mensajes` : "Tienes un mensaje"),
    toPlay: "Jugar mi turno",
    toTable: "Ver la mesa",

    mayGo: "Puedes irte y volver luego.",
    mayGoShort: "Puedes irte.",
    youHaveUntil: (day: string) => `Tienes hasta el ${day}.`,
    theyHaveUntil: (day: string) => `Tiene hasta el ${day}.`,
    leave: "Salir",
    nextGame: "Te toca en otra partida",

    holiday: "Me voy de vacaciones",
    holidayNote:
      "Los demás verán que no estás, y no habrá plazos ni recordatorios. La pausa termina cuando vuelvas a jugar, o cuando alguien la quite.",
    holidayAction: "Poner la pausa",
    youOnHoliday: "Estás de vacaciones: la partida te espera.",
    onHoliday: (names: string, count: number) => `${names} ${count > 1 ? "están" : "está"} de vacaciones.`,
    backFromHoliday: "Ya he vuelto de vacaciones",
    endHoliday: "Quitar la pausa por vacaciones",
    holidayOver: "La partida ya no está en pausa.",

    reentry: "Si me paso…",
    reentryNote: (limit: number) =>
      `Si pasas de ${limit} y puedes reengancharte, la partida espera tu respuesta. Déjala dicha, y nadie tendrá que esperar.`,
    answers: { reenter: "Me reengancho", retire: "Me quedo fuera", ask: "Lo decido entonces" },
    answered: {
      reenter: "Si te pasas, te reenganchas.",
      retire: "Si te pasas, te quedas fuera.",
      ask: "Si te pasas, se te preguntará.",
    },
    reentryOffer: (total: string) => `Llevas ${total}. Si te pasas, ¿te reenganchas?`,
    decide: "Decidir",
    decideReentry: "Decidir ya el reenganche",
    reentered: (total: string) => `Te has pasado, y te reenganchas con ${total} puntos.`,

    still: "Hace más de un mes que nadie juega.",
    close: "Anular la partida",
    closeAction: "Anular",
    closeNote: "Termina para todos, sin ganador, y no cuenta en ninguna parte. No se puede deshacer.",
    closed: "Llevaba más de un mes parada. Nadie gana ni pierde, y no cuenta en ninguna parte.",
  },
  en: {
    meanwhile: "While you were away",
    earlier: "Before that",
    skip: "Skip",
    youLapsed: "Your time limit passed, and your turn was played for you.",
    lapsed: (names) => `The time limit passed, and the table played for ${names}.`,
    messages: (count) => (count > 1 ? `You have ${count} messages` : "You have a message"),
    toPlay: "Play my turn",
    toTable: "See the table",

    mayGo: "You can leave and come back later.",
    mayGoShort: "You can leave.",
    youHaveUntil: (day) => `You have until ${day}.`,
    theyHaveUntil: (day) => `They have until ${day}.`,
    leave: "Leave",
    nextGame: "Your turn in another game",

    holiday: "I am going on holiday",
    holidayNote:
      "The others will see that you are away, and there will be no time limits or reminders. The pause ends when you play again, or when someone lifts it.",
    holidayAction: "Pause the game",
    youOnHoliday: "You are on holiday: the game will wait.",
    onHoliday: (names, count) => `${names} ${count > 1 ? "are" : "is"} on holiday.`,
    backFromHoliday: "I am back from holiday",
    endHoliday: "Lift the holiday pause",
    holidayOver: "The game is no longer paused.",

    reentry: "If I go over…",
    reentryNote: (limit) =>
      `If you go over ${limit} and can re-enter, the game waits for your answer. Give it now, and nobody will have to wait.`,
    answers: { reenter: "I re-enter", retire: "I stay out", ask: "I will decide then" },
    answered: {
      reenter: "If you go over, you re-enter.",
      retire: "If you go over, you stay out.",
      ask: "If you go over, you will be asked.",
    },
    reentryOffer: (total) => `You have ${total}. If you go over, will you re-enter?`,
    decide: "Decide",
    decideReentry: "Decide now about re-entry",
    reentered: (total) => `You went over, and re-enter with ${total} points.`,

    still: "Nobody has played for over a month.",
    close: "Call the game off",
    closeAction: "Call it off",
    closeNote: "It ends for everyone, with no winner, and counts nowhere. This cannot be undone.",
    closed: "It had been still for over a month. Nobody wins or loses, and it counts nowhere.",
  },
});
