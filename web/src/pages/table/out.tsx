import { useRef } from "preact/hooks";
import { links } from "../../addresses";
import { ClubLink } from "../../components/ClubLink";
import { Button, LinkButton } from "../../components/controls/Button";
import { Problem, useRequest } from "../../components/controls/fields";
import { toastError } from "../../components/controls/toast";
import { nameUnlessOwn } from "../../components/table/position";
import { Results } from "../../components/table/Results";
import { useDraft } from "../../device/draft";
import { signed, texts } from "../../i18n";
import { navigate } from "../../navigation";
import { useOwnClub } from "../../transport/clubs";
import { type AtTable, isOut, isSolo, playSameBots } from "../../transport/tables";
import { Scores } from "./Scores";
import { AnotherQuickGame, useCostOfLeaving } from "./strangers";

const useText = texts({
  es: {
    out: (name: string | null) => (name ? `${name} queda fuera` : "Quedas fuera"),
    why: (total: string, limit: number, name: string | null) =>
      name
        ? `${name} llega a ${total} puntos y pasa de ${limit}.`
        : `Con esta ronda llegas a ${total} puntos y pasas de ${limit}.`,
    resigned: (name: string | null) => (name ? `${name} abandona` : "Has abandonado"),
    absent: "Quedas ausente de esta partida",
    othersPlayOn: "Los demás siguen jugando.",
    ended: "La partida ya ha terminado.",
    skip: "Saltar al final",
    finishing: "Los bots terminan la partida…",
    toEnd: "Ver quién ha ganado",
    watch: "Seguir mirando",
    again: "Jugar otra",
    home: "Inicio",
  },
  en: {
    out: (name) => (name ? `${name} is out` : "You are out"),
    why: (total, limit, name) =>
      `This round takes ${name ?? "you"} to ${total} points, which is over ${limit}.`,
    resigned: (name) => `${name ?? "You"} resigned`,
    absent: "You are absent from this game",
    othersPlayOn: "The others play on.",
    ended: "The game is now over.",
    skip: "Skip to the end",
    finishing: "The bots are finishing the game…",
    toEnd: "See who won",
    watch: "Keep watching",
    again: "Play again",
    home: "Home",
  },
});

/**
 * For a player who is out of a game that goes on. `overlay` holds their last results until they leave them,
 * whatever the others do meanwhile, and `aside` is a button for while they watch. `onward` does what the chief button does.
 */
export function useOut({ view, call }: AtTable) {
  const t = useText();
  const [left, leave] = useDraft(`left results ${view.table}`, false);
  const seen = useRef({ outWhilePlaying: false, offer: false }).current;
  seen.outWhilePlaying ||= isOut(view, view.seat) && view.phase !== "over";
  seen.offer ||= view.offers.includes(view.seat ?? -1);

  const skip = () => call("POST", "/skip", undefined, true).then(() => leave(true), toastError);
  const aside = view.can_skip ? (
    <Button icon="last" onClick={skip}>
      {t.skip}
    </Button>
  ) : undefined;
  if (seen.outWhilePlaying && !left) {
    const props = { view, call, onSkip: skip, onLeave: () => leave(true) };
    // Whoever turned down a re-entry has just watched this show-down.
    return {
      overlay: <LastResults {...props} still={seen.offer} />,
      onward: view.can_skip && view.phase !== "over" ? skip : props.onLeave,
    };
  }
  const overlay = view.skipping && view.phase !== "over" && (
    <Results
      key="skipping"
      position={{ ...view, result: null }}
      title={t.finishing}
      summary={
        <div class="paper">
          <Scores view={view} />
        </div>
      }
    />
  );
  return { aside, overlay: overlay || undefined, onward: view.can_skip ? skip : undefined };
}

interface LastProps extends AtTable {
  still: boolean;
  onSkip(): void;
  onLeave(): void;
}

function LastResults({ view, call, still, onSkip, onLeave }: LastProps) {
  const t = useText();
  const { busy, problem, run } = useRequest();
  const { went_out, scores, seat, rules } = view;
  const round = useRef(went_out?.round ?? view.round).current;
  const top_discard = round === view.round ? view.top_discard : null;
  const over = view.phase === "over";
  const name = nameUnlessOwn(view, seat);
  const costOfLeaving = useCostOfLeaving(view);
  const club = useOwnClub(view.club);

  async function playAgain() {
    const table = await playSameBots(view);
    if (view.can_skip) call("POST", "/skip").catch(() => null);
    navigate(links.table(table));
  }
  return (
    <Results
      position={{ ...view, round, top_discard, result: went_out?.result ?? null }}
      title={view.players[seat ?? 0]?.absent ? t.absent : went_out ? t.out(name) : t.resigned(name)}
      still={still}
      summary={
        !went_out &&
        view.sheet.length > 0 && (
          <div class="paper">
            <Scores view={view} />
          </div>
        )
      }
    >
      <p class="verdict-reason">
        {went_out ? t.why(signed(scores[seat ?? 0] ?? 0), rules.limit, name) : costOfLeaving}{" "}
        {over ? t.ended : t.othersPlayOn}
      </p>
      <Problem>{problem}</Problem>
      <div class="row fill">
        {!over && view.can_skip && <Button onClick={onLeave}>{t.watch}</Button>}
        {view.quick && <AnotherQuickGame view={view} />}
        {isSolo(view) && !view.quick ? (
          <Button aria-busy={busy} onClick={() => run(playAgain)}>
            {t.again}
          </Button>
        ) : club ? (
          <ClubLink club={club.club} />
        ) : (
          <LinkButton href={links.home()}>{t.home}</LinkButton>
        )}
        <Button look="primary" onClick={!over && view.can_skip ? onSkip : onLeave}>
          {over ? t.toEnd : view.can_skip ? t.skip : t.watch}
        </Button>
      </div>
    </Results>
  );
}
