/** Which seat a browser holds at a table, and what a personal link may do about that. */

import type { ComponentChild } from "preact";
import { useRef, useState } from "preact/hooks";
import { OnBack } from "../../components/controls/dismiss";
import { Loading } from "../../components/controls/Notice";
import { toast } from "../../components/controls/toast";
import { useChange } from "../../components/controls/useChange";
import { nameAt } from "../../components/table/position";
import { AS_PLAYER, me } from "../../device/people";
import { savedTables } from "../../device/savedGames";
import { texts } from "../../i18n";
import { useLinkToken, useUnanswered } from "../../navigation";
import { isAnothers } from "../../transport/belongings";
import { isOnDevice } from "../../transport/pocket/rooms";
import { useQuery } from "../../transport/query";
import { allows, tablePath } from "../../transport/tables";
import type { TableView } from "../../transport/types";
import { AlreadySeated, Holder } from "./later";
import { useLoan } from "./loan";

export const useSeatText = texts({
  es: {
    back: "Volver a mi sitio",
    hosts: (name: string) => `Ahora organiza la mesa ${name}.`,
    youHost: "Ahora organizas tú la mesa.",
  },
  en: {
    back: "Back to my seat",
    hosts: (name) => `${name} is now the host.`,
    youHost: "You are now the host.",
  },
});

/** The table as a token's seat sees it: null if it holds none, and undefined until that is known. */
function useSeated(id: string, token: string | null) {
  const { answer: view, fresh, error } = useQuery<TableView>(token && tablePath(id), { token });
  if (!token || (error && !error.passing)) return null;
  return view && fresh ? (view.seat === null ? null : view) : undefined;
}

/** A link never takes the place of a seat that is held: it is asked about, and then lasts for one visit. */
export function useSeat(id: string, asWatcher: boolean) {
  const [link, dropLink] = useLinkToken();
  const saved = savedTables.use()[id];
  const loan = useLoan(id);
  // The phone's lists and a link for watching are its own person's.
  const lent = asWatcher ? undefined : loan.lent;
  const person = me.use();
  const own =
    lent ??
    ((person && saved?.player === person.player) || isAnothers(saved) ? null : saved?.token) ??
    (isOnDevice(id) ? null : AS_PLAYER);
  const linked = link === (lent ?? saved?.token) ? null : link;
  const held = useSeated(id, linked || asWatcher ? own : null);
  // A finished game hides nothing, so there is nothing to ask.
  const watching = asWatcher && held?.phase !== "over";
  const [opened, open] = useState<string | null>(null);
  const deciding = !!linked && !asWatcher && opened !== linked && held !== null;
  const visiting = !!linked && opened === linked;
  // Once it is known that no seat is held, the link's question stays: answering it changes who is asking.
  const [plain, letThrough] = useState<string | null>(null);
  const unseated = useRef<string | null>(null);
  if (!asWatcher && held === null) unseated.current = linked;

  const [looking, look] = useState(false);
  let question: ComponentChild = deciding && <Loading />;
  if (linked && linked === unseated.current && linked !== plain)
    question = <Holder key={linked} link={linked} {...{ id, dropLink, letThrough }} />;
  else if (held && deciding)
    question = <AlreadySeated held={held} link={linked} onStay={dropLink} onGo={() => open(linked)} />;
  else if (held && watching && !looking)
    question = <AlreadySeated held={held} link={null} onGo={() => look(true)} />;
  if (lent && !linked) question ||= loan.doubt;
  useUnanswered(question || visiting ? linked : null);
  const askAgain = () => {
    open(null);
    look(false);
  };
  const wayBack = (looking || visiting) && <OnBack onBack={askAgain} />;
  const token = watching ? null : asWatcher ? own : (linked ?? own);
  // Neither a borrowed seat nor a look at an old game goes on the phone's first page.
  const anothers = visiting || (!linked && !!lent);
  const passing = anothers || asWatcher;
  return { token, linked: asWatcher ? null : linked, dropLink, passing, anothers, question, wayBack };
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
