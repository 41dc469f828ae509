/** The oldest browsers that play. Older people keep older phones; container queries and `:has()` set it. */
export const FLOOR = { chrome: 105, safari: 16, firefox: 121 };
