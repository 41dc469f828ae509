import { App } from "./App";
import { MEANT_FOR } from "./addresses";
import { later } from "./components/controls/later";
import { noticeChoices } from "./device/notices";
import { HAS_SERVER } from "./device/site";
import { shown } from "./navigation";

const Arriving = later(async () => (await import("./pages/notices/Arriving")).Arriving);
const Listening = later(async () => (await import("./pages/notices/Listening")).Listening);

/** The app, unless a notice's link has yet to find its person: until then, nobody's page is drawn. */
export function Root() {
  const [{ place }, choices] = [shown.use(), Object.values(noticeChoices.use())];
  const player = HAS_SERVER && new URLSearchParams(place.split("?")[1]).get(MEANT_FOR);
  return (
    <>
      {player ? <Arriving key={place} {...{ place, player }} /> : <App />}
      {HAS_SERVER && choices.length > 0 && <Listening />}
    </>
  );
}
