/** What the table says and offers while it waits for somebody else. */
import { links } from "../../../addresses";
import { LinkButton } from "../../../components/controls/Button";
import { useAnnounced } from "../../../components/ear/announce";
import { OfferNotices } from "../../../components/notices/later";
import type { Position } from "../../../components/table/position";
import { signed } from "../../../i18n";
import { type AtTable, isOut } from "../../../transport/tables";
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
    <div class="row">
      <p>{t.still}</p>
      <CloseGame call={call} />
    </div>
  ) : (
    reentry || (!(view as Position).borrower && !isOut(view, view.seat) && <OfferNotices />)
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
