import { texts } from "../../i18n";

/** Of the puzzles and the lessons alike. */
export const useThemeNames = texts({
  es: {
    first_throw: "Qué tirar primero",
    take: "Cuándo tomar",
    close: "Cerrar o esperar",
    rival: "Leer al rival",
    limit: "Cerca del límite",
  },
  en: {
    first_throw: "What to throw first",
    take: "When to take",
    close: "Close or wait",
    rival: "Reading a rival",
    limit: "Near the limit",
  },
});
