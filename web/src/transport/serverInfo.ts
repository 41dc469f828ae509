import { stored } from "../device/store";
import { lookForUpdate } from "./pocket/install";
import { api } from "./request";
import type { ServerInfo } from "./types";

/** Kept, so that pages can be drawn at once with no network. */
export const serverInfo = stored<ServerInfo | null>("site", null);

let timer = 0;
let version: string | undefined;

function askAgain() {
  clearTimeout(timer);
  timer = setTimeout(refreshServerInfo, 3000);
}

/** Asks the server about itself, and reloads the page if it has been upgraded since the last time. */
export async function refreshServerInfo() {
  const fresh = await api<ServerInfo>("GET", "/api/site", { resend: true }).catch(() => null);
  // Some pages cannot be drawn without it.
  if (!fresh) return void (serverInfo.get() || askAgain());
  version ??= fresh.version;
  // An installed app keeps its own version until no game is on screen.
  if (!lookForUpdate() && fresh.version !== version) location.reload();
  serverInfo.set(fresh);
}

export function watchForUpgrades() {
  void refreshServerInfo();
  document.addEventListener("visibilitychange", () => document.hidden || refreshServerInfo());
  // A page's code is fetched on demand, and an upgrade removes the old files. Reloading fetches the new ones.
  addEventListener("vite:preloadError", () => {
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const justReloaded = load?.type === "reload" && performance.now() < 5000;
    // If it was the connection that failed, give it time to come back.
    setTimeout(() => refreshServerInfo().then(() => location.reload()), justReloaded ? 5000 : 0);
  });
}
