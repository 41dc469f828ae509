/** Stands in for a browser's notices: its permission, its registrations and their subscriptions. */
import { onTestFinished, vi } from "vitest";
import { fakeCaches } from "../testing";

export function lend(to: object, name: string, value: unknown) {
  const own = Object.getOwnPropertyDescriptor(to, name);
  Object.defineProperty(to, name, { value, configurable: true });
  onTestFinished(() => void (own ? Object.defineProperty(to, name, own) : Reflect.deleteProperty(to, name)));
}

type Options = NotificationOptions & { renotify?: boolean };
type OnShow = Options & { title: string; close(): void };

/** `knows` are the options of a notice that it understands. */
export function fakeBrowser(knows = ["silent", "renotify"]) {
  let endpoints = 0;

  function registrationAt(path: string) {
    const own = {
      scope: location.origin + path,
      active: { state: "activated", addEventListener() {} },
      subscription: null as { endpoint: string } | null,
      onShow: [] as OnShow[],
      getNotifications: async () => own.onShow,
      async showNotification(title: string, options: Options) {
        const close = () => {
          own.onShow = own.onShow.filter((other) => other !== notice);
        };
        const notice: OnShow = { title, ...options, close };
        if (knows.includes("renotify")) own.onShow.find(({ tag }) => tag === options.tag)?.close();
        own.onShow.push(notice);
      },
      pushManager: {
        getSubscription: async () => own.subscription,
        async subscribe({ applicationServerKey }: { applicationServerKey: Uint8Array }) {
          await browser.service();
          const endpoint = `https://push.test/${++endpoints}`;
          const made = {
            endpoint,
            options: { applicationServerKey: applicationServerKey.buffer },
            toJSON: () => ({ endpoint }),
            async unsubscribe() {
              own.subscription = null;
            },
          };
          own.subscription = made;
          return made;
        },
      },
    };
    browser.registrations.push(own as never);
    return own;
  }

  const workers = Object.assign(new EventTarget(), {
    controller: null as object | null,
    getRegistrations: async () => browser.registrations,
    register: async (_: string, { scope }: { scope: string }) =>
      browser.registrations.find((each) => each.scope === location.origin + scope) ?? registrationAt(scope),
  });
  const permission = {
    permission: "default",
    prototype: Object.fromEntries(knows.map((option) => [option, null])),
    requestPermission: vi.fn(async () => {
      permission.permission = browser.answer;
      return browser.answer;
    }),
  };
  const browser = {
    /** What its user says when asked. */
    answer: "granted",
    /** What its push service does before it gives a subscription. */
    service: async () => {},
    registrations: [] as { scope: string; subscription: { endpoint: string } | null }[],
    cached: fakeCaches(),
    workers,
    permission,
  };
  lend(navigator, "serviceWorker", workers);
  lend(globalThis, "isSecureContext", true);
  lend(globalThis, "PushManager", {});
  lend(globalThis, "Notification", permission);
  return Object.assign(browser, { registrationAt });
}
