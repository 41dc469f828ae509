/** From a finished game to the table where its people are now. */
import { useEffect, useState } from "preact/hooks";
import { links } from "../../addresses";
import { Button, LinkButton } from "../../components/controls/Button";
import { useRequest } from "../../components/controls/fields";
import { toastError } from "../../components/controls/toast";
import { texts } from "../../i18n";
import { navigate, shown } from "../../navigation";
import { clubPath } from "../../transport/clubs";
import { isOnDevice } from "../../transport/pocket/rooms";
import { useQuery } from "../../transport/query";
import { api } from "../../transport/request";
import { allows, tablePath } from "../../transport/tables";
import type { Schemas, TableView } from "../../transport/types";
import { usePlayText } from "./text";

const EVENING_SECONDS = 6 * 3600;

export const isBygone = (view: TableView) => Date.now() / 1000 - view.waiting_since > EVENING_SECONDS;

const useText = texts({
  es: {
    present: "Ir a la mesa de ahora",
    next: "Jugar la siguiente",
    waiting: "Esperando a que se sienten otra vez…",
  },
  en: {
    present: "Go to the present table",
    next: "Play the next one",
    waiting: "Waiting for them to sit down again…",
  },
});

export const goesOn = (view: TableView) =>
  allows(view, "rematch") && !view.daily && !view.quick && !view.from_device;

/** Whether a seat can be asked for at a table that is not yet laid. */
export const hasNext = (view: TableView, club?: string) =>
  goesOn(view) && !isBygone(view) && (!view.rematch || !!club);

/** Null if there is none, and undefined until that is known. */
export function usePresent(view: TableView | null) {
  const asked =
    view?.phase === "over" && goesOn(view) && !isOnDevice(view.table) && (view.rematch || view.club);
  const path = asked ? `${tablePath(view.table)}/present?after=${view.rematch}` : null;
  const { answer, fresh, error } = useQuery<Schemas["PresentTable"]>(path, { every: 10_000 });
  return !asked || error ? null : fresh ? answer?.table : undefined;
}

const firstPage = shown.get();

/**
 * An invitation that is opened from outside, such as from a chat, leads on if its game is over. The site's own
 * lists, a reload and Back mean the result. True until that is settled.
 */
export function useLeadingOn(view: TableView | null, invitation: boolean) {
  const [arriving, arrive] = useState(() => {
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const page = shown.get();
    return (
      invitation &&
      load?.type === "navigate" &&
      page === firstPage &&
      !page.fresh &&
      load.name === location.href
    );
  });
  // Whoever played by turns may not have seen the end.
  const present = usePresent(arriving && !(view?.by_turns && view.seat !== null) ? view : null);
  useEffect(() => {
    if (!view || !arriving) return;
    if (present) navigate(links.table(present), true);
    else if (present === null) arrive(false);
  }, [!view, present]);
  return arriving && present !== null;
}

interface Props {
  view: TableView;
  present: string | null | undefined;
  /** The link of its peña, for a member. */
  club?: string;
}

/** For someone who had no seat in this game, or whose evening has gone on beyond its rematch. */
export function JoinNext({ view, present, club }: Props) {
  const [t, play] = [useText(), usePlayText()];
  const { busy, run } = useRequest();
  const [waiting, wait] = useState(false);
  useEffect(() => void (waiting && view.rematch && navigate(links.table(view.rematch))), [view.rematch]);
  if (present)
    return (
      <LinkButton look="primary" big href={links.table(present)}>
        {present === view.rematch ? play.joinRematch : t.present}
      </LinkButton>
    );

  const sit = (club: string) =>
    api<Schemas["TableId"]>("POST", `${clubPath(club)}/seats`, { body: { another: true } }).then(
      ({ table }) => navigate(links.table(table)),
      toastError,
    );
  return (
    <Button
      look={waiting ? undefined : "primary"}
      big
      aria-busy={busy}
      aria-live="polite"
      onClick={() => (club ? run(() => sit(club)) : wait(true))}
    >
      {waiting ? t.waiting : t.next}
    </Button>
  );
}
