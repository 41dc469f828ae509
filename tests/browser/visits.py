"""People who open the site, each in a Chromium of their own."""

from urllib.parse import urlsplit
from zlib import crc32

from tests.browser.engines import STAY_ON_THE_SERVER
from tests.browser.pages import PATIENCE_MS, PHONE, SEED
from tests.servers import ForkedServer

_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    reportError(new Error(`${event.violatedDirective} refused ${event.blockedURI}`)))"""

_ALREADY_ASKED = """try { localStorage["chinchon.houseAsked"] = true } catch {}"""

# A page adds to the shuffle. The state is stored, so that a reload or another tab does not repeat an id.
_SEED_CHANCE = """crypto.getRandomValues = (numbers) => {
    let state = Number(localStorage["test.chance"] ?? %d);
    numbers.forEach((_, index) => {
        state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
        numbers[index] = state >>> 24;
    });
    localStorage["test.chance"] = state;
    return numbers;
}"""

# Whoever has asked for no motion is taken to be in a hurry, and taps each moment away.
_SKIP_MOMENTS = """new MutationObserver(() => document.querySelector(".moment")?.click())
    .observe(document, {subtree: true, childList: true})"""

# What is announced is mostly on the screen too, and a search for its words would find both for a few seconds.
_UNHEARD = """{
    const { append } = Element.prototype;
    Element.prototype.append = function (...nodes) {
        if (window.heard || !this.matches(".announcer")) append.apply(this, nodes);
    };
}"""


def public_server(client, folder):
    """A server for one test or scene, since a queue would join the people of different ones."""
    return ForkedServer(folder / "public.db", static=client, seed=SEED, max_pace=0, show_lobby=True)


class Visits:
    """`faults` gathers script errors and requests to other hosts.

    The pages' chance follows from `name`, and `script` runs in each before its own.
    """

    def __init__(self, browser, site, name, script="", locale="es-ES"):
        self._locale = locale
        self._browser, self._site, self._name, self._script = browser, site, name, script
        self._contexts, self.faults = [], []

    def __call__(
        self,
        path="/",
        size=PHONE,
        locale=None,
        motion=False,
        prepare=None,
        installs=False,
        asked=True,
        **options,
    ):
        """Only with `installs` does it fetch the whole app. `prepare` gets the page before it loads.

        Unless `asked` is false, it has been asked how the game is played at home.
        Other keywords go to Playwright's `new_context`.
        """
        url = path if "://" in path else self._site + path
        context = self._browser.new_context(
            base_url=url,
            viewport=size,
            locale=locale or self._locale,
            reduced_motion="no-preference" if motion else "reduce",
            **options,
        )
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        chance = _SEED_CHANCE % crc32(f"{self._name} {len(self._contexts)}".encode())
        scripts = (_REPORT_VIOLATIONS, _UNHEARD, chance, "" if installs else STAY_ON_THE_SERVER, self._script)
        context.add_init_script(
            ";".join((*scripts, _ALREADY_ASKED if asked else "", "" if motion else _SKIP_MOMENTS))
        )
        context.on("weberror", lambda fault: self.faults.append(fault.error.stack or fault.error.message))

        def check_host(asked):
            if urlsplit(asked.url.removeprefix("blob:")).netloc != urlsplit(url).netloc:
                self.faults.append(f"A request to another host: {asked.url}")

        context.on("request", check_host)
        page = context.new_page()
        if prepare:
            prepare(page)
        page.goto(url)
        return page

    def close(self):
        for context in self._contexts:
            context.close()
