import { useState } from "preact/hooks";
import { expect, test } from "vitest";
import { after, onPage } from "../../testing";

test.each([
  ["goes to the heading", "h1", false],
  ["stays where the person has taken it", "a", true],
])("when its button goes away, the focus %s", async (_, holder, moved) => {
  const { useFocusKept } = await import("./place");
  function Offer() {
    const [open, setOpen] = useState(true);
    useFocusKept(".key-place", "h1");
    return (
      <>
        <h1>Ronda 2</h1>
        <a href="/">Inicio</a>
        {open && <button type="button" onClick={() => setOpen(false)} />}
      </>
    );
  }
  const page = document.body.appendChild(await onPage(<Offer />));
  const button = page.querySelector("button");
  button?.focus();
  if (moved) page.querySelector("a")?.focus();
  button?.click();
  await after(100);
  expect(document.activeElement).toBe(page.querySelector(holder));
});
