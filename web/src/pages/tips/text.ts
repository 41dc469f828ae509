import { capital, texts } from "../../i18n";

/** The cards, with their articles, and the numbers of a tip's position. */
export interface Facts {
  cards: string[];
  numbers: number[];
}

interface Advice {
  title: string;
  detail: string;
  /** What is asked at the table, and said of a right move, of a tempting one, and of any other. */
  tried(facts: Facts): { asks: string; right: string; tempting: string; other?: string };
}

const advice = <Name extends string>(pieces: Record<Name, Advice>) => pieces;

export const useTipsText = texts({
  es: {
    title: "Consejos",
    lead: "Cinco lecciones de un minuto.",
    checked: "Todos están comprobados en partidas simuladas, entre dos y con las reglas clásicas.",
    done: "Hecha",
    carryOn: "Seguir",
    puzzles: "Problemas",
    all: "Todas las lecciones",
    step: (step: number, steps: number) => `Paso ${step} de ${steps}`,
    tryIt: "Probar en la mesa",
    finished: "¡Lección hecha!",
    allFinished: "¡Has hecho las cinco!",
    remember: "Para recordar",
    next: "Siguiente lección",
    themePuzzles: "Problemas de este tema",
    captions: {
      throw: "Tira",
      throwOne: "Tira una",
      keep: "Guarda",
      yours: "Tienes",
      take: "Tómala",
      leave: "Déjala",
      close: "Cierra ya",
      await: "Espera una",
      took: "Tomó",
      withhold: "No le tires",
      inside: "85 + 14: sigues",
      outside: "85 + 20: fuera",
    },
    advice: advice({
      high_first: {
        title: "Empieza por las altas",
        detail:
          "En tus primeros turnos, mira las cartas que no van con ninguna otra. Tira la figura antes que la baja.",
        tried: ({ cards: [high = ""], numbers: [points] }) => ({
          asks: "La ronda acaba de empezar. ¿Qué carta tiras?",
          right: `${capital(high)} no va con ninguna, y cuesta ${points} puntos.`,
          tempting: "No va con ninguna, pero hay otra igual de sola que cuesta mucho más.",
          other: "Va con otra tuya. Busca una figura que vaya sola.",
        }),
      },
      lone_first: {
        title: "Entre altas, guarda la pareja",
        detail:
          "A una pareja le falta una carta para ligar. Al principio, tira una alta que vaya sola antes que romperla.",
        tried: ({ cards: [lone = "", first, second] }) => ({
          asks: "La ronda acaba de empezar. ¿Qué carta tiras?",
          right: `${capital(lone)} no va con ninguna, y así guardas una pareja.`,
          tempting: `Rompes una pareja: ${first} y ${second}.`,
          other: "Va con otra tuya. Busca una carta alta que vaya sola.",
        }),
      },
      take_for_group: {
        title: "Toma la que liga",
        detail: "Si la carta del pozo completa un trío o una escalera con dos de tus sueltas, tómala.",
        tried: ({ cards: [top = "", first, second] }) => ({
          asks: "¿Robas del mazo o tomas la del pozo?",
          right: `${capital(top)} hace escalera con ${first} y ${second}.`,
          tempting: `Dejas pasar ${top}, que te hace una escalera.`,
        }),
      },
      leave_pair: {
        title: "No tomes por una pareja",
        detail: "Si la carta del pozo solo hace pareja con una tuya, suele ser mejor robar del mazo.",
        tried: ({ cards: [top = "", own] }) => ({
          asks: "¿Robas del mazo o tomas la del pozo?",
          right: `${capital(top)} solo hacía pareja con ${own}.`,
          tempting: `Solo hace pareja con ${own}: no ligas nada nuevo.`,
        }),
      },
      close_early: {
        title: "Si puedes cerrar pronto, cierra",
        detail:
          "En tus tres primeros turnos, cerrar con una suelta suele compensar más que esperar a ligarlo todo para el −10.",
        tried: ({ numbers: [turns] }) => ({
          asks: "La ronda acaba de empezar. ¿Cierras, o tiras una carta y esperas?",
          right: `Tu rival lleva como mucho ${turns} turnos para ligar sus cartas.`,
          tempting: "Si esperas al −10, das a tu rival otro turno para ligar.",
          other: "Rompes un grupo, y ya podías cerrar.",
        }),
      },
      wait_for_chinchon: {
        title: "Con seis seguidas, espera",
        detail:
          "Si son del mismo palo, sin comodín, y la séptima aún puede salir, suele compensar buscar el chinchón.",
        tried: ({ cards: [low, high] }) => ({
          asks: "¿Cierras, o tiras una carta y esperas?",
          right: `Con ${low} o ${high}, que no han salido, haces chinchón.`,
          tempting: `Renuncias al chinchón, y ${low} y ${high} no han salido.`,
          other: "Guarda las seis seguidas, y tira la suelta más alta.",
        }),
      },
      do_not_feed: {
        title: "No le des lo que busca",
        detail:
          "Fíjate en la carta que toma. No le tires ese número ni sus vecinas de palo, si te sobra otra casi tan alta.",
        tried: ({ cards: [taken, safe = ""] }) => ({
          asks: `Tu rival tomó ${taken}. ¿Qué carta tiras?`,
          right: `${capital(safe)} no va con tus cartas, ni con la que tomó.`,
          tempting: `Tomó ${taken}: puede estar juntando ese número.`,
          other: "Va con otra tuya. Busca una que vaya sola, y no con la que tomó.",
        }),
      },
      shed_figures: {
        title: "Si ya ha tomado, fuera figuras",
        detail:
          "Cuando tu rival ha tomado del pozo, tira una figura, aunque haga pareja, antes que una baja.",
        tried: ({ cards: [taken], numbers: [points] }) => ({
          asks: `Tu rival tomó ${taken}. ¿Qué carta tiras?`,
          right: `Si tu rival cerraba, tus dos figuras podían costarte ${points} puntos.`,
          tempting: `Te quedas con dos figuras sueltas, que suman ${points} puntos.`,
          other: "Te quedas con dos figuras sueltas. Tira una.",
        }),
      },
      stay_inside: {
        title: "Cuenta lo que te cabe",
        detail:
          "Desde 70 puntos, suma tus sueltas a tu total. Si romper una pareja te evita pasar de 100, rómpela.",
        tried: ({ numbers: [total, room, kept, over] }) => ({
          asks: `Llevas ${total} puntos, y el límite es 100. ¿Qué carta tiras?`,
          right: `Te quedan ${kept} puntos en sueltas, y te caben ${room}.`,
          tempting: `Te quedan ${over} puntos en sueltas, y solo te caben ${room}.`,
          other: `Tus sueltas pasan de ${room} puntos, que son los que te caben.`,
        }),
      },
      finish_off: {
        title: "Si tu rival va justo, cierra",
        detail: "Si lleva 80 puntos o más, cierra en cuanto puedas, sin esperar al −10.",
        tried: ({ numbers: [total, enough] }) => ({
          asks: `Tu rival lleva ${total} puntos. ¿Cierras, o tiras una carta y esperas?`,
          right: `Si anota ${enough} puntos o más, queda fuera y ganas.`,
          tempting: `Le das otro turno, y con ${enough} puntos quedaba fuera.`,
          other: "Rompes un grupo, y ya podías cerrar.",
        }),
      },
    }),
  },
  en: {
    title: "Tips",
    lead: "Five one-minute lessons.",
    checked: "Every tip is checked in simulated games for two, under the classic rules.",
    done: "Done",
    carryOn: "Go on",
    puzzles: "Puzzles",
    all: "All the lessons",
    step: (step, steps) => `Step ${step} of ${steps}`,
    tryIt: "Try it at the table",
    finished: "Lesson done!",
    allFinished: "You have done all five!",
    remember: "To remember",
    next: "Next lesson",
    themePuzzles: "Puzzles on this theme",
    captions: {
      throw: "Throw",
      throwOne: "Throw one",
      keep: "Keep",
      yours: "You hold",
      take: "Take it",
      leave: "Leave it",
      close: "Close now",
      await: "Wait for one",
      took: "They took",
      withhold: "Do not throw",
      inside: "85 + 14: still in",
      outside: "85 + 20: out",
    },
    advice: {
      high_first: {
        title: "Start with the high cards",
        detail:
          "In your first turns, look at the cards that go with no other. Throw the picture card before the low one.",
        tried: ({ cards: [high = ""], numbers: [points] }) => ({
          asks: "The round has just begun. Which card do you throw?",
          right: `${capital(high)} goes with no other, and costs ${points} points.`,
          tempting: "It goes with no other, but another lone card costs much more.",
          other: "It goes with another of yours. Look for a lone picture card.",
        }),
      },
      lone_first: {
        title: "Among high cards, keep the pair",
        detail: "A pair is one card short of a group. Early on, throw a lone high card rather than break it.",
        tried: ({ cards: [lone = "", first, second] }) => ({
          asks: "The round has just begun. Which card do you throw?",
          right: `${capital(lone)} goes with no other, and you keep a pair.`,
          tempting: `You break a pair: ${first} and ${second}.`,
          other: "It goes with another of yours. Look for a high card that is alone.",
        }),
      },
      take_for_group: {
        title: "Take what makes a group",
        detail: "If the face-up card makes a set or a run with two of your loose cards, take it.",
        tried: ({ cards: [top = "", first, second] }) => ({
          asks: "Do you draw, or take the face-up card?",
          right: `${capital(top)} makes a run with ${first} and ${second}.`,
          tempting: `You pass up ${top}, which makes you a run.`,
        }),
      },
      leave_pair: {
        title: "Do not take for a pair",
        detail: "If the face-up card only makes a pair with one of yours, it is usually better to draw.",
        tried: ({ cards: [top = "", own] }) => ({
          asks: "Do you draw, or take the face-up card?",
          right: `${capital(top)} only made a pair with ${own}.`,
          tempting: `It only makes a pair with ${own}: you group nothing new.`,
        }),
      },
      close_early: {
        title: "If you can close early, close",
        detail:
          "In your first three turns, closing with a loose card usually pays more than waiting to group them all for −10.",
        tried: ({ numbers: [turns] }) => ({
          asks: "The round has just begun. Do you close, or throw a card and wait?",
          right: `Your rival has had at most ${turns} turns to group their cards.`,
          tempting: "If you wait for −10, your rival gets another turn to group their cards.",
          other: "You break a group, and you could already close.",
        }),
      },
      wait_for_chinchon: {
        title: "With six in a row, wait",
        detail:
          "If they are of one suit, with no joker, and the seventh can still come, it usually pays to try for the chinchón.",
        tried: ({ cards: [low, high] }) => ({
          asks: "Do you close, or throw a card and wait?",
          right: `With ${low} or ${high}, both unseen, you make a chinchón.`,
          tempting: `You give up the chinchón, with ${low} and ${high} still unseen.`,
          other: "Keep the six in a row, and throw your highest loose card.",
        }),
      },
      do_not_feed: {
        title: "Do not feed your rival",
        detail:
          "Watch the card they take. Do not throw that rank, or its neighbours in the suit, if you can spare another nearly as high.",
        tried: ({ cards: [taken, safe = ""] }) => ({
          asks: `Your rival took ${taken}. Which card do you throw?`,
          right: `${capital(safe)} goes with none of yours, nor with the one they took.`,
          tempting: `They took ${taken}, and may be collecting that rank.`,
          other: "It goes with another of yours. Look for a lone card that does not go with theirs.",
        }),
      },
      shed_figures: {
        title: "Once they take, shed pictures",
        detail:
          "When your rival has taken a face-up card, throw a picture card, even from a pair, before a low one.",
        tried: ({ cards: [taken], numbers: [points] }) => ({
          asks: `Your rival took ${taken}. Which card do you throw?`,
          right: `Had your rival closed, your two picture cards could have cost ${points} points.`,
          tempting: `You keep two loose picture cards, worth ${points} points.`,
          other: "You keep two loose picture cards. Throw one.",
        }),
      },
      stay_inside: {
        title: "Count your room",
        detail:
          "From 70 points, add your loose cards to your total. If breaking a pair keeps you within 100, break it.",
        tried: ({ numbers: [total, room, kept, over] }) => ({
          asks: `You are on ${total}, and the limit is 100. Which card do you throw?`,
          right: `You keep ${kept} loose points, and have room for ${room}.`,
          tempting: `You keep ${over} loose points, and have room for only ${room}.`,
          other: `Your loose cards come to more than the ${room} points that you have room for.`,
        }),
      },
      finish_off: {
        title: "If your rival is nearly out, close",
        detail: "If they are on 80 or more, close as soon as you can. Do not wait for −10.",
        tried: ({ numbers: [total, enough] }) => ({
          asks: `Your rival is on ${total}. Do you close, or throw a card and wait?`,
          right: `If they score ${enough} or more, they are out and you win.`,
          tempting: `They get another turn, when ${enough} points would have put them out.`,
          other: "You break a group, and you could already close.",
        }),
      },
    },
  },
});
