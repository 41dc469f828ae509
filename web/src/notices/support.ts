/** What this browser can do about notices. */

/** An iPad says that it is a Mac. */
export const isIphone = () =>
  /iPhone|iPad/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/** What stands in the way, or else the browser's permission. */
export function support(): NotificationPermission | "plain_http" | "uninstalled" | "unsupported" {
  if (!isSecureContext) return "plain_http";
  if ("serviceWorker" in navigator && "PushManager" in globalThis && "Notification" in globalThis)
    return Notification.permission;
  return isIphone() && !matchMedia("(display-mode: standalone)").matches ? "uninstalled" : "unsupported";
}

/** Firefox could not before 132, and an iPhone is not known to. */
export const canShowSilently = () => "silent" in Notification.prototype && !isIphone();
