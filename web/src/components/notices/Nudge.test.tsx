import { h } from "preact";
import { expect, test, vi } from "vitest";
import { lend } from "../../notices/testBrowser";
import { after, onPage, plant } from "../../testing";

async function nudged() {
  plant("language", "es");
  const { Nudge } = await import("./Nudge");
  const page = await onPage(h(Nudge, { name: "Mamá", url: "/t/abc?como=lucia#token=secret" }));
  const button = page.querySelector("button");
  expect(button?.textContent).toBe("Avisar a Mamá");
  button?.click();
  button?.click();
  await after(100);
  return page.querySelector("input")?.value;
}

const LINE = { text: "Mamá, te toca en nuestra partida de chinchón.", url: `${location.origin}/t/abc` };

test("the share sheet opens once, with a line and the plain link, and closing it is the end", async () => {
  const share = vi.fn(() => Promise.reject(new DOMException("", "AbortError")));
  lend(navigator, "share", share);
  expect(await nudged()).toBeUndefined();
  expect(share.mock.calls).toEqual([[LINE]]);
});

test.each(["no", "a broken"])("with %s share sheet, they are there to copy", async (sheet) => {
  if (sheet !== "no") lend(navigator, "share", () => Promise.reject(new DOMException("", "NotAllowedError")));
  expect(await nudged()).toBe(`${LINE.text} ${LINE.url}`);
});
