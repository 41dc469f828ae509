import { capital, signed, texts } from "../../i18n";
import type { CloseOffer } from "./position";

/** A verb ends in "s" for "you" in Spanish, and for anyone else in English. */
const s = (ends: boolean) => (ends ? "s" : "");

export const useNarrationText = texts({
  es: {
    sentence: (name: string | null, deeds: string) => `${name ? `${name} ${deeds}` : capital(deeds)}.`,
    deeds: {
      draw: (you: boolean, card: string) => `roba${s(you)} ${card || "del mazo"}`,
      take: (you: boolean, card: string) => `toma${s(you)} ${card}`,
      discard: (you: boolean, card: string) => `tira${s(you)} ${card}`,
      resign: (you: boolean) => `deja${s(you)} la partida`,
      loose: (you: boolean) => `cierra${s(you)}`,
      all_grouped: (you: boolean) => `cierra${s(you)} con todo ligado`,
      joker_run: (you: boolean) => `cierra${s(you)} con escalera de siete y comodín`,
      chinchon: (you: boolean) => `hace${s(you)} chinchón`,
    },
    highest: (name: string | null, card: string) =>
      name ? `Reparte ${name}, que sacó ${card}.` : `Repartes tú, que sacaste ${card}.`,
    turnedUp: (card: string) => `Sale ${card}.`,
    onPile: (card: string) => `En el pozo, ${card}.`,
    reshuffle: "Se acabó el mazo: se baraja el pozo.",
    turnOf: (name: string) => `Juega ${name}.`,
    mayClose: ({ wins, points, may_go_out }: CloseOffer) =>
      `Puedes cerrar ${wins ? "y ganar" : `con ${signed(points)}`}${may_go_out ? ", pero podrías pasarte" : ""}.`,
    scores: (you: boolean, points: string) => `anota${s(you)} ${points}`,
    totals: (you: boolean, total: string) => `lleva${s(you)} ${total}`,
    timedOut: "Se acabó tu tiempo, y el reloj ha jugado por ti.",
    goesOver: "se pasa",
    staysOut: "queda fuera",
    reenters: (you: boolean, total: string) => `${you ? "te reenganchas" : "se reengancha"} con ${total}`,
  },
  en: {
    sentence: (name, deeds) => `${name ?? "You"} ${deeds}.`,
    deeds: {
      draw: (you, card) => `draw${s(!you)} ${card || "from the stock"}`,
      take: (you, card) => `take${s(!you)} ${card}`,
      discard: (you, card) => `throw${s(!you)} ${card}`,
      resign: (you) => `leave${s(!you)} the game`,
      loose: (you) => `close${s(!you)}`,
      all_grouped: (you) => `close${s(!you)} with every card grouped`,
      joker_run: (you) => `close${s(!you)} with a run of seven and a joker`,
      chinchon: (you) => `make${s(!you)} a chinchón`,
    },
    highest: (name, card) => (name ? `${name} drew ${card}, and deals.` : `You drew ${card}, and deal.`),
    turnedUp: (card) => `The face-up card is ${card}.`,
    onPile: (card) => `The face-up card is ${card}.`,
    reshuffle: "The stock ran out: the discards are shuffled.",
    turnOf: (name) => `${name} to play.`,
    mayClose: ({ wins, points, may_go_out }) =>
      `You can close ${wins ? "and win" : `with ${signed(points)}`}${may_go_out ? ", but it may put you out" : ""}.`,
    scores: (you, points) => `score${s(!you)} ${points}`,
    totals: (you, total) => `${you ? "are" : "is"} on ${total}`,
    timedOut: "Your time ran out, and the clock played for you.",
    goesOver: "goes over",
    staysOut: "is out",
    reenters: (you, total) => `re-enter${s(!you)} with ${total}`,
  },
});
