import { expect, test, vi } from "vitest";

test("under a sub-path, links carry it and places do not", async () => {
  vi.stubEnv("BASE_URL", "/familia/");
  const { links, placeOf } = await import("./addresses");
  const at = (link: string) => placeOf(new URL(link, location.href));
  expect(links.watch("abc")).toBe("/familia/t/abc?mirar");
  expect(at(links.watch("abc"))).toBe("/t/abc?mirar");
  expect([links.home(), "/familia"].map(at)).toEqual(["/", "/"]);
  expect(["/familiar/t/abc", "/familia/api/site", "https://example.org/familia/"].map(at)).toEqual([
    null,
    null,
    null,
  ]);
});
