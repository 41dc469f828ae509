import { useState } from "preact/hooks";
import { links } from "../../addresses";
import { Button, LinkButton } from "../../components/controls/Button";
import { Dialog } from "../../components/controls/Dialog";
import { Problem, useRequest } from "../../components/controls/fields";
import { toast } from "../../components/controls/toast";
import { useChange } from "../../components/controls/useChange";
import { nameAt } from "../../components/table/position";
import { texts } from "../../i18n";
import type { AtTable } from "../../transport/tables";
import type { TableView } from "../../transport/types";
import { usePlayText } from "./text";
import { isPerson } from "./waiting";

const useText = texts({
  es: {
    paused: "Partida en pausa",
    pausedNote: "El reloj y los bots esperan. Cualquiera puede reanudarla, hoy u otro día.",
    youAsked: "Has pedido una pausa",
    youAskedNote: "Empieza cuando acepten los demás. Mientras tanto, la partida sigue.",
    withdraw: "Ya no hace falta",
    asks: (names: string[]) =>
      names.length > 1 ? `${names.length} personas piden una pausa` : `${names[0]} pide una pausa`,
    asksNote: "Si todos aceptan, la partida espera hasta que alguien la reanude.",
    agree: "De acuerdo",
    decline: "Prefiero seguir",
    declined: (name: string) => `${name} prefiere seguir jugando, así que no hay pausa.`,
  },
  en: {
    paused: "The game is paused",
    pausedNote: "The clock and the bots are waiting. Anyone can resume, today or another day.",
    youAsked: "You have asked for a pause",
    youAskedNote: "It begins once the others agree. Until then the game goes on.",
    withdraw: "No need any more",
    asks: (names) =>
      names.length > 1 ? `${names.length} people ask for a pause` : `${names[0]} asks for a pause`,
    asksNote: "If everyone agrees, the game waits until somebody resumes it.",
    agree: "Agree",
    decline: "I would rather play on",
    declined: (name) => `${name} would rather play on, so there is no pause.`,
  },
});

/** Tells of each step towards a pause once. The menu leads back to it. A holiday by turns stops nobody. */
export function Pause({ view, call }: AtTable) {
  const seat = view.seat ?? -1;
  const voting = isPerson(view, seat) && !view.players[seat]?.out;
  useWordOfRefusal(view);
  if (view.phase === "over" || view.by_turns) return null;
  if (view.paused) return <Step key="paused" step="paused" view={view} call={call} />;
  if (!voting || !view.pause_asked.length) return null;
  const step = view.pause_asked.includes(seat) ? "youAsked" : "asks";
  return <Step key={step} step={step} view={view} call={call} />;
}

/** Tells those who saw the wish for a pause who turned it down. */
function useWordOfRefusal(view: TableView) {
  const t = useText();
  const by = view.pause_declined_by;
  useChange(by, () => typeof by === "number" && by !== view.seat && toast(t.declined(nameAt(view, by))));
}

function Step({ step, view, call }: AtTable & { step: "paused" | "youAsked" | "asks" }) {
  const t = useText();
  const play = usePlayText();
  const [open, setOpen] = useState(true);
  const { problem, run } = useRequest();
  const close = () => setOpen(false);
  const send = (method: string) => () => run(() => call(method, "/pause"));
  const title = step === "asks" ? t.asks(view.pause_asked.map((seat) => nameAt(view, seat))) : t[step];
  if (!open) return null;
  return (
    <Dialog title={title} onClose={close}>
      <p>{t[`${step}Note`]}</p>
      <Problem>{problem}</Problem>
      <div class="row fill">
        {step === "youAsked" && <Button onClick={send("DELETE")}>{t.withdraw}</Button>}
        {step === "asks" && (
          <>
            <Button onClick={send("DELETE")}>{t.decline}</Button>
            <Button look="primary" onClick={send("POST")}>
              {t.agree}
            </Button>
          </>
        )}
        {step === "paused" && view.seat !== null && (
          <>
            <LinkButton href={links.home()}>{play.leave}</LinkButton>
            <Button look="primary" onClick={send("DELETE")}>
              {play.resume}
            </Button>
          </>
        )}
      </div>
    </Dialog>
  );
}
