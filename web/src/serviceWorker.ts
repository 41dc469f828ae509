/** Serves one whole version of the app from the device. A newer one waits until a page lets it in. */
import { createHandlerBoundToURL, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { engineObstacle } from "./transport/pocket/obstacle";

declare const __FILES__: PrecacheEntry[];
type WorkerEvent = { waitUntil(work: Promise<unknown>): void; addRoutes?(route: object): void };
declare const self: {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  registration: { scope: string };
};

const OF_THE_ENGINE = /^assets\/(pyodide-|chinchon-\w+\.zip)/;
precacheAndRoute(engineObstacle() ? __FILES__.filter(({ url }) => !OF_THE_ENGINE.test(url)) : __FILES__);
// What the server answers by itself, and any file.
const denylist = [/^\/(api|healthz|metrics)\b/, /^[^?]*\.\w+$/];
registerRoute(new NavigationRoute(createHandlerBoundToURL("index.html"), { denylist }));

// Chrome lets a newer worker in only once this one has stopped, and a poll that came here would wake it.
const STRAIGHT_TO_THE_SERVER = { condition: { urlPattern: "/api/*" }, source: "network" };
self.addEventListener("install", (event) => event.addRoutes?.(STRAIGHT_TO_THE_SERVER));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/** The page that asks is between games. Any other may be in one, and needs the files of its own version. */
async function takeOverIfAlone() {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1)
    await self.skipWaiting();
}
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
