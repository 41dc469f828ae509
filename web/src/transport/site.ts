import { useEffect } from "preact/hooks";
import { inMemory } from "../device/store";
import { api } from "./client";
import type { RulesView } from "./types";

export interface Site {
  version: string;
  public_url: string | null;
  presets: Record<string, RulesView>;
}

const site = inMemory<Site | null>(null);

/** Asks the server about itself, and reloads the page if it has been upgraded since the last time. */
export async function refreshSite() {
  const fresh = await api<Site>("GET", "/api/site", { resend: true }).catch(() => null);
  if (!fresh) return;
  if (fresh.version !== (site.get() ?? fresh).version) location.reload();
  site.set(fresh);
}

export function useSite(): Site | null {
  useEffect(() => {
    if (!site.get()) void refreshSite();
  }, []);
  return site.use();
}

export function watchForUpgrades() {
  void refreshSite();
  document.addEventListener("visibilitychange", () => document.hidden || refreshSite());
  // A page's code is fetched on demand, and an upgrade removes the old files. Reloading fetches the new ones.
  addEventListener("vite:preloadError", () => {
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const justReloaded = load?.type === "reload" && performance.now() < 5000;
    // If it was the connection that failed, give it time to come back.
    setTimeout(() => refreshSite().then(() => location.reload()), justReloaded ? 5000 : 0);
  });
}
