import { texts } from "../../i18n";

export const useScoreText = texts({
  es: {
    sheet: "Puntos",
    round: "Ronda",
    total: "Total",
    restart: "inicio",
    out: "fuera",
    closed: "cerró",
    winner: "gana",
    empty: "Todavía no se ha jugado ninguna ronda.",
    edit: (round: number) => `Corregir la ronda ${round}`,
    closes: {
      chinchon: "¡Chinchón!",
      joker_run: "Cierra con escalera de siete y comodín",
      all_grouped: "Cierra con todo ligado",
      loose: "Cierra",
    },
    group: "Ligadas",
    loose: "Sueltas",
    noLoose: "Sin sueltas",
    laysOff: (cards: string, owner: string) => `Le coloca a ${owner} ${cards}`,
    laysOffOwn: (cards: string) => `Coloca ${cards} en sus propios grupos`,
    laidBy: (name: string) => `colocada por ${name}`,
  },
  en: {
    sheet: "Scores",
    round: "Round",
    total: "Total",
    restart: "inicio",
    out: "out",
    closed: "closed",
    winner: "wins",
    empty: "No round has been played yet.",
    edit: (round) => `Correct round ${round}`,
    closes: {
      chinchon: "Chinchón!",
      joker_run: "Closes with a run of seven and a joker",
      all_grouped: "Closes with every card grouped",
      loose: "Closes",
    },
    group: "Grouped",
    loose: "Loose",
    noLoose: "Nothing loose",
    laysOff: (cards, owner) => `Lays off on ${owner}: ${cards}`,
    laysOffOwn: (cards) => `Lays off on their own groups: ${cards}`,
    laidBy: (name) => `laid off by ${name}`,
  },
});

/** A round's points as they are written beside a total: +7, −10, 0. */
export const gained = (points: number) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));
