import { expect, test, vi } from "vitest";
import { onPage } from "../../testing";
import "./TapShield";

test("a second tap is told by when it was made, however late it is heard", async () => {
  const pressed = vi.fn();
  const page = await onPage(<button type="button" onClick={pressed} />);
  document.body.append(page);
  const counts = [
    [1000, 10],
    [1225, 14],
    [1300, 200],
    [1900, 200],
  ].map(([at, clientX]) => {
    const tap = new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY: 10 });
    page.querySelector("button")?.dispatchEvent(Object.defineProperty(tap, "timeStamp", { value: at }));
    return pressed.mock.calls.length;
  });
  expect(counts).toEqual([1, 1, 2, 3]);
});
