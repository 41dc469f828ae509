import { expect, test, vi } from "vitest";

test("on a file host, places are fragments of the one page under its sub-path", async () => {
  vi.doMock("./device/site", () => ({ HAS_SERVER: false, ROOT: "/familia/" }));
  const { links, placeOf } = await import("./addresses");
  const at = (link: string) => placeOf(new URL(link, location.href));
  expect(links.watch("abc")).toBe("/familia/#/t/abc?mirar");
  expect(at(links.watch("abc"))).toBe("/t/abc?mirar");
  expect([links.home(), "/familia/", "/familia/index.html?from=chat"].map(at)).toEqual(["/", "/", "/"]);
  const others = ["/familiar/#/t/abc", "/familia/licenses/pyodide.txt", "https://example.org/familia/"];
  expect(others.map(at)).toEqual([null, null, null]);
});
