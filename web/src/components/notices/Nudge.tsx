import { useState } from "preact/hooks";
import { texts } from "../../i18n";
import { Button, type Looks } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { useRequest } from "../controls/fields";
import { Share, useAddressForOthers } from "../controls/Share";

const useText = texts({
  es: {
    nudge: (name: string) => `Avisar a ${name}`,
    turn: (name: string) => `${name}, te toca en nuestra partida de chinchón.`,
    invited: (name: string) => `${name}, ¿jugamos una partida de chinchón por turnos?`,
  },
  en: {
    nudge: (name) => `Let ${name} know`,
    turn: (name) => `${name}, it is your turn in our game of Chinchón.`,
    invited: (name) => `${name}, shall we play a game of Chinchón by turns?`,
  },
});

interface Props {
  name: string;
  /** The table's link. */
  url: string;
  /** They have yet to take their seat. */
  invited?: boolean;
  look?: Looks["look"];
}

/** For someone whom no notice reaches: a line and the link, to send by any other app. */
export function Nudge({ name, url, invited, look }: Props) {
  const t = useText();
  const { base, onlyHere } = useAddressForOthers();
  const { run } = useRequest();
  const [copying, copy] = useState(false);
  // A query or a fragment may be personal.
  const path = new URL(url, location.href).pathname;
  const text = (invited ? t.invited : t.turn)(name);
  async function send() {
    if (onlyHere || !("share" in navigator)) return copy(true);
    await navigator.share({ text, url: base + path }).catch((error) => copy(error.name !== "AbortError"));
  }
  return (
    <>
      <Button icon="share" look={look} class="nudge" onClick={() => run(send)}>
        {t.nudge(name)}
      </Button>
      {copying && (
        <Dialog title={t.nudge(name)} onClose={() => copy(false)}>
          <Share path={path} message={text} />
        </Dialog>
      )}
    </>
  );
}
