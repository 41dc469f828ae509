import { texts } from "../../i18n";

export const useScoreText = texts({
  es: {
    sheet: "Puntos",
    round: "Ronda",
    total: "Total",
    restart: "inicio",
    out: "fuera",
    absent: "ausente",
    you: "Tú",
    resigned: "abandonó",
    outWith: (total: string) => `Fuera: ${total}`,
    backWith: (total: string) => `Vuelve: ${total}`,
    closed: "cerró",
    winner: "gana",
    tie: "En un empate gana quien cerró o, si no, el primero que juega después.",
    empty: "Todavía no se ha jugado ninguna ronda.",
    edit: (round: number) => `Corregir la ronda ${round}`,
    closes: {
      chinchon: "¡Chinchón!",
      joker_run: "Cierra con escalera de siete y comodín",
      all_grouped: "Cierra con todo ligado",
      loose: "Cierra",
    },
    youClose: {
      chinchon: "¡Chinchón!",
      joker_run: "Cierras con escalera de siete y comodín",
      all_grouped: "Cierras con todo ligado",
      loose: "Cierras",
    },
    loose: "Sueltas",
    pointsWord: (points: number): string => (Math.abs(points) === 1 ? "punto" : "puntos"),
    noLoose: "Sin sueltas",
    /** `owner` is null when the groups are the reader's, and `you` says that the reader lays off. */
    laysOff: (cards: string, owner: string | null, you: boolean) =>
      owner === null ? `Te coloca ${cards}` : `Le ${you ? "colocas" : "coloca"} a ${owner} ${cards}`,
    laysOffOwn: (cards: string, you: boolean) =>
      you ? `Colocas ${cards} en tus propios grupos` : `Coloca ${cards} en sus propios grupos`,
    laidBy: (name: string | null) => `colocada por ${name ?? "ti"}`,
  },
  en: {
    sheet: "Scores",
    round: "Round",
    total: "Total",
    restart: "inicio",
    out: "out",
    absent: "absent",
    you: "You",
    resigned: "resigned",
    outWith: (total) => `Out: ${total}`,
    backWith: (total) => `Back in: ${total}`,
    closed: "closed",
    winner: "wins",
    tie: "A tie goes to whoever closed, or else to the first to play after them.",
    empty: "No round has been played yet.",
    edit: (round) => `Correct round ${round}`,
    closes: {
      chinchon: "Chinchón!",
      joker_run: "Closed with a run of seven and a joker",
      all_grouped: "Closed with every card grouped",
      loose: "Closed",
    },
    youClose: {
      chinchon: "Chinchón!",
      joker_run: "Closed with a run of seven and a joker",
      all_grouped: "Closed with every card grouped",
      loose: "Closed",
    },
    loose: "Loose",
    pointsWord: (points) => (Math.abs(points) === 1 ? "point" : "points"),
    noLoose: "Nothing loose",
    laysOff: (cards, owner, you) => `${you ? "You lay" : "Lays"} off on ${owner ?? "you"}: ${cards}`,
    laysOffOwn: (cards, you) => `${you ? "You lay off on your" : "Lays off on their"} own groups: ${cards}`,
    laidBy: (name) => `laid off by ${name ?? "you"}`,
  },
});

/** A round's points as they are written beside a total: +7, −10, 0. */
export const gained = (points: number) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));
