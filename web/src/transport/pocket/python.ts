/** Starts Pyodide, and `chinchon.pocket` in it. */
import type { loadPyodide } from "pyodide";

declare global {
  /** The files of this build's engine. The name of `python` changes whenever its code does. */
  const __ENGINE__: { pyodide: string; python: string; version: string };
}

const beside = (name: string) => new URL(name, location.href).href;

/** Pyodide only logs a failure here and waits for ever; and it needs a type that not every file host sends. */
function watchWasm(fail: (error: unknown) => void) {
  const instantiate = WebAssembly.instantiateStreaming;
  const headers = { "Content-Type": "application/wasm" };
  const typed = (response: Response) =>
    response.headers.get("Content-Type") === headers["Content-Type"]
      ? response
      : new Response(response.body, { headers });
  WebAssembly.instantiateStreaming = (source, imports) => {
    const instance = instantiate(Promise.resolve(source).then(typed), imports);
    instance.catch(fail);
    return instance;
  };
}

async function start(progress: (share: number) => void): Promise<(question: string) => string> {
  const indexURL = beside(__ENGINE__.pyodide);
  const [loader, module, ours] = await Promise.all([
    import(/* @vite-ignore */ `${indexURL}pyodide.js`) as Promise<{ loadPyodide: typeof loadPyodide }>,
    import(/* @vite-ignore */ `${indexURL}pyodide.asm.js`),
    fetch(beside(__ENGINE__.python)).then((response) => response.arrayBuffer()),
  ]);
  const pyodide = await loader.loadPyodide({
    indexURL,
    createPyodideModule: module.default,
  });
  pyodide.unpackArchive(ours, "zip");
  const pocket = pyodide.pyimport("chinchon.pocket.host").Pocket(__ENGINE__.version, progress);
  return (question) => pocket.answer(question);
}

export const startPython = (progress: (share: number) => void) =>
  new Promise<(question: string) => string>((resolve, reject) => {
    watchWasm(reject);
    start(progress).then(resolve, reject);
  });
