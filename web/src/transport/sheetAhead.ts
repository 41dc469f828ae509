import { savedSheets } from "../device/savedGames";
import { asIfSent, canWorkOut, outbox, touching, unsentRoutes } from "./outbox";
import { wakePocket } from "./pocket";
import { copyDown } from "./pocket/copies";
import { readiness } from "./pocket/install";
import { useAnswer } from "./query";
import { pause } from "./request";
import { sheetPath } from "./sheets";
import type { SheetView } from "./types";

/**
 * The keeper's sheet as it will be once the outbox has reached the server, worked out on the device's copy.
 * Null if the `view` is all that there is to show, or the device cannot tell.
 */
export function useSheetAhead(sheet: string, view: SheetView | null, online: boolean) {
  const keeps = view ? view.keeper : !!savedSheets.get(sheet)?.token;
  const unsent = touching(outbox.use(), sheet);
  const held = unsent.some((change) => change.refused && change.sheet === sheet);
  const wanted = keeps && (unsent.length > 0 || (!view && !online)) && !held;
  const ready = readiness.use() === "ready";
  const state = [sheet, view?.version, online, ready];

  useAnswer<unknown>(keeps && view && ready ? state : null, () =>
    online ? copyDown("sheet", sheet) : wakePocket(),
  );
  const { answer: ahead = null } = useAnswer([...state, wanted, unsent], work);
  async function work(): Promise<SheetView | null> {
    // While the server answers at once, the engine is not started.
    if (wanted && online && !ahead) {
      await pause(500);
      if (!unsentRoutes(sheet).length) return null;
    }
    return wanted && (await canWorkOut(sheet, view?.version)) ? asIfSent(sheetPath(sheet)) : null;
  }
  return wanted ? ahead : null;
}
