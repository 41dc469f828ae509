import { texts } from "../../i18n";

export const useNewTableText = texts({
  es: {
    pitch: "Mandas un enlace, y quien lo abre se sienta.",
    more: "Otras formas de jugar y opciones",
    options: "Retrato, tiempo y pistas.",
    turnsOptions: "Retrato y pistas.",
    publicOptions: "Sitios, retrato, tiempo y pistas",
    otherWays: "Con un código, con un solo teléfono o en una peña.",
    code: "Tengo un código",
    codeNote: "Otra persona ya ha creado la mesa",
    togetherNote: "Se lo van pasando en cada turno",
    club: "Crear una peña",
    clubNote: "Un enlace fijo y la tabla de la temporada, también con cartas de verdad",
  },
  en: {
    pitch: "You send a link, and whoever opens it sits down.",
    more: "Other ways to play, and options",
    options: "Portrait, time and hints.",
    turnsOptions: "Portrait and hints.",
    publicOptions: "Seats, portrait, time and hints",
    otherWays: "With a code, on one phone or in a peña.",
    code: "I have a code",
    codeNote: "Someone else has made the table",
    togetherNote: "Pass it round at each turn",
    club: "Start a peña",
    clubNote: "One lasting link and the season's table, with real cards too",
  },
});
