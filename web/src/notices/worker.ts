/** The service worker's part: showing each push, and following a tap. */
import { recall } from "./memory";
import type { Shown, Stance, ToPage } from "./messages";
import { type Ask, subscribe } from "./subscribing";

export interface Page {
  url: string;
  postMessage(message: ToPage, ports?: MessagePort[]): void;
  focus(): Promise<unknown>;
}

export interface Scope {
  registration: Pick<ServiceWorkerRegistration, "showNotification" | "getNotifications" | "pushManager">;
  clients: {
    /** The one that last had the focus is first. */
    matchAll(options: object): Promise<Page[]>;
    openWindow(url: string): Promise<unknown>;
  };
}

const NIGHT = { from: 22, until: 8 };
/** A frozen tab never answers, and a browser lets a window be opened only just after the tap. */
const ANSWER_MS = 400;
const UNREADABLE = { es: "Tienes un aviso del juego", en: "You have a notice from the game" };

const pagesOf = ({ clients }: Scope) => clients.matchAll({ type: "window", includeUncontrolled: true });

async function tellPages(scope: Scope, message: ToPage) {
  for (const page of await pagesOf(scope)) page.postMessage(message);
}

/** Anything but a page of this site becomes the first page. */
function ownPlace(link: unknown) {
  try {
    const { origin, pathname, search } = new URL(typeof link === "string" ? link : "/", location.origin);
    return origin === location.origin && !/^\/(\/|api\/)/.test(pathname) ? pathname + search : "/";
  } catch {
    return "/";
  }
}

function read(text: string | undefined) {
  let fields: Record<string, unknown> = {};
  try {
    fields = { ...JSON.parse(text ?? "") };
  } catch {}
  const [kind, title, body, tag, player, name] = ["kind", "title", "body", "tag", "player", "name"].map(
    (key) => {
      const value = fields[key];
      return typeof value === "string" && value ? value : undefined;
    },
  );
  const waiting = Number.isSafeInteger(fields.waiting) ? Math.max(0, fields.waiting as number) : undefined;
  return { kind, title, body, tag, player, name, waiting, url: ownPlace(fields.url) };
}

/** Where `renotify` is unknown, a tag replaces in silence (Firefox) or not at all (Safari). */
async function clearTheWay({ registration }: Scope, tag: string) {
  if (typeof Notification !== "undefined" && "renotify" in Notification.prototype) return;
  for (const older of await registration.getNotifications()) if (older.tag === tag) older.close();
}

/** Shows something whatever has come: Safari ends the subscription of a site that does not. */
export async function show(scope: Scope, text: string | undefined) {
  const { kind, title, body, tag = "chinchon", player, name, waiting, url } = read(text);
  const [language, people = [], loud = []] = await Promise.all([
    recall("language"),
    recall("people"),
    recall("loud"),
  ]);
  const hour = new Date().getHours();
  const silent = (hour >= NIGHT.from || hour < NIGHT.until) && !loud.includes(player ?? "");
  const heading = title ?? UNREADABLE[language ?? "es"];
  const options = {
    body,
    lang: language,
    icon: "/icon-192.png",
    tag,
    data: { url, player, ...(kind === "turn" && { turnAt: Date.now() }) } satisfies Shown,
    // By day the device's own setting decides, which `silent: false` would override.
    ...(silent ? { silent } : { renotify: true }),
  };
  await clearTheWay(scope, tag).catch(() => null);
  await scope.registration.showNotification(
    people.length > 1 && name ? `${name} · ${heading}` : heading,
    options,
  );
  // The badge is that of whoever is using the device, as the pages keep it.
  if (waiting !== undefined && player === (people[0] ?? player) && "setAppBadge" in navigator)
    await navigator.setAppBadge(waiting).catch(() => null);
  await tellPages(scope, { type: "notice" });
}

/** The page is asked, since some browsers give only the address with which it was loaded. */
function stanceOf(page: Page, shown: Shown) {
  return new Promise<Stance | null>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(() => resolve(null), ANSWER_MS);
    page.postMessage({ type: "stance", ...shown }, [port2]);
  });
}

/** Goes to a page that is there already, or else to one that can leave what it shows, or else to a new one. */
export async function follow(scope: Scope, data: Partial<Shown> | null) {
  const shown = { url: ownPlace(data?.url), player: data?.player };
  const pages = await pagesOf(scope);
  const stances = await Promise.all(pages.map((page) => stanceOf(page, shown)));
  const path = (link: string) => new URL(link, location.origin).pathname;
  // Or a phone would gain a tab at each turn. It hears the message as it wakes.
  const asleep = pages.find(({ url }, index) => !stances[index] && path(url) === path(shown.url));
  const page = pages[stances.indexOf("there")] ?? asleep ?? pages[stances.indexOf("free")];
  if (!page) return void (await scope.clients.openWindow(shown.url));
  // First, so that what was another person's has gone by the time that it is seen.
  page.postMessage({ type: "open", ...shown });
  await page.focus().catch(() => scope.clients.openWindow(shown.url));
}

const ask: Ask = async (method, path, body) => {
  const headers = { "Content-Type": "application/json", "Chinchon-Page": "playing" };
  const response = await fetch(path, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${method} ${path}: ${response.status}`);
  return response.status === 204 ? undefined : response.json();
};

/** The browser has ended or changed the subscription. If this fails, the next page to open mends it. */
export async function resubscribe(scope: Scope) {
  if (await recall("endpoint")) await subscribe(scope.registration.pushManager, ask).catch(() => null);
  await tellPages(scope, { type: "resubscribed" });
}
