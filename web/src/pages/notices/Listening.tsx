/** What every page does about notices, once someone here has answered the offer. It draws nothing. */
import { useEffect } from "preact/hooks";
import { links } from "../../addresses";
import { noticeChoices } from "../../device/notices";
import { me, people } from "../../device/people";
import { language } from "../../device/settings";
import { navigate, shown } from "../../navigation";
import type { Shown, Stance, ToPage } from "../../notices/messages";
import { isPresent } from "../../transport/belongings";
import { myClubs } from "../../transport/clubs";
import { inPlay } from "../../transport/live";
import { doubt, noticeJobs, registrations } from "../../transport/push";
import { onReturn } from "../../transport/repeat";
import { alsoSend, sendAll } from "../../transport/sender";
import { type MyGame, openGames } from "../../transport/turns";
import { pathOf, plain } from "./link";

/** An installed app stays open for weeks, and an iPhone does not say when its subscription changes. */
const TRUSTED_MS = 3600_000;
/** A list of games may have been asked for before a notice as new as this. */
const NEW_MS = 60_000;

/** A notice names a peña by its id, and its page's address has its link. */
function isHere(url: string) {
  const club = myClubs.get().find(({ club }) => links.club(club) === location.pathname);
  return [location.pathname, pathOf(shown.get().place), club && links.club(club.id)].includes(pathOf(url));
}

/** Such as on another device. */
const isPlayed = ({ url, turnAt }: Shown, games: MyGame[]) =>
  !!turnAt &&
  Date.now() - turnAt > NEW_MS &&
  !games.some(({ table, your_turn }) => your_turn && links.table(table ?? "") === pathOf(url));

/** Those of people who have left, and those that lead to what their person is looking at or to a turn that is past. */
async function closeSpent(games?: MyGame[] | null) {
  const own = document.hidden ? undefined : me.get()?.player;
  const spent = (notice: Shown) =>
    notice.player &&
    (!isPresent(notice.player) ||
      (notice.player === own && (isHere(notice.url) || (games && isPlayed(notice, games)))));
  for (const registration of await registrations())
    for (const notice of (await registration?.getNotifications()) ?? [])
      if (notice.data && spent(notice.data)) notice.close();
}

/** A browser that has a service worker may still have no notices. */
const tidyUp = (games?: MyGame[] | null) => void closeSpent(games).catch(() => null);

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
  useEffect(() => tidyUp(), [shown.use(), present, myClubs.use()]);
  const games = openGames.use();
  useEffect(() => tidyUp(games), [games]);
  return null;
}
