"""Keeps a scene open from one screen to the next, for as long as it can be put back as it was."""

from contextlib import ExitStack

from tests.browser.pages import UNPAINTED
from tests.browser.sweep.checks import NO_ART, as_opened
from tests.browser.visits import Visits, public_server

_REMEMBER = """() => {
    // What is only for the ear comes and goes by itself.
    const heard = () => [...document.querySelectorAll(".announcer, .by-ear")].map(({innerText}) => innerText);
    const words = () => heard().reduce((all, part) => all.replace(part, ""), document.body.innerText);
    const bare = (text) => text.replace(/\\s/g, "");
    const look = () => [bare(words()), document.querySelectorAll("[open]").length, location.href];
    window.scene = {stored: {...localStorage}, look, seen: look().join()};
}"""

# A dialog's draft outlives it, and would open the next screen at the wrong step.
_PUT_BACK = """async () => {
    if (!window.scene) return false;
    localStorage.clear();
    Object.assign(localStorage, scene.stored);
    dispatchEvent(new StorageEvent("storage"));
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    return scene.look().join() === scene.seen;
}"""


class Stage:
    def __init__(self, browser, site, client, new_folder, art):
        self._browser, self._site, self._client, self._new_folder = browser, site, client, new_folder
        self._script = "" if art else f"{UNPAINTED};{NO_ART}"
        self._open, self._scene = ExitStack(), None

    def show(self, scene, among_strangers, locale):
        """The scene's page. `faults` then has its script errors and its requests to other hosts."""
        if scene is not self._scene or not self._put_back():
            self.close()
            site = self._site
            if among_strangers:
                site = self._open.enter_context(public_server(self._client, self._new_folder()))
            visits = Visits(self._browser, self._site, "sweep", self._script, locale)
            self._open.callback(visits.close)
            self._page, self.faults = scene(site, visits), visits.faults
            self._page.evaluate(_REMEMBER)
            self._scene, self._dialogs = scene, self._page.locator("dialog:modal").count()
        return self._page

    def _put_back(self):
        for _ in range(self._page.locator("dialog:modal").count() - self._dialogs):
            self._page.keyboard.press("Escape")
        as_opened(self._page)
        return self._page.evaluate(_PUT_BACK)

    def close(self):
        self._scene = None
        self._open.close()
