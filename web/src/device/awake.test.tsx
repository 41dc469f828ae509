import { render } from "preact";
import { act } from "preact/test-utils";
import { expect, test, vi } from "vitest";
import { useAwake } from "./awake";

test("a lock that is refused on loading is asked for inside a tap, held once, and given back", async () => {
  const lock = { released: false, release: vi.fn() };
  const request = vi.fn().mockRejectedValueOnce(new Error("Not in a tap")).mockResolvedValue(lock);
  vi.stubGlobal("navigator", { wakeLock: { request } });
  function Awake() {
    useAwake(true);
    return null;
  }
  await act(() => render(<Awake />, document.body));
  for (const _ of ["granted", "held already"]) await act(async () => document.body.click());
  expect(request).toHaveBeenCalledTimes(2);
  await act(() => render(null, document.body));
  expect(lock.release).toHaveBeenCalledOnce();
});
