/** Two steps for PostCSS, which Vite runs on every stylesheet, in the build and in the dev server. */
import { readFileSync } from "node:fs";

/**
 * Confines the styles in `pages/NAME` to the element that App.tsx puts round that folder's screens.
 * `:where` adds no specificity. A rule for `html` holds while the element is there.
 */
export const confinePages = {
  postcssPlugin: "confine-pages",
  Once(sheet) {
    sheet.walkRules((rule) => {
      const [, page] = rule.source.input.file.match(/.*[\\/]src[\\/]pages[\\/]([^\\/]+)/) ?? [];
      if (!page || rule.parent.name === "keyframes") return;
      const root = `[data-page="${page}"]`;
      rule.selectors = rule.selectors.map((selector) =>
        /^html\b/.test(selector)
          ? `html:where(:has(${root}))${selector.slice(4)}`
          : `:where(${root}) ${selector}`,
      );
    });
  },
};

/** Writes out the names of `styles/conditions.css`. The plugins for `@custom-media` leave `@container` alone. */
export const spellConditions = {
  postcssPlugin: "spell-conditions",
  Once(sheet, { postcss }) {
    const named = {};
    postcss
      .parse(readFileSync(`${import.meta.dirname}/../src/styles/conditions.css`))
      .walkAtRules(({ params }) => {
        const [, name, condition] = params.match(/(\S+) (.*)/);
        named[`(${name})`] = condition;
      });
    sheet.walkAtRules(/^(media|container)$/, (rule) => {
      rule.params = rule.params.replace(/\(--[\w-]+\)/g, (name) => {
        if (!named[name]) throw rule.error(`${name} is not in styles/conditions.css`);
        return named[name];
      });
    });
  },
};
