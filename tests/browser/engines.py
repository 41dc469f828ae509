"""WebKit and Firefox, which Playwright cannot drive as Debian builds them, behind one small `Tab`."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.pages import LAN_HOST, LARGE_PHONE, PATIENCE_MS, TAP_SHIELD

_NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)

# As for a person who saves data: the engine is not fetched, so no test pays for it unasked.
STAY_ON_THE_SERVER = """try { localStorage["chinchon.fetchUnasked"] = false } catch {}"""

_NAMED = """const [name] = arguments;
const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
const words = (element) => element.getAttribute("aria-label") ?? (element.labels?.[0] ?? element).textContent;
return [...within.querySelectorAll("button, a, input, summary")].find((element) =>
    words(element).includes(name) && element.getClientRects().length && !element.closest("[inert]"));"""


def program(*names):
    """The first of these that is installed. Without any the test is skipped, or fails in CI."""
    if path := next(filter(None, (shutil.which(name) for name in names if name)), None):
        return path
    reason = f"Needs {' or '.join(filter(None, names))}, which scripts/check installs where it can."
    return pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


@contextmanager
def _screen():
    """A virtual screen, and the name that a program finds it by."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1100x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def webkit(folder):
    executable = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program(
        "MiniBrowser", *map(str, Path("/usr/lib").glob("*/webkit*/MiniBrowser"))
    )
    options.add_argument("--automation")
    with _screen() as display:
        environment = os.environ | {f"XDG_{kind}_HOME": str(folder) for kind in ("DATA", "CACHE", "CONFIG")}
        environment |= {"DISPLAY": display, "GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        # Of a page that crashed, the driver only says that it cannot parse a result.
        service = webdriver.WebKitGTKService(executable, env=environment, log_output=subprocess.STDOUT)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            yield driver


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.localDomains", LAN_HOST)
    options.set_preference("network.proxy.type", 0)
    options.set_preference("ui.prefersReducedMotion", 1)
    service = webdriver.FirefoxService(program("geckodriver"), service_args=["--profile-root", str(folder)])
    with webdriver.Firefox(options=options, service=service) as driver:
        yield driver


ENGINES = {"webkit": webkit, "firefox": firefox}


class Tab:
    """Each step waits until it can be done. `driver` is Selenium's own, for anything else."""

    def __init__(self, driver):
        self.driver = driver
        driver.set_window_size(**LARGE_PHONE)

    def begin(self, site, installs=False):
        """Opens the first page as someone new to the site, who reads Spanish."""
        self.driver.get(f"{site}/icon.svg")
        self.driver.delete_all_cookies()
        self.run("""localStorage.clear(); localStorage["chinchon.language"] = '"es"'""")
        if not installs:
            self.run(STAY_ON_THE_SERVER)
        self.open(f"{site}/")
        return self

    def open(self, url):
        self.driver.get(url)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition, what="it", patience=PATIENCE_MS):
        wait = WebDriverWait(self.driver, patience / 1000, 0.05, _NOT_YET)
        return wait.until(lambda _: condition(), f"Waited in vain for {what}")

    def sees(self, words):
        self.until(lambda: words in self.run("return document.body.textContent"), f"«{words}»")

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def tap(self, selector):
        self._tap(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def press(self, *names):
        """Taps the controls that have these words in their names."""
        for name in names:
            self._tap(lambda name=name: self.run(_NAMED, name), name)

    def fill(self, label, text):
        self.until(lambda: self.run(_NAMED, label), label).send_keys(text)

    def _tap(self, find, what):
        def tapped():
            target = find()
            if not target or not target.is_enabled() or self.all(TAP_SHIELD):
                return False
            self.run("arguments[0].scrollIntoView({block: 'center'})", target)
            target.click()
            return True

        self.until(tapped, what)
