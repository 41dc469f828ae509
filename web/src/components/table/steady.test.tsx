import { render } from "preact";
import { expect, test } from "vitest";
import { useSteady } from "./steady";

test("a part is drawn again only for what it shows or a handler that goes, and calls the latest handler", () => {
  type Props = { total: number; onTap?(): void };
  const [drawn, tapped] = [[] as number[], [] as string[]];
  function Part({ total, onTap }: Props) {
    drawn.push(total);
    return <button type="button" disabled={!onTap} onClick={onTap} />;
  }
  const Steady = (props: Props) => useSteady(Part, props, [props.total]);
  const page = document.createElement("div");

  render(<Steady total={1} onTap={() => tapped.push("first")} />, page);
  render(<Steady total={1} onTap={() => tapped.push("second")} />, page);
  page.querySelector("button")?.click();
  expect([drawn, tapped]).toEqual([[1], ["second"]]);

  render(<Steady total={1} />, page);
  expect(page.querySelector("button")?.disabled).toBe(true);
  render(<Steady total={2} />, page);
  expect(drawn).toEqual([1, 1, 2]);
});
