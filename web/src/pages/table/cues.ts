import { useRef } from "preact/hooks";
import { useTitle } from "../../components/controls/Page";
import { useChange } from "../../components/controls/useChange";
import { summon } from "../../device/sounds";
import { useOpenTable } from "../../transport/turns";
import type { TableView } from "../../transport/types";
import { usePlayText } from "./text";

/** Whoever has waited less is still looking at the table, and a chime at every turn would only nag. */
const LONG_WAIT_MS = 8000;

/** A chime, vibration, and the tab's title, which call a player who is looking at something else. */
export function useCues(shown: TableView, latest: TableView) {
  // By turns, a hidden table stands still until it is looked at.
  const view = document.hidden ? latest : shown;
  const t = usePlayText();
  const called = view.legal_moves.length > 0;
  useTitle(t.game);
  useOpenTable(latest);

  const since = useRef(performance.now());
  useChange(called, () => {
    const waited = performance.now() - since.current;
    since.current = performance.now();
    // On a page in sight, a round's end has sounds of its own.
    if (called && (document.hidden || view.phase === "playing"))
      summon(document.hidden || waited > LONG_WAIT_MS);
  });
}
