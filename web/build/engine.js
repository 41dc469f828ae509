/** What the pocket's worker loads: Pyodide, and the project's own Python in one zip. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { unzipSync, zipSync } from "fflate";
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
  return zipSync(Object.fromEntries(files), { mtime: new Date(2000, 0), level: 0 });
}

/** The file `/made` that a Python program writes, with the package at hand. It is kept under `name`. */
async function madeByPython(name, program) {
  const cached = join(PYODIDE, "../.cache", name);
  if (!existsSync(cached)) {
    const fsInit = (files) => files.writeFile("/chinchon.zip", pythonZip());
    const python = await loadPyodide({ env: { PYTHONPATH: "/chinchon.zip", PYTHONHASHSEED: "0" }, fsInit });
    python.runPython(program);
    mkdirSync(dirname(cached), { recursive: true });
    writeFileSync(`${cached}.${process.pid}`, python.FS.readFile("/made"));
    renameSync(`${cached}.${process.pid}`, cached);
  }
  return readFileSync(cached);
}

async function compiledPython() {
  const program = readFileSync(join(import.meta.dirname, "compile_python.py"));
  const sources = Buffer.concat([program, read("package.json"), pythonZip()]);
  return unzipSync(await madeByPython(`python-${digest(sources)}.zip`, `${program}`));
}

export const classicRules = () =>
  madeByPython(
    `rules-${digest(readFileSync(join(PROJECT, "src/chinchon/core/rules.py")))}.json`,
    `import json, pathlib, chinchon; pathlib.Path("/made").write_text(json.dumps(chinchon.Rules().to_dict()))`,
  ).then(JSON.parse);

export async function engine() {
  const pyodide = `pyodide-${JSON.parse(read("package.json")).version}/`;
  const { library, package: ours } = await compiledPython();
  // A file's name changes whenever it does. Not every file host knows that .mjs is JavaScript.
  const parts = {
    loader: [`${pyodide}pyodide.js`, read("pyodide.mjs")],
    runtime: [`${pyodide}pyodide.asm.js`, read("pyodide.asm.mjs")],
    wasm: [`${pyodide}pyodide.asm.wasm`, read("pyodide.asm.wasm")],
    library: [`${pyodide}stdlib-${digest(library)}.zip`, library],
    python: [`chinchon-${digest(ours)}.zip`, ours],
  };
  const files = Object.fromEntries(Object.values(parts));
  const described = Object.entries(parts).map(([part, [name, bytes]]) => [
    part,
    { name, size: bytes.length, packed: gzipSync(bytes, { level: 1 }).length },
  ]);
  const [, version] = readFileSync(join(PROJECT, "pyproject.toml"), "utf8").match(/^version = "(.+)"/m);
  return {
    name: "engine",
    config: () => ({
      define: {
        __ENGINE__: JSON.stringify({ python: parts.python[0], version }),
        __ENGINE_FILES__: JSON.stringify(Object.fromEntries(described)),
        __PYODIDE_LOCK__: JSON.stringify({ ...JSON.parse(read("pyodide-lock.json")), packages: {} }),
      },
    }),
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
