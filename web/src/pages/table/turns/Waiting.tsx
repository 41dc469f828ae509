/** What the table says and offers while it waits for somebody else. */
import { links } from "../../../addresses";
import { LinkButton } from "../../../components/controls/Button";
import { useAnnounced } from "../../../components/ear/announce";
import { OfferNotices } from "../../../components/notices/later";
import { nameAt, type Position } from "../../../components/table/position";
import { dated, listed, signed } from "../../../i18n";
import type { AtTable } from "../../../transport/tables";
import type { TableView } from "../../../transport/types";
import { isPerson } from "../waiting";
import { CloseGame } from "./CloseGame";
import { NextGame, useNextGame } from "./NextGame";
import { Nudges } from "./Nudges";
import { useReentryOffer } from "./Reentry";
import { useTurnsText } from "./text";

/** A bot is about to move, so there is no leaving for its sake. */
export const waitsForOthers = (view: TableView) =>
  view.seat !== null && !view.legal_moves.length && view.waiting.some((seat) => isPerson(view, seat));

/** Follows the line that says whose turn it is. */
export function Terms({ view }: { view: TableView }) {
  const t = useTurnsText();
  const { seat, paused, pause_asked, due_at } = view;
  const away = pause_asked.filter((other) => other !== seat).map((other) => nameAt(view, other));
  function terms() {
    if (paused) return away.length ? t.onHoliday(listed(away), away.length) : t.youOnHoliday;
    return [due_at !== null && t.until(dated(due_at)), waitsForOthers(view) && t.mayGo]
      .filter(Boolean)
      .join(" ");
  }
  const words = terms();
  useAnnounced(words);
  return words ? <small class="turn-terms">{words}</small> : null;
}

/** Under a show-down at which the seat's standing answer was played. */
export function Reentered({ view }: { view: TableView }) {
  const t = useTurnsText();
  const restart = view.sheet.at(-1)?.restarts[view.seat ?? -1] ?? null;
  const words = restart !== null && t.reentered(signed(restart));
  useAnnounced(words);
  return words ? <p class="reentered">{words}</p> : null;
}

export function Waiting({ view, call }: AtTable) {
  const t = useTurnsText();
  const next = useNextGame(view);
  const reentry = useReentryOffer({ view, call });
  const awaited = view.waiting.filter((seat) => seat !== view.seat && !view.pause_asked.includes(seat));
  const offer = view.can_close ? (
    <div class="quiet-offer row">
      <p>{t.still}</p>
      <CloseGame call={call} />
    </div>
  ) : (
    reentry || (!(view as Position).borrower && <OfferNotices />)
  );
  return (
    <div class="stack tight turn-wait">
      {offer}
      <div class="row fill">
        <Nudges view={view} call={call} seats={awaited.slice(0, 1)} />
        {next ? (
          <NextGame table={next} look="primary" />
        ) : (
          <LinkButton icon="home" href={links.home()}>
            {t.leave}
          </LinkButton>
        )}
      </div>
    </div>
  );
}
