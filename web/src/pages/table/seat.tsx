/** Which seat a browser holds at a table, and what a personal link may do about that. */

import type { ComponentChild } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { links } from "../../addresses";
import { Button, LinkButton } from "../../components/controls/Button";
import { useDismiss } from "../../components/controls/dismiss";
import { Loading, Notice } from "../../components/controls/Notice";
import { toast } from "../../components/controls/toast";
import { useChange } from "../../components/controls/useChange";
import { nameAt } from "../../components/table/position";
import { AS_PLAYER, me } from "../../device/people";
import { savedTables } from "../../device/savedGames";
import { texts } from "../../i18n";
import { useLinkToken } from "../../navigation";
import { claim } from "../../transport/claims";
import { isOnDevice } from "../../transport/pocket/rooms";
import { useQuery } from "../../transport/query";
import { allows, tablePath } from "../../transport/tables";
import type { TableView } from "../../transport/types";

export const useSeatText = texts({
  es: {
    seated: "Ya tienes sitio en esta mesa",
    seatedNote: (name: string) =>
      `Aquí juegas como ${name}. Este enlace abre un sitio y enseña sus cartas: si es de otra persona, mándaselo sin abrirlo.`,
    stay: "Seguir en mi sitio",
    open: "Abrirlo de todos modos",
    watchNote: (name: string) =>
      `Aquí juegas como ${name}. Este enlace es para mirar, sin ver las cartas de nadie.`,
    watch: "Solo mirar",
    back: "Volver a mi sitio",
    hosts: (name: string) => `Ahora organiza la mesa ${name}.`,
    youHost: "Ahora organizas tú la mesa.",
  },
  en: {
    seated: "You already have a seat at this table",
    seatedNote: (name) =>
      `You play here as ${name}. This link opens a seat and shows its cards: if it is someone else's, send it to them unopened.`,
    stay: "Stay in my seat",
    open: "Open it all the same",
    watchNote: (name) => `You play here as ${name}. This link is for watching, with nobody's cards on show.`,
    watch: "Just watch",
    back: "Back to my seat",
    hosts: (name) => `${name} is now the host.`,
    youHost: "You are now the host.",
  },
});

/** The name of the seat that a token holds: null if none, and undefined until that is known. */
function useSeated(id: string, token: string | null) {
  const { answer: view, fresh, error } = useQuery<TableView>(token && tablePath(id), { token });
  if (!token || (error && !error.passing)) return null;
  return view && fresh ? (view.seat === null ? null : nameAt(view, view.seat)) : undefined;
}

/** A link never takes the place of a seat that is held: it is asked about, and then lasts for one visit. */
export function useSeat(id: string, watching: boolean) {
  const t = useSeatText();
  const [link, dropLink] = useLinkToken();
  const saved = savedTables.use()[id];
  const person = me.use();
  const own =
    (person && saved?.player === person.player ? null : saved?.token) ?? (isOnDevice(id) ? null : AS_PLAYER);
  const linked = link === saved?.token ? null : link;
  const seated = useSeated(id, linked || watching ? own : null);
  const [borrowed, borrow] = useState<string | null>(null);
  const deciding = !!linked && !watching && borrowed !== linked && seated !== null;
  const visiting = !!linked && borrowed === linked;

  const [looking, look] = useState(false);
  const ask = (message: string, own: ComponentChild, other: string, go: () => void) => (
    <Notice title={t.seated} message={message}>
      {own}
      <Button onClick={go}>{other}</Button>
    </Notice>
  );
  let question: ComponentChild = deciding && <Loading />;
  if (seated && deciding) {
    const stay = (
      <Button look="primary" big onClick={dropLink}>
        {t.stay}
      </Button>
    );
    question = ask(t.seatedNote(seated), stay, t.open, () => borrow(linked));
  } else if (seated && watching && !looking) {
    const back = (
      <LinkButton look="primary" big href={links.table(id)}>
        {t.back}
      </LinkButton>
    );
    question = ask(t.watchNote(seated), back, t.watch, () => look(true));
  }
  const askAgain = () => {
    borrow(null);
    look(false);
  };
  const wayBack = (looking || visiting) && <OnBack onBack={askAgain} />;
  return { token: watching ? null : (linked ?? own), linked, dropLink, visiting, question, wayBack };
}

function OnBack({ onBack }: { onBack(): void }) {
  useDismiss(onBack);
  return null;
}

/**
 * A seat that the host has given back is made the player's at once, which ends the link that the host saw.
 * True meanwhile, when a tap would be sent with a token that may just have died.
 */
export function useClaimIfGivenBack(view: TableView | null, linked: string | null) {
  const [claiming, setClaiming] = useState(false);
  const own = view?.players[view.seat ?? -1];
  const givenBack = !!linked && !!own?.recovered;
  useLayoutEffect(() => {
    if (!givenBack || !view) return;
    setClaiming(true);
    claim("games", view.table, linked, own.name)
      .then(() => savedTables.amend(view.table, { token: AS_PLAYER }))
      .catch(() => null)
      .finally(() => setClaiming(false));
  }, [givenBack]);
  return givenBack || claiming;
}

/** Says so when the role passes in a game, where seats keep their numbers. A lobby's list shows it. */
export function useHostNews(view: TableView | null) {
  const t = useSeatText();
  const host =
    (view?.phase === "playing" || view?.phase === "results") && allows(view, "hand_over") ? view.host : null;
  useChange(host, (before) => {
    if (view && host !== null && before !== null)
      toast(host === view.seat ? t.youHost : t.hosts(nameAt(view, host)));
  });
}
