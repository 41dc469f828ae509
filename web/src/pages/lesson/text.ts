import { texts } from "../../i18n";

/** What the coach says. `card` is a card's name with its article. */
export const useLessonText = texts({
  es: {
    title: "Tu primera ronda",
    leave: "Salir",
    progress: (step: number, steps: number) => `Paso ${step} de ${steps}`,
    onward: "Seguir",
    begin: "Empezar",
    beats: {
      welcome:
        "Tienes siete cartas. Se trata de ligarlas en escaleras y tríos: las sueltas son puntos en contra.",
      draw: "En cada turno robas una carta y tiras otra. Toca el mazo para robar.",
      run: "¡Escalera! Tres seguidas del mismo palo quedan ligadas y ya no cuentan.",
      discard: "Ahora tira la suelta que más vale: toca el rey (12) y pulsa Tirar.",
      take: "También se roba del pozo. Ahí hay una sota (10) y tú tienes dos: tómala.",
      set: "¡Trío! Tres cartas del mismo número también quedan ligadas.",
      discardAgain: "Tira otra vez la suelta más alta: el caballo (11).",
      drawAgain: "Para cerrar, tu única suelta debe valer 5 o menos. Roba del mazo, a ver si hay suerte.",
      close: "¡Un 2! Tirando el 8 boca abajo, cierras y se acaba la ronda. Pulsa Cerrar.",
    },
    watch: (name: string) => `Ahora juega ${name}: roba una carta y tira otra.`,
    notThatOne: (card: string) => `Esa carta no te sirve: ${card} no liga con las tuyas. Roba del mazo.`,
    takeInstead: (card: string) => `Espera: con ${card} del pozo haces un trío. Tómala.`,
    throwInstead: (card: string) => `Guarda esa. Toca ${card}, que vale más, y pulsa Tirar.`,
    closeInstead: "Si tiras boca arriba, la ronda sigue. Pulsa el botón rojo: Cerrar.",

    press: {
      key: (key: string) => `Con el teclado, ${key}.`,
      onward: (key: string, label: string) => `Tecla ${key}: ${label}.`,
      choose: (digit: number, card: string, key: string) =>
        `Con el teclado, ${digit} hasta oír ${card}, y luego ${key}.`,
    },

    layOff: "Coloca tu suelta",
    layOffHow: (card: string, name: string) =>
      `Al cerrar, todos enseñan sus cartas. Te queda ${card}, ¡y encaja en la escalera de ${name}!`,
    laidOff: (card: string) =>
      `¡Ya no cuenta! Los demás también colocan en tus grupos: ${card}. En las partidas, esto se hace solo.`,
    groupOf: (name: string) => `Escalera de ${name}`,
    ownGroup: "Tu escalera",
    ownLoose: "Tu suelta",
    lay: (card: string) => `Colocar ${card}`,
    seePoints: "Ver los puntos",

    points: "Los puntos de la ronda",
    joker: (points: number) => ({
      title: "El comodín",
      before: "Dos cosas más. El comodín vale por cualquier carta: a esta escalera le falta una.",
      act: "Poner el comodín",
      after: `¡Ligada! Pero no te lo quedes suelto: entonces cuenta ${points} puntos.`,
    }),
    chinchon: {
      title: "El chinchón",
      before: "Y la jugada que da nombre al juego: siete seguidas del mismo palo, sin comodín.",
      act: "Completar el chinchón",
      after: "¡Chinchón! Quien cierra así gana la partida en el acto. ¡Ya sabes jugar!",
    },
    lastWords: (limit: number) => `Las sueltas se van sumando. Quien pasa de ${limit} queda fuera.`,
    play: "Jugar una partida",
    tips: "Aprender más",
    again: "Repetir",
  },
  en: {
    title: "Your first round",
    leave: "Leave",
    progress: (step, steps) => `Step ${step} of ${steps}`,
    onward: "Go on",
    begin: "Start",
    beats: {
      welcome: "You hold seven cards. Group them into runs and sets: loose cards are points against you.",
      draw: "Each turn you draw a card and throw one. Tap the stock to draw.",
      run: "A run! Three in a row of one suit are a group, and cost nothing.",
      discard: "Now throw your costliest loose card: tap the king (12), then Throw.",
      take: "You can draw the face-up card too. It is a jack (10), and you have two: take it.",
      set: "A set! Three cards of one rank are a group too.",
      discardAgain: "Throw your highest loose card again: the knight (11).",
      drawAgain: "To close, your one loose card must be worth 5 or less. Try your luck with the stock.",
      close: "A 2! Throw the 8 face down to close and end the round. Press Close.",
    },
    watch: (name) => `Now ${name} draws a card and throws one.`,
    notThatOne: (card) => `Not that one: ${card} fits none of your cards. Draw from the stock.`,
    takeInstead: (card) => `Wait: ${card} on the discards makes you a set. Take it.`,
    throwInstead: (card) => `Keep that one. Tap ${card}, which costs more, then Throw.`,
    closeInstead: "If you throw face up, the round goes on. Press the red button: Close.",

    press: {
      key: (key) => `On the keyboard, ${key}.`,
      onward: (key, label) => `Key ${key}: ${label}.`,
      choose: (digit, card, key) => `On the keyboard, ${digit} until you hear ${card}, and then ${key}.`,
    },

    layOff: "Lay off your loose card",
    layOffHow: (card, name) =>
      `After a close, everyone shows their cards. You still have ${card}, and it fits ${name}'s run!`,
    laidOff: (card) =>
      `Now it costs nothing! Others lay off on your groups too: ${card}. In a game this is done for you.`,
    groupOf: (name) => `${name}'s run`,
    ownGroup: "Your run",
    ownLoose: "Your loose card",
    lay: (card) => `Lay off ${card}`,
    seePoints: "See the points",

    points: "The round's points",
    joker: (points) => ({
      title: "The joker",
      before: "Two more things. A joker stands for any card, and this run is one short.",
      act: "Put the joker in",
      after: `A run! But do not be caught with it loose: then it counts ${points} points.`,
    }),
    chinchon: {
      title: "The chinchón",
      before: "And the hand that names the game: seven in a row of one suit, with no joker.",
      act: "Complete the chinchón",
      after: "Chinchón! Close with this and you win the game on the spot. Now you can play!",
    },
    lastWords: (limit) => `Loose cards add up from round to round. Over ${limit}, you are out.`,
    play: "Play a game",
    tips: "Learn more",
    again: "Once more",
  },
});
