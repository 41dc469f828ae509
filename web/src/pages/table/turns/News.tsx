/** What takes the place of the table's prompt on a return. */
import { useState } from "preact/hooks";
import { Button } from "../../../components/controls/Button";
import { useUiText } from "../../../components/controls/text";
import { toast } from "../../../components/controls/toast";
import { announce, useAnnounced } from "../../../components/ear/announce";
import { turnInWords, turnsOf } from "../../../components/table/narration";
import { nameAt, type Step } from "../../../components/table/position";
import { useTableText } from "../../../components/table/text";
import { reducedMotion } from "../../../device/settings";
import { listed } from "../../../i18n";
import { moment } from "../../../transport/moves";
import type { TableView } from "../../../transport/types";
import { lapsedIn, stepsIn } from "./story";
import { Terms } from "./Terms";
import { useTurnsText } from "./text";
import type { Return } from "./useStory";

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

/** More turns than these would not be read, and the seats show what each has thrown. */
const FEW = 2;

/** The turns that the limit played, and where nothing is acted, the last turn of each player. */
export function newsOf(views: TableView[]) {
  const [t, present] = [useTurnsText.now(), views.at(-1)];
  if (!present) return { written: "", spoken: "" };
  const lapsed = lapsedIn(views);
  const others = lapsed.filter((seat) => seat !== present.seat).map((seat) => nameAt(present, seat));
  const played = reducedMotion() && !present.result ? turnsOf(stepsIn(views)) : [];
  const turns = played.filter(([step]) => step?.seat !== null).slice(-present.players.length);
  const words = (heading: string, told: Step[][]) =>
    [
      others.length < lapsed.length && t.youLapsed,
      others.length > 0 && t.lapsed(listed(others)),
      told.length > 0 && `${heading}:`,
      ...told.map((steps) => turnInWords(present, steps)),
    ]
      .filter(Boolean)
      .join(" ");
  const telling = (steps: Step[]) =>
    turns.length <= FEW || steps === turns.at(-1) || steps[0]?.action === "take";
  // The table itself says the last turn, or the whole round if it comes from a show-down.
  const unsaid = views.some(({ result }) => result) ? [] : turns.slice(0, -1);
  return { written: words(t.meanwhile, turns.filter(telling)), spoken: words(t.earlier, unsaid) };
}

/** A note that stays from the end of the story until the next move. */
export function useNews(lastReturn: Return, view: TableView, caughtUp: boolean) {
  const [ui, table] = [useUiText(), useTableText()];
  const [closed, close] = useState<Return | null>(null);
  const present = lastReturn.views.at(-1);
  const fresh = caughtUp && present && moment(present) === moment(view) && closed !== lastReturn;
  const { written, spoken } = newsOf(fresh ? lastReturn.views : []);
  // Results cover the prompt.
  useAnnounced(spoken, view.result ? toast : announce);
  if (!written || view.result) return undefined;
  return (
    <div class="hint">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard */}
      <p class="missed" tabIndex={0}>
        <b>{view.turn === view.seat ? table.yourTurn : table.waitsFor(nameAt(view, view.turn))}.</b> {written}
        <Terms view={view} />
      </p>
      <Button look="quiet" icon="close" aria-label={ui.close} onClick={() => close(lastReturn)} />
    </div>
  );
}
