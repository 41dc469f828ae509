/** False on a site written by `chinchon export`. Pages then hide whatever needs a server. */
export const HAS_SERVER = !document.querySelector('meta[name="chinchon-exported"]');

/** The folder in which the site is published, such as `/` or `/familia/`. */
export const ROOT = HAS_SERVER ? "/" : new URL(".", location.href).pathname;
