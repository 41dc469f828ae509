/** What follows the line that says whose turn it is: until when, who is on holiday, and that one may go. */
import { useRef } from "preact/hooks";
import { useAnnounced } from "../../../components/ear/announce";
import { nameAt } from "../../../components/table/position";
import { language } from "../../../device/settings";
import { listed } from "../../../i18n";
import type { TableView } from "../../../transport/types";
import { useTurnsText } from "./text";
import { waitsForOthers } from "./Waiting";

/** "lunes 4 (21:30)". No limit is a month away. */
function weekday(seconds: number) {
  const part = (parts: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(language.get(), parts).format(seconds * 1000);
  return `${part({ weekday: "long" })} ${part({ day: "numeric" })} (${part({ timeStyle: "short" })})`;
}

export function termsOf(view: TableView) {
  const t = useTurnsText.now();
  const { seat, paused, pause_asked, due_at } = view;
  if (paused) {
    const away = pause_asked.filter((other) => other !== seat).map((other) => nameAt(view, other));
    const own = away.length < pause_asked.length;
    return [own && t.youOnHoliday, away.length && t.onHoliday(listed(away), away.length)]
      .filter(Boolean)
      .join(" ");
  }
  const mayGo = waitsForOthers(view);
  if (due_at === null) return mayGo ? t.mayGo : "";
  return [(view.your_turn ? t.youHaveUntil : t.theyHaveUntil)(weekday(due_at)), mayGo && t.mayGoShort]
    .filter(Boolean)
    .join(" ");
}

export function Terms({ view }: { view: TableView }) {
  useTurnsText();
  const words = termsOf(view);
  return words ? <small class="turn-terms">{words}</small> : null;
}

/** Says them when they change, but not between a draw and its throw, where the limit has only started again. */
export function useTermsSaid(view: TableView, caughtUp: boolean) {
  const words = useRef("");
  const throwing = view.legal_moves.some((move) => move.startsWith("discard"));
  if (caughtUp && (!throwing || view.paused)) words.current = termsOf(view);
  useAnnounced(words.current);
}
