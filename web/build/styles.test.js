/** Holds the stylesheets to their owners, to the tokens and to the named conditions. */
import { readdirSync, readFileSync } from "node:fs";
import postcss from "postcss";
import { expect, test } from "vitest";
import { confinePages, spellConditions } from "./styles.js";

const SHEETS = Object.fromEntries(
  readdirSync("src", { recursive: true })
    .filter((file) => file.endsWith(".css"))
    .map((file) => [file, readFileSync(`src/${file}`, "utf8")]),
);
const COLOUR = /#[\da-f]{3,8}\b|\b(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\(/i;
const PAINTED = /color|^(background|border|outline|fill|stroke|--)|shadow$|^text-decoration$/;
const COLOUR_WORD = /(?<![\w-])(white|black|gr[ae]y|silver|gold|red|green|blue|yellow|orange|brown)(?![\w-])/;
/** With one such rule anywhere, Chromium styles whole subtrees again whenever an element is put among others. */
const SWEEPING = /\* [+~] \*|:has\(.*\) (> )?\*$/;

/** The classes that a selector starts from: `.button.step .icon` says nothing of any other icon. */
function roots(selector) {
  const compounds = postcss.list.split(selector.replace(/:not\([^)]*\)/g, ""), [" ", ">", "+", "~"], true);
  return compounds.map((compound) => compound.match(/\.[a-z][\w-]*/g)).find(Boolean) ?? [];
}

function faultsOf(sheets) {
  const [faults, owners] = [[], {}];
  // The shared styles claim their names first, and then the components.
  const inOrder = ["styles/", "components/", "pages/"].flatMap((top) =>
    Object.keys(sheets).filter((file) => file.startsWith(top)),
  );
  for (const file of inOrder) {
    const folder = file.match(/^styles|^\w+\/[\w-]+/)[0];
    const isPage = folder.startsWith("pages");
    const report = (what) => faults.push(`${file}: ${what}`);
    const claim = (name) => {
      owners[name] ??= folder;
      if (owners[name] !== folder) report(`${name} belongs to ${owners[name]}`);
    };
    const sheet = postcss.parse(sheets[file]);
    sheet.walkAtRules(({ name, params }) => {
      if (name === "keyframes") claim(params);
      if (/^(media|container)$/.test(name) && /width|height|size|ratio/.test(params))
        report(`${params} has no name`);
    });
    sheet.walkRules(({ parent, selectors }) => {
      for (const selector of parent.name === "keyframes" ? [] : selectors) {
        if (SWEEPING.test(selector)) report(`${selector} slows every page`);
        const own = roots(selector).filter((name) => owners[name] !== "styles");
        // A page's names are its own by construction, unless a component would style them too.
        own.filter((name) => !isPage || owners[name]).forEach(claim);
        if (folder.startsWith("components") && !own.length) report(`${selector} reaches outside`);
      }
    });
    sheet.walkDecls(({ prop, value }) => {
      const literal = COLOUR.test(value) || (PAINTED.test(prop) && COLOUR_WORD.test(value));
      if (literal && file !== "styles/tokens.css") report(`${value} is no token`);
      const motion = /^animation(-name)?$/.test(prop) && value !== "none" && value.split(" ")[0];
      if (motion && !["styles", folder].includes(owners[motion])) report(`${motion} is not its own`);
    });
  }
  return faults;
}

test("each name has one owner, each colour is a token, and each condition is named", () => {
  expect(faultsOf(SHEETS)).toEqual([]);
});

test.each([
  ["components/chat", ".plate b { top: 0 }", ".plate belongs to"],
  ["pages/daily", ".tray { top: 0 }", ".tray belongs to components/cards"],
  ["components/chat", "progress { top: 0 }", "progress reaches outside"],
  ["components/chat", ".button:not(.chat-mute) { top: 0 }", "reaches outside"],
  ["pages/daily", "@keyframes fade { to { top: 0 } }", "fade belongs to styles"],
  ["pages/daily", "p { animation: beckon 1s }", "beckon is not its own"],
  ["pages/daily", "p > * + * { top: 0 }", "slows every page"],
  ["pages/daily", "p:has(b) > * { top: 0 }", "slows every page"],
  ["pages/daily", "p { color: #123 }", "#123 is no token"],
  ["pages/daily", "p { border: 1px solid red }", "red is no token"],
  ["pages/daily", "@media (min-width: 3em) {}", "has no name"],
  ["pages/daily", "@container (height < 3em) {}", "has no name"],
])("in %s, %s is found", (folder, css, fault) => {
  expect(faultsOf({ ...SHEETS, [`${folder}/planted.css`]: css })[0]).toContain(fault);
});

const built = (file, css) =>
  postcss([confinePages, spellConditions]).process(css, { from: `src/${file}` }).css;

test("a page's selectors are confined to it, and nothing else is", () => {
  const css = "p, :is(a, b) {} @media print { html:has(p) {} } @keyframes bob { 20% {} }";
  expect(built("pages/club/a/b.css", css)).toBe(
    ':where([data-page="club"]) p, :where([data-page="club"]) :is(a, b) {} ' +
      '@media print { html:where(:has([data-page="club"])):has(p) {} } @keyframes bob { 20% {} }',
  );
  expect(built("components/chat/chat.css", css)).toBe(css);
});

test("each screen is put in the element of its own folder", () => {
  const screens = [...readFileSync("src/App.tsx", "utf8").matchAll(/page\("(.*?)", .*?pages\/(.*?)\//g)];
  expect(screens.length).toBeGreaterThan(20);
  for (const [, name, folder] of screens) expect(name).toBe(folder);
});

test("conditions are written out, and an unknown one stops the build", () => {
  expect(built("a.css", "@media (--wide), print {} @container table (--low) {}")).toBe(
    "@media (min-width: 36em), print {} @container table (max-height: 30em) {}",
  );
  expect(() => built("a.css", "@media (--huge) {}")).toThrow("--huge");
});
