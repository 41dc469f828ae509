/** What the service worker must know with no page open. It cannot read `localStorage`. */

export interface Memory {
  language: "es" | "en";
  /** The device's players, the present one first. */
  people: string[];
  /** Those who have asked for sound at night. */
  loud: string[];
  /** The endpoint that the server last heard of. */
  endpoint: string;
}

const CACHE = "chinchon-notices";

export async function recall<Key extends keyof Memory>(key: Key): Promise<Memory[Key] | undefined> {
  try {
    return await (await caches.match(`/${key}`, { cacheName: CACHE }))?.json();
  } catch {
    return undefined;
  }
}

export async function remember(facts: Partial<Memory>) {
  const cache = await caches.open(CACHE);
  for (const [key, fact] of Object.entries(facts))
    await cache.put(`/${key}`, new Response(JSON.stringify(fact)));
}

export const forgetAll = () => caches.delete(CACHE);
