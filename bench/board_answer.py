"""How soon the analysis board shows its first answer: on a server, offline, and on the exported site.

"Link" opens a position in a browser that has just been started, so on a device it includes the engine's
start. "Asked" runs from entering a further position to the frame that has its answer. The processor time is
that of the browser and the server together, which a busy machine changes less.
"""

import argparse
import os
import statistics
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlencode

import psutil
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))
from bench.installed_app import opened
from chinchon.bots.master import warm_up
from chinchon.cli import main as chinchon
from tests.browser.installed import READY, file_host
from tests.browser.pages import control
from tests.servers import Server

MOST_MS = 1000
LINKED = "1e 2c 5e 5b 6o 8c 11o 11e"
ASKED = [
    "4o 4c 4e 2o 2c 3c 1b 3b pile 12o",
    "2c 3c 4c 1o 8o 9o 8b pile 5e 9b",
    "9c 9b J 1c 2c 4e 5b 8b pile 3o 12b took 7c totals 40 62 10 85",
    "1e 2c 5e 5b 6o 8c 11o 11e pile 3o totals 0 0 0 0 0 0 0 0",
]
WATCH = """{
    let [since, shown] = [0, false];
    addEventListener("submit", () => { since = performance.now(); window.waited = null }, true);
    new MutationObserver(() => {
        const before = shown;
        shown = !!document.querySelector(".ranking");
        if (shown && !before) requestAnimationFrame(() => { window.waited = performance.now() - since });
    }).observe(document, {childList: true, subtree: true});
}"""


def processor_ms():
    total = 0.0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "node" not in process.name():  # Playwright's own
                total += sum(process.cpu_times()[:2])
    return 1000 * total


def timed(page, act):
    before = processor_ms()
    act()
    return page.wait_for_function("() => window.waited", polling=50).json_value(), processor_ms() - before


def opening(playwright, profile, board):
    with opened(playwright, profile) as page:
        page.add_init_script(WATCH)
        link, asked = timed(page, lambda: page.goto(f"{board}?{urlencode({'p': LINKED})}")), []
        for position in ASKED:
            page.get_by_text("Afinando").wait_for(state="hidden")
            control(page, "Otra mano").click()
            page.get_by_label("O escríbelas").fill(position)
            asked.append(timed(page, lambda: page.keyboard.press("Enter")))
        return link, asked


def report(host, runs):
    """Whether a first answer with the engine running is late."""
    links, asked = [link for link, _ in runs], [each for _, some in runs for each in some]
    for name, times in (("link", links), ("asked", asked)):
        waits, work = (
            f"median {statistics.median(some):5.0f} ms, worst {max(some):5.0f}"
            for some in zip(*times, strict=True)
        )
        load = os.getloadavg()[0]
        print(f"{host:9} {name:6} {waits} of {len(times)}; processor {work}; load {load:.1f}", flush=True)
    return statistics.median(wait for wait, _ in asked) > MOST_MS


def install(playwright, profile, address):
    with opened(playwright, profile) as page:
        page.goto(address)
        page.get_by_text(READY).wait_for()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--openings", type=int, default=3)
    openings = range(parser.parse_args().openings)
    warm_up()
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, late = Path(name), []

        def measure(host, profile, board):
            late.append(report(host, [opening(playwright, folder / profile, board) for _ in openings]))

        with Server(f"sqlite:///{folder / 'games.db'}") as server:
            install(playwright, folder / "app", server.url)
            measure("server", "app", f"{server.url}/analisis")
        measure("offline", "app", f"{server.url}/analisis")
        chinchon(["export", str(folder / "site")])
        with file_host(folder / "site") as (origin, _):
            install(playwright, folder / "exported", origin)
            measure("exported", "exported", f"{origin}/#/analisis")
    return any(late)


if __name__ == "__main__":
    raise SystemExit(main())
