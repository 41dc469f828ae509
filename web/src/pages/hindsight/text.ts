import { language } from "../../device/settings";
import { listed, signed, texts } from "../../i18n";
import type { Schemas } from "../../transport/types";

/** A change in the chance of winning, with its sign. */
export function usePercent() {
  const locale = language.use();
  return (chance: number, digits: number) =>
    signed(
      new Intl.NumberFormat(locale, {
        style: "percent",
        signDisplay: "exceptZero",
        maximumFractionDigits: digits,
      }).format(chance),
    );
}

type Player = Schemas["PlayerReport"];

function counted({ blunders, mistakes, inaccuracies }: Player, names: [string, string][]) {
  return listed(
    [blunders, mistakes, inaccuracies].flatMap((count, index) =>
      count ? [`${count} ${names[index]?.[Number(count > 1)]}`] : [],
    ),
  );
}

export const useHindsightText = texts({
  es: {
    gone: "No encontramos esta mesa",
    toReplay: "Ver la partida",
    toReview: "Repasar las jugadas",
    wins: (name: string) => `Gana ${name}`,
    notOver: "La partida no ha terminado",
    notOverNote: "Las cartas de todos se pueden ver cuando termine.",
    toTable: "Volver a la mesa",

    replay: "La partida, paso a paso",
    round: "Ronda",
    roundOf: (round: number, rounds: number) => `Ronda ${round} de ${rounds}`,
    cardsShown: "Cartas a la vista",
    everyone: "Ver todas",
    only: (name: string) => `Solo ${name}`,
    step: "Jugada",
    earlier: "Al principio de la ronda",
    back: "Jugada anterior",
    forward: "Jugada siguiente",
    later: "Al final de la ronda",
    draws: (name: string, card: string) => `${name} roba ${card}.`,
    share: "Compartir",
    download: "Descargar",

    review: "Repaso de la partida",
    working: "El maestro está repasando cada jugada…",
    queued: "Hay otras partidas delante. Enseguida le toca a esta…",
    retry: "Volver a probar",
    chances: "Opciones de ganar",
    chancesNote: "Ronda a ronda. Toca el gráfico para ver ese momento.",
    luckAndSkill: "¿Suerte o acierto?",
    verdict: (luckiest: string, best: string) =>
      luckiest === best
        ? `${best} tuvo las mejores cartas y además jugó mejor.`
        : `${luckiest} tuvo las mejores cartas. ${best} jugó mejor.`,
    luck: "Suerte",
    decisions: "Jugadas",
    tally: (player: Player) =>
      `${
        counted(player, [
          ["error grave", "errores graves"],
          ["error", "errores"],
          ["despiste", "despistes"],
        ]) || "Ningún fallo claro"
      } en ${player.decisions} ${player.decisions === 1 ? "jugada" : "jugadas"}.`,
    luckNote:
      "La suerte es cuánto subieron o bajaron las opciones de ganar por las cartas que tocaron. Las jugadas, cuánto bajaron por los fallos. Lo que decide es la diferencia entre unos y otros.",
    costliest: "Las jugadas más caras",
    player: "De",
    faultless: "Ningún fallo claro. ¡Bien jugado!",
    method: "Cada jugada se juzga solo con lo que se veía en ese momento, sin mirar las cartas de los demás.",
    grades: { inaccuracy: "Despiste", mistake: "Error", blunder: "Error grave" },
    played: (move: string) => `La jugada fue ${move}.`,
    better: (move: string) => `Era mejor ${move}.`,
    tryAgain: "Probar otra vez",
    seeIt: "Verla",

    whatNow: "Así estaba la mesa. ¿Qué harías ahora?",
    best: "¡Esa es!",
    goodToo: (move: string) => `${move} también es buena jugada.`,
    stillWrong: (move: string, loss: string) => `${move} sale caro (${loss}). Prueba otra cosa.`,
    leave: "Volver",
    answer: "Solución",
    backToReview: "Volver al repaso",
  },
  en: {
    gone: "We cannot find this table",
    toReplay: "Replay the game",
    toReview: "Review the moves",
    wins: (name) => `${name} wins`,
    notOver: "The game is not over",
    notOverNote: "Everyone's cards can be seen once it ends.",
    toTable: "Back to the table",

    replay: "The game, step by step",
    round: "Round",
    roundOf: (round, rounds) => `Round ${round} of ${rounds}`,
    cardsShown: "Cards on show",
    everyone: "All cards",
    only: (name) => `Only ${name}`,
    step: "Move",
    earlier: "To the start of the round",
    back: "Previous move",
    forward: "Next move",
    later: "To the end of the round",
    draws: (name, card) => `${name} draws ${card}.`,
    share: "Share",
    download: "Download",

    review: "Game review",
    working: "The master is going over every move…",
    queued: "Other games are ahead. This one is next in a moment…",
    retry: "Try again",
    chances: "Chance of winning",
    chancesNote: "Round by round. Tap the graph to see that moment.",
    luckAndSkill: "Luck or skill?",
    verdict: (luckiest, best) =>
      luckiest === best
        ? `${best} had the best cards, and played best too.`
        : `${luckiest} had the best cards. ${best} played best.`,
    luck: "Luck",
    decisions: "Decisions",
    tally: (player) =>
      `${
        counted(player, [
          ["blunder", "blunders"],
          ["mistake", "mistakes"],
          ["inaccuracy", "inaccuracies"],
        ]) || "No clear mistake"
      } in ${player.decisions} ${player.decisions === 1 ? "decision" : "decisions"}.`,
    luckNote:
      "Luck is how far the chance of winning rose or fell with the cards that came. Decisions is how far it fell through mistakes. What decides a game is the gap between players.",
    costliest: "The costliest moves",
    player: "By",
    faultless: "No clear mistake. Well played!",
    method: "Each move is judged only on what could be seen at the time, with no look at the other hands.",
    grades: { inaccuracy: "Inaccuracy", mistake: "Mistake", blunder: "Blunder" },
    played: (move) => `The move was to ${move}.`,
    better: (move) => `It was better to ${move}.`,
    tryAgain: "Try it again",
    seeIt: "See it",

    whatNow: "This is how the table stood. What would you do now?",
    best: "That's it!",
    goodToo: (move) => `${move}: that is a good move too.`,
    stillWrong: (move, loss) => `${move}: that is costly (${loss}). Try something else.`,
    leave: "Back",
    answer: "Answer",
    backToReview: "Back to the review",
  },
});
