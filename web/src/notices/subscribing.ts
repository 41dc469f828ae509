/** The browser's subscription, which all of its people share. A page and the service worker both keep it true. */
import { recall, remember } from "./memory";

export type Ask = <T>(method: string, path: string, body?: unknown) => Promise<T>;

const bytesOf = (key: string) =>
  Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));

/** One for the server's present key, to which the server has moved all who were at an earlier endpoint. */
export async function subscribe(manager: PushManager, ask: Ask) {
  const key = bytesOf((await ask<{ key: string }>("GET", "/api/push")).key);
  let subscription = await manager.getSubscription();
  const madeFor = subscription?.options.applicationServerKey;
  if (madeFor && `${new Uint8Array(madeFor)}` !== `${key}`) {
    await subscription?.unsubscribe();
    subscription = null;
  }
  subscription ??= await manager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const [{ endpoint }, replaces] = [subscription, await recall("endpoint")];
  if (replaces && replaces !== endpoint)
    await ask("PUT", "/api/browser/push", { ...subscription.toJSON(), replaces });
  await remember({ endpoint });
  return subscription;
}
