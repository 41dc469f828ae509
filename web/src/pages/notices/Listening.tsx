/** What every page does about notices, once someone here has answered the offer. It draws nothing. */
import { useEffect } from "preact/hooks";
import { noticeChoices } from "../../device/notices";
import { me, people } from "../../device/people";
import { language } from "../../device/settings";
import { navigate, shown } from "../../navigation";
import type { Shown, Stance, ToPage } from "../../notices/messages";
import { isPresent } from "../../transport/belongings";
import { inPlay } from "../../transport/live";
import { doubt, noticeJobs, registrations } from "../../transport/push";
import { onReturn } from "../../transport/repeat";
import { alsoSend, sendAll } from "../../transport/sender";
import { pathOf, plain } from "./link";

/** An installed app stays open for weeks, and an iPhone does not say when its subscription changes. */
const TRUSTED_MS = 3600_000;

/** A peña's page changes its address once it is open. */
const isHere = (url: string) => [location.pathname, pathOf(shown.get().place)].includes(pathOf(url));

/** Those that lead to what their person is looking at, and those of people who have left. */
async function closeSpent() {
  const spent = ({ url, player }: Shown) =>
    player && (!isPresent(player) || (player === me.get()?.player && isHere(url) && !document.hidden));
  for (const registration of await registrations())
    for (const notice of (await registration?.getNotifications()) ?? [])
      if (notice.data && spent(notice.data)) notice.close();
}

/** A browser that has a service worker may still have no notices. */
const tidyUp = () => void closeSpent().catch(() => null);

function checkAgain() {
  doubt();
  sendAll();
}

function hear({ data, ports }: MessageEvent<ToPage>) {
  if (data.type === "notice") tidyUp();
  else if (data.type === "resubscribed") checkAgain();
  else if (data.type === "stance")
    ports[0]?.postMessage((isHere(data.url) ? "there" : inPlay.size ? "busy" : "free") satisfies Stance);
  else if (data.type === "open") {
    const theirs = !data.player || data.player === me.get()?.player;
    if (!theirs || !isHere(data.url)) navigate(theirs ? plain(data.url) : data.url, isHere(data.url));
  }
}

export function Listening() {
  const present = people.use();
  useEffect(() => {
    alsoSend(noticeJobs);
    let checkedAt = Date.now();
    navigator.serviceWorker?.addEventListener("message", hear);
    const unlisten = onReturn(() => {
      tidyUp();
      if (Date.now() - checkedAt < TRUSTED_MS) return;
      checkedAt = Date.now();
      checkAgain();
    });
    return () => {
      navigator.serviceWorker?.removeEventListener("message", hear);
      unlisten();
    };
  }, []);
  useEffect(sendAll, [noticeChoices.use(), present, language.use()]);
  useEffect(tidyUp, [shown.use(), present]);
  return null;
}
