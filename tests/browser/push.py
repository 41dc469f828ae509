"""A phone that gets notices. Its service worker and its notices are Chromium's own, and two things are not.

Chromium is never let subscribe, which would reach Google: the page is given the stand-in service's endpoint,
and what that service decrypts is handed to the worker. And no test can click a notice, so the worker is sent
the event, and what it asks of the browser's windows is noted, since only a real click may do that.
"""

import json

from tests.browser.pages import wait_until

_SUBSCRIPTIONS = """if (window.PushManager) {
    const given = %s, kept = "test.subscription";
    PushManager.prototype.getSubscription = async () => localStorage[kept] ? {
        endpoint: given.endpoint,
        options: {applicationServerKey: new Uint8Array(JSON.parse(localStorage[kept])).buffer},
        toJSON: () => given,
        unsubscribe: async () => delete localStorage[kept],
    } : null;
    PushManager.prototype.subscribe = async function ({applicationServerKey}) {
        localStorage[kept] = JSON.stringify([...applicationServerKey]);
        return this.getSubscription();
    };
}"""

_TAP = """async () => {
    const asked = [];
    clients.openWindow = async (url) => asked.push(url);
    WindowClient.prototype.focus = async () => asked.push("focus");
    const [notification] = await registration.getNotifications();
    const event = new NotificationEvent("notificationclick", {notification});
    await new Promise((waitUntil) => dispatchEvent(Object.assign(event, {waitUntil})));
    return asked;
}"""


def subscribing_at(subscription):
    """The script that gives a page this subscription whenever it asks for one."""
    return _SUBSCRIPTIONS % json.dumps(subscription)


class Worker:
    """The service worker of a page's browser, once it has one."""

    def __init__(self, page, site):
        self._page, self._site, registrations = page, site, []
        self._cdp = page.context.new_cdp_session(page)
        self._cdp.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda news: registrations.extend(news["registrations"]),
        )
        self._cdp.send("ServiceWorker.enable")
        self._registration = wait_until(page, lambda: registrations)[0]["registrationId"]
        self._worker = wait_until(page, lambda: page.context.service_workers)[0]

    def notices(self):
        return self._worker.evaluate(
            "async () => (await registration.getNotifications()).map(({title, body}) => ({title, body}))"
        )

    def deliver(self, text):
        """Gives the notices on show, once it is among them."""
        self._worker.evaluate("""() => {
            const show = ServiceWorkerRegistration.prototype.showNotification.bind(registration);
            self.shown = new Promise((done) => {
                registration.showNotification = (...notice) => show(...notice).then(done);
            });
        }""")
        push = {"origin": self._site, "registrationId": self._registration, "data": text}
        self._cdp.send("ServiceWorker.deliverPushMessage", push)
        self._worker.evaluate("shown")
        return wait_until(self._page, self.notices)

    def tap(self):
        """On the first notice. Gives the addresses of the windows that it opens, or "focus"."""
        return self._worker.evaluate(_TAP)
