/** The oldest browsers that play. Older people keep older phones; container queries and `:has()` set it. */
export const FLOOR = { chrome: 105, safari: 16, firefox: 121 };

/** The oldest that are known to run the device's engine: those that Pyodide is tested on, or else the floor. */
export const ENGINE_FLOOR = { chrome: 112, safari: 16.4, firefox: 121 };
