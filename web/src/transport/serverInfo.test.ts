import { expect, test, vi } from "vitest";
import { after, fakeServer } from "../testing";

async function reloadsAfter(...events: string[]) {
  fakeServer(() => [200, { version: "1", presets: {} }]);
  const reload = vi.spyOn(location, "reload").mockReturnValue();
  (await import("./serverInfo")).watchForUpgrades();
  for (const event of events) dispatchEvent(new Event(event));
  await after(4000);
  return reload;
}

test("a page whose code could not be fetched is loaded again", async () => {
  expect(await reloadsAfter("vite:preloadError")).toHaveBeenCalledOnce();
});

test("but not while it is being left, which in Firefox fails the fetch, unless it stays after all", async () => {
  const reload = await reloadsAfter("beforeunload", "vite:preloadError");
  expect(reload).not.toHaveBeenCalled();
  await after(2000);
  expect(reload).toHaveBeenCalledOnce();
});
