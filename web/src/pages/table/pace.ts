import { useEffect, useRef, useState } from "preact/hooks";
import { FLIGHT_MS } from "../../components/table/motion";
import { openingStages, STAGES } from "../../components/table/opening";
import { stepsSince } from "../../components/table/position";
import { reducedMotion } from "../../device/settings";
import type { TableView } from "../../transport/types";

// Past this, catching up matters more than seeing each card travel.
const LONGEST_QUEUE = 8;

function timeToWatch(before: TableView | null, view: TableView) {
  if (reducedMotion() || document.hidden) return 0;
  const opening = openingStages(before, view).reduce((sum, stage) => sum + STAGES[stage], 0);
  return (
    opening +
    FLIGHT_MS * Math.min(stepsSince(before, view).filter(({ seat }) => seat !== view.seat).length, 3)
  );
}

/** Follows the table one view at a time, so that quick moves are seen one after another. */
export function usePaced(latest: TableView): TableView {
  const [shown, show] = useState(latest);
  const line = useRef({ waiting: [] as TableView[], last: null as TableView | null, timer: 0 }).current;
  useEffect(() => {
    const advance = () => {
      const next = line.waiting.shift();
      line.timer = 0;
      if (!next) return;
      const wait = timeToWatch(line.last, next);
      line.last = next;
      show(next);
      if (wait) line.timer = setTimeout(advance, wait);
      else advance();
    };
    line.waiting = [...line.waiting, latest].slice(-LONGEST_QUEUE);
    if (!line.timer) advance();
  }, [latest, line]);
  useEffect(() => () => clearTimeout(line.timer), [line]);
  return shown;
}
