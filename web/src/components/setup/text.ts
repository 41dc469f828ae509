import { texts } from "../../i18n";

export const useSetupText = texts({
  es: {
    newTable: "Mesa con amigos",
    name: "Tu nombre",
    seats: "Sitios en la mesa",
    seatsNote: "No hace falta llenarlos todos.",
    clock: "Tiempo para cada jugada",
    seconds: (seconds: number | null) =>
      seconds === null ? "Sin prisa" : seconds % 60 ? `${seconds} s` : `${seconds / 60} min`,
    portrait: "Elegir mi retrato",
    memoryAid: "Ayuda para la memoria",
    memoryAidNote: "Se ve lo que cada uno ha tomado y tirado en la ronda.",
    hints: "Pistas",
    hintsNote: "Cualquiera puede pedir consejo en su turno.",
    allowed: (allowed: boolean): string => (allowed ? "Sí" : "No"),
    create: "Crear la mesa",
    level: "Nivel del bot",
    levels: { random: "Al azar", beginner: "Novato", greedy: "Aficionado", master: "Maestro" },
    guest: "Visitante",
  },
  en: {
    newTable: "A table for friends",
    name: "Your name",
    seats: "Seats at the table",
    seatsNote: "They need not all be filled.",
    clock: "Time for each move",
    seconds: (seconds) =>
      seconds === null ? "No hurry" : seconds % 60 ? `${seconds} s` : `${seconds / 60} min`,
    portrait: "Choose my portrait",
    memoryAid: "Memory aid",
    memoryAidNote: "Shows what everyone has taken and thrown in the round.",
    hints: "Hints",
    hintsNote: "Anyone may ask for advice on their turn.",
    allowed: (allowed) => (allowed ? "Yes" : "No"),
    create: "Create the table",
    level: "The bot's level",
    levels: { random: "Random", beginner: "Novice", greedy: "Regular", master: "Master" },
    guest: "Guest",
  },
});
