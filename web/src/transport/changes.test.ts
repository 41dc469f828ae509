import { expect, test } from "vitest";
import { changed } from "./changes";
import cases from "./changes.cases.json";

test.each(cases)("the server's changes, or a whole view, make the new one", (each) => {
  const before = structuredClone(each.old);
  expect(changed(each.old, each.changes)).toEqual(each.new);
  expect(changed(each.old, each.new)).toEqual(each.new);
  expect(each.old).toEqual(before);
});
