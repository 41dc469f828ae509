import { DialogButton } from "../../components/controls/Dialog";
import { Icon } from "../../components/controls/Icon";
import { useAnnounced } from "../../components/ear/announce";
import type { GameRecord, Verdict } from "../../fairness/check";
import { witnessed } from "../../fairness/witness";
import { texts } from "../../i18n";
import { isOnDevice } from "../../transport/pocket/rooms";
import { useAnswer } from "../../transport/query";
import { api } from "../../transport/request";
import { tablePath } from "../../transport/tables";
import type { TableView } from "../../transport/types";

const useText = texts({
  es: {
    checking: "Comprobando los repartos…",
    unreachable: "No se han podido comprobar los repartos. Recarga la página para intentarlo otra vez.",
    witnessed:
      "Tu navegador ha repetido cada barajada: las cartas salieron como quedó fijado antes de empezar.",
    consistent:
      "Las barajadas cuadran con la huella de la mesa, aunque este navegador no participó en ellas desde el principio.",
    quick: "Tu navegador ha repetido cada barajada, y todas cuadran con la huella de la mesa.",
    secret: "Atención: el secreto de esta mesa no es el que se anunció antes de repartir.",
    contribution: "Atención: al barajar no se usó el azar que puso tu navegador.",
    cards: "Atención: las cartas no salieron como dicen el secreto de la mesa y el azar de los jugadores.",
    how: "¿Cómo se comprueba el reparto?",
    explanation:
      "Al crear la mesa, el servidor eligió un secreto y enseñó su huella. Después, el navegador de cada jugador puso su propio azar. De todo junto sale el orden de las cartas, y al terminar se destapa el secreto para repetir las cuentas. Así se comprueba el reparto; el servidor, eso sí, ve las cartas.",
    explanationQuick:
      "Al repartir, el servidor eligió un secreto y enseñó su huella. De él sale el orden de todas las cartas, y al terminar se destapa para repetir las cuentas. En una partida rápida los jugadores no añaden su propio azar, y el servidor ve las cartas.",
    explanationHere:
      "Antes de repartir, el aparato eligió un secreto, y de él sale el orden de todas las cartas. Al terminar se repiten las cuentas con otro programa distinto. Los bots solo ven sus cartas y las que están boca arriba.",
    hash: "Huella",
  },
  en: {
    checking: "Checking the deals…",
    unreachable: "The deals could not be checked. Reload the page to try again.",
    witnessed: "Your browser has redone every shuffle: the cards came as was fixed before the game began.",
    consistent:
      "The shuffles match the table's hash, though this browser had no part in them from the start.",
    quick: "Your browser has redone every shuffle, and they all match the table's hash.",
    secret: "Warning: this table's secret is not the one announced before the deal.",
    contribution: "Warning: the shuffles did not use the random value that your browser added.",
    cards: "Warning: the cards did not come as the table's secret and the players' values say.",
    how: "How is the deal checked?",
    explanation:
      "On making the table, the server chose a secret and showed its hash. Then each player's browser added a random value of its own. Together they fix the order of the cards, and at the end the secret is revealed so that the sums can be redone. That checks the deal; the server does still see the cards.",
    explanationQuick:
      "At the deal the server chose a secret and showed its hash. It fixes the order of all the cards, and is revealed at the end so that the sums can be redone. In a quick game the players add no random values of their own, and the server sees the cards.",
    explanationHere:
      "Before dealing, the device chose a secret, which fixes the order of all the cards. At the end a separate program redoes the sums. The bots see only their own cards and those that lie face up.",
    hash: "Hash",
  },
});

async function verdictOn({ table, players, seat }: TableView): Promise<Verdict> {
  const [{ check }, record] = await Promise.all([
    import("../../fairness/check"),
    api<GameRecord>("GET", `${tablePath(table)}/record`, { resend: true }),
  ]);
  try {
    return check(
      record,
      players.flatMap(({ out }, seat) => (out ? [] : seat)),
      seat,
      witnessed(table),
    );
  } catch {
    return "cards"; // a record of the wrong shape
  }
}

/** One sentence on whether a finished game's shuffles hold up, worked out here and not by the server. */
export function DealCheck({ view }: { view: TableView }) {
  const t = useText();
  const { answer, error } = useAnswer([view.table], () => verdictOn(view));
  const verdict = answer ?? (error ? "unreachable" : "checking");
  const good = verdict === "witnessed" || verdict === "consistent";
  const open = verdict === "checking" || verdict === "unreachable";
  useAnnounced(!good && !open && t[verdict]);
  return (
    <p class={good || open ? "deal-check" : "deal-check problem"} data-verdict={verdict}>
      {good && <Icon name="check" />}
      {good && view.quick ? t.quick : t[verdict]}
    </p>
  );
}

export function HowChecked({ view }: { view: TableView }) {
  const t = useText();
  const here = view.from_device || isOnDevice(view.table);
  return (
    <DialogButton icon="check" label={t.how}>
      <p>{here ? t.explanationHere : view.quick ? t.explanationQuick : t.explanation}</p>
      <p class="deal-hash">
        {t.hash}: <code>{witnessed(view.table)?.commitment ?? view.commitment}</code>
      </p>
    </DialogButton>
  );
}
