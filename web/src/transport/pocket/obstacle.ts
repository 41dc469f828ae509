/** What is known to stop the engine, before any of it is fetched. The service worker asks too. */

export function engineObstacle() {
  if (typeof WebAssembly !== "object") return "engine_off";
  try {
    // Pyodide has static blocks, which only `eval` could try. Safari got them in 16.4, with this.
    /(?<=.)/;
  } catch {
    return "engine_old";
  }
  return "Tag" in WebAssembly ? null : "engine_old";
}
