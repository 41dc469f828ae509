/** What a table has only among strangers: their ratings, a quick game's outcome, and ways to avoid someone. */
import { useEffect } from "preact/hooks";
import { links } from "../../addresses";
import { Button, LinkButton } from "../../components/controls/Button";
import { toast } from "../../components/controls/toast";
import { Rating } from "../../components/strangers/Rating";
import { Trouble } from "../../components/strangers/Trouble";
import { useStrangerWords } from "../../components/strangers/text";
import { useNarrationText } from "../../components/table/narrationText";
import { nameAt } from "../../components/table/position";
import { texts } from "../../i18n";
import { navigate } from "../../navigation";
import { lookFor } from "../../transport/queue";
import { useManners, useProfile } from "../../transport/strangers";
import type { TableView } from "../../transport/types";

export const useQuickText = texts({
  es: {
    void: "Partida anulada",
    voidNote: "Alguien se fue sin llegar a jugar, así que la partida no cuenta.",
    freeToGo: "Puedes dejarla sin perder nada.",
    voidingNote:
      "Como aún no has jugado, la partida se anula. Quien abandona a menudo tiene que esperar para volver a jugar.",
    last: "Quedas en último lugar.",
    withBots: "Con bots en la mesa, la partida no cuenta para el nivel.",
    metOften: "Esta partida no cuenta para el nivel: ya han jugado mucho juntos esta semana.",
    rated: (gain: number, rating: number, provisional: boolean) =>
      `${gain < 0 ? "Bajas" : "Subes"} ${Math.abs(gain)} ${Math.abs(gain) === 1 ? "punto" : "puntos"}. Tu nivel es ${rating}${provisional ? ", todavía provisional" : ""}.`,
    another: "Otra partida rápida",
    leaveNote: "El reloj no espera: si pierdes tres turnos seguidos, cuenta como abandono.",
    resignNote: "Quedarás en último lugar. Quien abandona a menudo tiene que esperar para volver a jugar.",
    lastChance: "Si se te pasa otro turno, quedas fuera.",
    reserve: "reserva",
  },
  en: {
    void: "The game is void",
    voidNote: "Somebody left without playing, so the game does not count.",
    freeToGo: "You can leave it at no cost.",
    voidingNote:
      "As you have not played yet, the game is void. Whoever often leaves has to wait before playing again.",
    last: "You are placed last.",
    withBots: "With bots at the table, the game does not count for the rating.",
    metOften: "This game does not count for the rating: you have played each other a lot this week.",
    rated: (gain, rating, provisional) =>
      `You go ${gain < 0 ? "down" : "up"} by ${Math.abs(gain)}. Your rating is ${rating}${provisional ? ", still provisional" : ""}.`,
    another: "Another quick game",
    leaveNote: "The clock does not wait: three missed turns in a row count as leaving.",
    resignNote: "You will be placed last. Whoever often leaves has to wait before playing again.",
    lastChance: "If you miss one more turn, you are out.",
    reserve: "reserve",
  },
});

function useWhyUnrated(view: TableView) {
  const t = useQuickText();
  if (!view.quick || view.rated) return null;
  return view.void ? t.voidNote : view.players.some(({ bot }) => bot) ? t.withBots : t.metOften;
}

/** Tells a player in a quick game, when it happens, what they would otherwise learn only at the end. */
export function useQuickNews(view: TableView) {
  const t = useQuickText();
  const own = view.players[view.seat ?? -1];
  const playing = view.quick && !!own && !own.out && view.phase !== "over";
  const why = useWhyUnrated(view);
  useEffect(() => void (playing && why && toast(view.void ? `${why} ${t.freeToGo}` : why)), [why]);
  useEffect(() => {
    if (!playing || !own.missed_turns) return;
    if (own.missed_turns > 1) toast(t.lastChance);
    else toast(useNarrationText.now().timedOut, ""); // the table has said it
  }, [own?.missed_turns]);
}

/** What resigning costs in a quick game, before it is done and after. Null where it costs nothing more. */
export function useCostOfLeaving(view: TableView) {
  const t = useQuickText();
  const own = view.players[view.seat ?? -1];
  if (!view.quick || !own) return null;
  if (own.resigned) return view.void ? t.voidNote : t.last;
  return view.void ? null : view.round === 1 && !own.last.length ? t.voidingNote : t.resignNote;
}

export function QuickOutcome({ view }: { view: TableView }) {
  const t = useQuickText();
  const why = useWhyUnrated(view);
  const { answer } = useProfile(view.rated ? view.players[view.seat ?? -1]?.player : null);
  const game = answer?.recent.find(({ table }) => table === view.table);
  return (
    <p class="verdict-reason" role="status">
      {why}
      {game && answer?.standing && t.rated(game.gain, answer.standing.rating, answer.standing.provisional)}
    </p>
  );
}

export function AnotherQuickGame({ view, big }: { view: TableView; big?: boolean }) {
  function look() {
    navigate(links.strangers());
    lookFor({ players: view.seats === 2 ? 2 : 4, bots: false });
  }
  return (
    <Button look={big ? "primary" : undefined} big={big} onClick={look}>
      {useQuickText().another}
    </Button>
  );
}

const strangersAt = (view: TableView) =>
  view.players.flatMap(({ player }, seat) =>
    player && seat !== view.seat ? [{ player, name: nameAt(view, seat) }] : [],
  );

export function Troubles({ view }: { view: TableView }) {
  const manners = useManners();
  return (
    <div>
      {strangersAt(view).map((other) => (
        <Trouble key={other.player} {...other} manners={manners} />
      ))}
    </div>
  );
}

export function LobbyTrouble({ view }: { view: TableView }) {
  return strangersAt(view).length ? (
    <section class="paper">
      <Troubles view={view} />
    </section>
  ) : null;
}

/** A rating as it stood at the deal. A profile is offered once the clock no longer runs. */
export function Standing({ view, seat }: { view: TableView; seat: number }) {
  const t = useStrangerWords();
  const { rating, player, program } = view.players[seat] ?? {};
  return (
    <>
      {rating && (
        <p>
          {t.rating} <Rating standing={rating} />
        </p>
      )}
      {player && !program && seat !== view.seat && (view.phase === "over" || view.seat === null) && (
        <LinkButton href={links.profile(player)}>{t.profile}</LinkButton>
      )}
    </>
  );
}
