import { expect, test } from "vitest";
import { shortNames, toldApart } from "./names";

test("equal names are numbered, past a number that someone has already", () => {
  expect(toldApart(["Ana", "Luis", "ana", "Ana 1"])).toEqual(["Ana 2", "Luis", "ana 3", "Ana 1"]);
});

test("a name that fits two short lines stays whole", () => {
  const names = ["Abuela Carmen", "Abuela Concepción", "Jo", "Juan de la Cruz"];
  expect(shortNames(names)).toEqual(names);
});

test("a long name keeps the word that tells it from the others", () => {
  expect(
    shortNames(["María de los Ángeles Paz", "María de los Ángeles Gil", "Guillermo Hernández Moya"]),
  ).toEqual(["María Paz", "María Gil", "Guillermo Hernández"]);
});

test.each([
  [Array<string>(8).fill("María de los Ángeles Paz")],
  [["MariaInmaculadaMondragon", "MariaInmaculadaMondragor", "MariaInmaculXdaMondragon"]],
  [["👵".repeat(20), `${"👵".repeat(19)}👴`]],
])("no two short names are alike, and none has a long word: %j", (names) => {
  const short = shortNames(names);
  expect(new Set(short).size).toBe(names.length);
  for (const word of short.join(" ").split(" ")) expect(Array.from(word).length).toBeLessThanOrEqual(11);
});
