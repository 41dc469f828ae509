import { useState } from "preact/hooks";
import { expect, test } from "vitest";
import { language } from "../../device/settings";
import { after, onPage } from "../../testing";
import { LimitField } from "./LimitField";

async function editing(first: number) {
  language.set("es");
  let limit = first;
  function Form() {
    const [value, setValue] = useState(first);
    limit = value;
    return <LimitField label="Límite" value={value} onChange={setValue} />;
  }
  const page = await onPage(<Form />);
  const input = page.querySelector("input") as HTMLInputElement;
  return {
    steps: [...page.querySelectorAll("button")],
    async type(...texts: string[]) {
      for (const text of texts) {
        input.value = text;
        input.dispatchEvent(new Event("input"));
        await after(0);
      }
    },
    state: () => ({
      limit,
      valid: input.validity.valid,
      alert: page.querySelector("[role=alert]")?.textContent,
    }),
  };
}

test.each(["", "0", "1001"])(
  "erased down to %j, the limit is what it was and the form is held up",
  async (text) => {
    const field = await editing(100);
    await field.type("10", "1", text);
    expect(field.state()).toEqual({
      limit: 100,
      valid: false,
      alert: "Escribe un número de puntos entre 1 y 1000.",
    });
    await field.type("7", "70");
    expect(field.state()).toEqual({ limit: 70, valid: true, alert: undefined });
  },
);

test.each([
  [10, [true, false]],
  [11, [false, false]],
  [990, [false, false]],
  [991, [false, true]],
])("from %i the steps stay between 1 and 1000", async (limit, disabled) => {
  expect((await editing(limit)).steps.map((step) => step.disabled)).toEqual(disabled);
});
