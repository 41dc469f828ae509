import { inMemory } from "../device/store";
import { api } from "./request";
import type { ServerInfo } from "./types";

export const serverInfo = inMemory<ServerInfo | null>(null);

let timer = 0;

function askAgain() {
  clearTimeout(timer);
  timer = setTimeout(refreshServerInfo, 3000);
}

/** Asks the server about itself, and reloads the page if it has been upgraded since the last time. */
export async function refreshServerInfo() {
  const fresh = await api<ServerInfo>("GET", "/api/site", { resend: true }).catch(() => null);
  // Some pages cannot be drawn without it.
  if (!fresh) return void (serverInfo.get() || askAgain());
  if (fresh.version !== (serverInfo.get() ?? fresh).version) location.reload();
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
