/** Writes `texts.json`: the public pages as plain HTML, which the server puts into what it sends. */
import { runnerImport } from "vite";
import { classicRules } from "./engine.js";

// The words are read here with no browser, so whatever would ask one is left out.
const noBrowser = {
  name: "no-browser",
  load(id) {
    if (id.endsWith("/device/settings.ts")) return "export const language = null;";
    if (id.endsWith("/device/site.ts")) return 'export const [HAS_SERVER, ROOT] = [true, "/"];';
  },
};

export function searchable() {
  let root;
  return {
    name: "searchable",
    apply: "build",
    configResolved(config) {
      root = config.root;
    },
    async generateBundle() {
      const { module } = await runnerImport("/src/searchable.tsx", { root, plugins: [noBrowser] });
      const source = JSON.stringify(module.publicTexts(await classicRules()));
      this.emitFile({ type: "asset", fileName: "texts.json", source });
    },
  };
}
