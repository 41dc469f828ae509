/** Lets one tab at a time do a piece of work. */

import * as v from "valibot";
import { storedById } from "../device/collections";
import { canStore } from "../device/store";
import { pause } from "./request";

/** Longer than a sheet's change may take. A tab that crashes holds the others up for this long. */
const LEASE_MS = 10_000;
/** Time for another tab's write to be seen here. */
const SETTLE_MS = 50;

const leases = storedById("leases", v.object({ tab: v.number(), at: v.number() }));
const tab = Math.random();
const release = (name: string) => leases.get(name)?.tab === tab && leases.forget(name);
addEventListener("pagehide", () => Object.keys(leases.all()).map(release));

/** Web Locks need HTTPS and storage. Without them it takes a lease: of two written at once, the later stands. */
export async function alone<T>(name: string, work: () => Promise<T>): Promise<T> {
  if (navigator.locks && canStore()) return navigator.locks.request(name, work);
  do {
    if (Math.abs(Date.now() - (leases.get(name)?.at ?? 0)) > LEASE_MS)
      leases.put(name, { tab, at: Date.now() });
    await pause(SETTLE_MS);
  } while (leases.get(name)?.tab !== tab);
  return work().finally(() => release(name));
}
