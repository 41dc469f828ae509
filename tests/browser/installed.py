"""An app that has reached the device, and hosts for it that can be stopped or upgraded."""

import json
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from tests.browser.pages import button
from tests.browser.player import QUICK

ENGINE_MS = 90_000  # to fetch Python and start it, on a machine that is busy with other tests
READY = "Listo para jugar sin conexión"

# Games of one round, against bots that hardly wait. A device's deals are not seeded, and with no rival
# chosen a win would offer the next one where a loss offers a rematch.
_ONE_ROUND = QUICK | {"rounds": 1, "close_first_lap": False}
SHORT_GAMES = "".join(
    f"localStorage['chinchon.{name}'] = {json.dumps(json.dumps(value))};"
    for name, value in {
        "soloRules": _ONE_ROUND,
        "togetherRules": _ONE_ROUND | {"rounds": 2},
        "speed": "fast",
        "level": "dreamer",
    }.items()
)


def fetch_the_app(page):
    for name in ("Más opciones", "Descargar para jugar sin conexión"):
        button(page, name).click()
    page.keyboard.press("Escape")


def install(visit, address, unasked=False):
    """The first page, once it says that it needs no connection. A server's app waits seconds if `unasked`."""
    page = visit(address, installs=unasked)
    page.evaluate(SHORT_GAMES)
    if not unasked:
        fetch_the_app(page)
    expect(page.get_by_text(READY)).to_be_visible(timeout=ENGINE_MS)
    return page


class _PlainFiles(SimpleHTTPRequestHandler):
    """The least of hosts: it knows the types of pages, scripts and styles, and no others."""

    def guess_type(self, path):
        known = path.endswith((".html", ".js", ".css", ".svg"))
        return super().guess_type(path) if known else "application/octet-stream"

    def copyfile(self, source, outputfile):
        self.server.sending(self.path, source.read(), outputfile.write)

    def log_message(self, *_):
        pass


@contextmanager
def file_host(folder, sending=lambda path, content, write: write(content)):
    """Gives its address, and a function that stops it."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_PlainFiles, directory=folder))
    server.sending = sending
    threading.Thread(target=server.serve_forever, daemon=True).start()

    def stop():
        server.shutdown()
        server.server_close()

    try:
        yield f"http://127.0.0.1:{server.server_port}", stop
    finally:
        stop()
