/** Keeps the server's subscription for the device's present person as they chose it. */
import { type Choices, noticeChoices } from "../device/notices";
import { me, people } from "../device/people";
import { language } from "../device/settings";
import { ROOT } from "../device/site";
import { lastTry, type Outcome } from "../notices/choosing";
import { forgetAll, recall, remember } from "../notices/memory";
import { NOTICES_ONLY } from "../notices/messages";
import { subscribe } from "../notices/subscribing";
import { canShowSilently, support } from "../notices/support";
import { askAs } from "./players";
import { installed } from "./pocket/install";
import { api, pause } from "./request";
import type { Job } from "./sender";
import { ApiError } from "./transport";

/** A browser that cannot reach its push service may never answer. */
const PATIENCE_MS = 30_000;

/** The app's registration, and the one for notices alone. Either may be missing. */
export async function registrations() {
  const all = (await navigator.serviceWorker?.getRegistrations()) ?? [];
  return [ROOT, ROOT + NOTICES_ONLY].map((path) => all.find(({ scope }) => scope === location.origin + path));
}

/**
 * The app's worker is active only once it has fetched every file, and may never be asked to. Until then notices
 * have a registration of their own. They then move, since Chrome lets only the app's set its badge.
 */
async function subscription() {
  const [app, apart] = await registrations();
  const ask = <T>(method: string, path: string, body?: unknown) => api<T>(method, path, { body });
  // A worker that does not serve this page may be of a release that knew nothing of notices.
  if (app?.active && (navigator.serviceWorker.controller || (await app.pushManager.getSubscription()))) {
    const made = await subscribe(app.pushManager, ask);
    await (await apart?.pushManager.getSubscription())?.unsubscribe();
    return made;
  }
  const own = await navigator.serviceWorker.register(`${ROOT}sw.js`, { scope: ROOT + NOTICES_ONLY });
  await installed(own.active ?? own.installing ?? own.waiting);
  return subscribe(own.pushManager, ask);
}

/** The browser's own failure is the network's if the server cannot be reached either. */
async function subscriptionInTime() {
  try {
    return await Promise.race([subscription(), pause(PATIENCE_MS).then(() => Promise.reject())]);
  } catch (error) {
    if (error instanceof ApiError) throw error;
    await api("GET", "/api/push");
    throw new ApiError(400, "unserved", "");
  }
}

function wishOf({ on, kinds, loud }: Choices) {
  if (!on || support() !== "granted") return null;
  // The server needs it only to hold notices until morning.
  const time_zone = loud || canShowSilently() ? undefined : Intl.DateTimeFormat().resolvedOptions().timeZone;
  return { kinds, language: language.get(), time_zone };
}

async function tellTheServer(player: string, wish: ReturnType<typeof wishOf>) {
  if (wish) {
    const made = await subscriptionInTime();
    // First, since the answer may be lost. Only once, since each change wakes the sender.
    if (!noticeChoices.get(player)?.known) noticeChoices.amend(player, { known: true });
    return askAs(player, "PUT", "/api/me/push", { ...made.toJSON(), ...wish });
  }
  const endpoint = await recall("endpoint");
  if (endpoint && !(await askAs(player, "DELETE", "/api/me/push", { endpoint }))) return false;
  noticeChoices.amend(player, { known: false });
  return true;
}

function outcomeOf({ passing, status, code }: ApiError): Outcome {
  if (passing || status >= 500) return "waiting";
  return code === "unserved" ? code : "refused";
}

/** What this page has last sent, by line. So each page sends once, which mends what either side has lost. */
const sent: { wish?: string; facts?: string } = {};
let doubts = 0;

/** The browser may have changed its subscription, or the server its key. */
export const doubt = () => void doubts++;

function ownJob(): Job[] {
  const player = me.get()?.player ?? "";
  const choices = noticeChoices.get(player);
  const wish = choices ? wishOf(choices) : null;
  if (!choices || (!wish && !choices.known)) return [];
  const { tries } = choices;
  const id = `notices ${JSON.stringify([player, wish, tries, doubts])}`;
  async function send() {
    sent.wish = undefined;
    try {
      if (!(await tellTheServer(player, wish))) return;
    } catch (error) {
      lastTry.set({ player, tries, outcome: outcomeOf(error as ApiError) });
      throw error;
    }
    sent.wish = id;
    lastTry.set({ player, tries, outcome: "saved" });
  }
  return id === sent.wish ? [] : [{ id, line: "notices", send }];
}

/** The server has ended the subscriptions of whoever has left. The browser's ends with the last that is wanted. */
async function keepTheWorkerTrue() {
  const present = people.get().map(({ player }) => player);
  for (const player of Object.keys(noticeChoices.all()))
    if (!present.includes(player)) noticeChoices.forget(player);
  const all = Object.values(noticeChoices.all());
  if (all.some(({ on }) => on)) {
    const loud = present.filter((player) => noticeChoices.get(player)?.loud);
    return remember({ language: language.get(), people: present, loud });
  }
  for (const each of await registrations()) await (await each?.pushManager.getSubscription())?.unsubscribe();
  if (!all.some(({ known }) => known)) await forgetAll();
}

/** It needs no network, so it has a line of its own. */
function workerJob(): Job[] {
  const id = `worker ${JSON.stringify([language.get(), people.get(), noticeChoices.all()])}`;
  async function send() {
    // Where there are no caches or no subscriptions, there is nothing to keep true.
    await keepTheWorkerTrue().catch(() => null);
    sent.facts = id;
  }
  return id === sent.facts ? [] : [{ id, line: "worker", send }];
}

export const noticeJobs = () => [...workerJob(), ...ownJob()];
