import { useEffect, useState } from "preact/hooks";
import { asIfSent, outbox } from "./outbox";
import { readiness, wakePocket } from "./pocket/install";
import { copySheet, hasCopy } from "./sheets";
import type { SheetView } from "./types";

/**
 * The keeper's sheet as it will be once the outbox has reached the server, worked out on the device's copy.
 * Null if nothing is waiting, or the device cannot tell.
 */
export function useSheetAhead(view: SheetView | null, online: boolean) {
  const [ahead, setAhead] = useState<SheetView | null>(null);
  const ready = readiness.use() === "ready";
  const sheet = view?.keeper ? view.sheet : null;
  const unsent = outbox.use().filter((change) => change.sheet === sheet);
  const wanted = unsent.length > 0 && !unsent.some(({ refused }) => refused);

  useEffect(() => {
    if (!sheet || !ready) return;
    (online ? copySheet(sheet) : wakePocket()).catch(() => null);
  }, [sheet, view?.version, online, ready]);

  useEffect(() => {
    if (!view || !wanted) return setAhead(null);
    let current = true;
    const work = async () =>
      (await hasCopy(view.sheet, view.version)) ? asIfSent(view.sheet, unsent) : null;
    // While the server answers at once, the engine is not started.
    const timer = setTimeout(
      () =>
        work().then(
          (next) => current && setAhead(next),
          () => null,
        ),
      online && !ahead ? 500 : 0,
    );
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify(unsent), view?.version, online, ready]);
  return wanted ? ahead : null;
}
