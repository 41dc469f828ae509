/** What takes the place of the table's prompt on a return. */
import { useState } from "preact/hooks";
import { Button } from "../../../components/controls/Button";
import { useUiText } from "../../../components/controls/text";
import { toast } from "../../../components/controls/toast";
import { announce, useAnnounced } from "../../../components/ear/announce";
import { turnInWords, turnsOf } from "../../../components/table/narration";
import { nameAt } from "../../../components/table/position";
import { useTableText } from "../../../components/table/text";
import { reducedMotion } from "../../../device/settings";
import { listed } from "../../../i18n";
import { moment } from "../../../transport/moves";
import type { TableView } from "../../../transport/types";
import { lapsedIn, stepsIn } from "./story";
import { useTurnsText } from "./text";
import type { Return } from "./useStory";
import { Terms } from "./Waiting";

/** Not where the moves' buttons are: a tap that comes just too late must not draw a card. */
export function Skip({ onSkip }: { onSkip(): void }) {
  const t = useTurnsText();
  return (
    <div class="hint">
      <p>{t.meanwhile}…</p>
      <Button look="quiet" icon="last" onClick={onSkip}>
        {t.skip}
      </Button>
    </div>
  );
}

/** The turns that the limit played, and where nothing is acted, the last turn of each player. */
export function newsOf(views: TableView[]) {
  const [t, present] = [useTurnsText.now(), views.at(-1)];
  if (!present) return "";
  const lapsed = lapsedIn(views);
  const others = lapsed.filter((seat) => seat !== present.seat).map((seat) => nameAt(present, seat));
  const turns =
    reducedMotion() && !present.result ? turnsOf(stepsIn(views)).slice(-present.players.length) : [];
  return [
    others.length < lapsed.length && t.youLapsed,
    others.length > 0 && t.lapsed(listed(others)),
    turns.length > 0 && `${t.meanwhile}:`,
    ...turns.map((steps) => turnInWords(present, steps)),
  ]
    .filter(Boolean)
    .join(" ");
}

/** A note that stays from the end of the story until the next move. */
export function useNews(lastReturn: Return, view: TableView, caughtUp: boolean) {
  const [ui, table] = [useUiText(), useTableText()];
  const [closed, close] = useState<Return | null>(null);
  const present = lastReturn.views.at(-1);
  const news =
    caughtUp &&
    present &&
    moment(present) === moment(view) &&
    closed !== lastReturn &&
    newsOf(lastReturn.views);
  // Results cover the prompt.
  useAnnounced(news, view.result ? toast : announce);
  if (!news || view.result) return undefined;
  return (
    <div class="hint">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard */}
      <p class="missed" tabIndex={0}>
        <b>{view.turn === view.seat ? table.yourTurn : table.waitsFor(nameAt(view, view.turn))}.</b> {news}
        <Terms view={view} />
      </p>
      <Button look="quiet" icon="close" aria-label={ui.close} onClick={() => close(lastReturn)} />
    </div>
  );
}
