/** What the pocket's worker loads: Pyodide, and the project's own Python in one zip. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { zipSync } from "fflate";
import { loadPyodide } from "pyodide";

const PROJECT = process.env.CHINCHON_PROJECT || join(import.meta.dirname, "../..");
const PYODIDE = join(import.meta.dirname, "../node_modules/pyodide");
const NEEDED = /^chinchon\/(__init__|(pocket|rooms|analysis|bots|core)\/.*)\.(py|weights)$/;
const NOT_NEEDED = /\/(arena|training)\//;

const read = (name) => readFileSync(join(PYODIDE, name));
export const digest = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 12);

function pythonZip() {
  const source = join(PROJECT, "src");
  const names = readdirSync(source, { recursive: true })
    .map((name) => name.replaceAll(sep, "/"))
    .filter((name) => NEEDED.test(name) && !NOT_NEEDED.test(name));
  const files = names.sort().map((name) => [name, readFileSync(join(source, name))]);
  // With one date for all, the same sources give the same name, and phones do not fetch them again.
  return zipSync(Object.fromEntries(files), { mtime: new Date(2000, 0) });
}

/** The file `/made` that a Python program writes, with the package at hand. It is kept under `name`. */
async function madeByPython(name, program) {
  const cached = join(PYODIDE, "../.cache", name);
  if (!existsSync(cached)) {
    const python = await loadPyodide();
    python.unpackArchive(pythonZip(), "zip");
    python.runPython(program);
    mkdirSync(dirname(cached), { recursive: true });
    writeFileSync(`${cached}.${process.pid}`, python.FS.readFile("/made"));
    renameSync(`${cached}.${process.pid}`, cached);
  }
  return readFileSync(cached);
}

/** Compiling the standard library is half of each start, so the modules that the pocket loads come compiled. */
const compiledLibrary = () =>
  madeByPython(
    `stdlib-${digest(read("python_stdlib.zip"))}.zip`,
    readFileSync(join(import.meta.dirname, "compile_library.py"), "utf8"),
  );

export const classicRules = () =>
  madeByPython(
    `rules-${digest(readFileSync(join(PROJECT, "src/chinchon/core/rules.py")))}.json`,
    `import json, pathlib, chinchon; pathlib.Path("/made").write_text(json.dumps(chinchon.Rules().to_dict()))`,
  ).then(JSON.parse);

export async function engine() {
  const pyodide = `pyodide-${JSON.parse(read("package.json")).version}/`;
  const zip = pythonZip();
  const python = `chinchon-${digest(zip)}.zip`;
  const files = {
    [python]: zip,
    // Not every file host knows that .mjs is JavaScript.
    [`${pyodide}pyodide.js`]: read("pyodide.mjs"),
    [`${pyodide}pyodide.asm.js`]: read("pyodide.asm.mjs"),
    [`${pyodide}pyodide.asm.wasm`]: read("pyodide.asm.wasm"),
    [`${pyodide}python_stdlib.zip`]: await compiledLibrary(),
    [`${pyodide}pyodide-lock.json`]: JSON.stringify({
      ...JSON.parse(read("pyodide-lock.json")),
      packages: {},
    }),
  };
  const [, version] = readFileSync(join(PROJECT, "pyproject.toml"), "utf8").match(/^version = "(.+)"/m);
  return {
    name: "engine",
    config: () => ({ define: { __ENGINE__: JSON.stringify({ pyodide, python, version }) } }),
    generateBundle() {
      for (const [name, source] of Object.entries(files))
        this.emitFile({ type: "asset", fileName: `assets/${name}`, source });
    },
    configureServer({ middlewares }) {
      middlewares.use(({ url }, response, next) => {
        const name = Object.keys(files).find((each) => url.split("?")[0].endsWith(each));
        if (!name) return next();
        response.writeHead(200, name.endsWith(".js") ? { "Content-Type": "text/javascript" } : {});
        response.end(files[name]);
      });
    },
  };
}
