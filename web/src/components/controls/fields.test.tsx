import { expect, test } from "vitest";
import { after, onPage } from "../../testing";
import { Form } from "./fields";

test("a refusal stays until a field is changed", async () => {
  const page = await onPage(
    <Form onSubmit={() => Promise.reject(new Error("¿Quién ganó?"))}>
      <input type="radio" />
    </Form>,
  );
  async function refusalAfter(event: string, selector: string) {
    page.querySelector(selector)?.dispatchEvent(new Event(event, { bubbles: true }));
    await after(100);
    return page.querySelector("[role=alert]")?.textContent;
  }
  expect(await refusalAfter("submit", "form")).toBe("¿Quién ganó?");
  expect(await refusalAfter("input", "input")).toBeUndefined();
  expect(await refusalAfter("submit", "form")).toBe("¿Quién ganó?");
});
