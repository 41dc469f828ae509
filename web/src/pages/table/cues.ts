import { useEffect, useState } from "preact/hooks";
import { useTitle } from "../../components/controls/Page";
import { useChange } from "../../components/controls/useChange";
import { roundKey, stepsSince } from "../../components/table/position";
import { chime, rustle, summon } from "../../device/sounds";
import type { TableView } from "../../transport/types";
import { usePlayText } from "./text";

function useHidden() {
  const [hidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const note = () => setHidden(document.hidden);
    document.addEventListener("visibilitychange", note);
    return () => document.removeEventListener("visibilitychange", note);
  }, []);
  return hidden;
}

/** Sounds, vibration, and the tab's title, which calls a player who is looking at something else. */
export function useCues(view: TableView) {
  const t = usePlayText();
  const called = view.legal_moves.length > 0;
  useTitle(useHidden() && called ? `🔔 ${t.yourTurn}` : t.game);

  useChange(view, (last) => {
    rustle(roundKey(last) === roundKey(view) ? stepsSince(last, view).length : 10);
    if (view.phase !== "playing" && last.phase === "playing") {
      const triumph = view.result?.close === "chinchon" || view.placings?.[view.seat ?? -1] === 1;
      chime(523, 659, 784, ...(triumph ? [1047, 784, 1047, 1319] : []));
    } else if (called && !last.legal_moves.length) {
      summon();
    }
  });
}
