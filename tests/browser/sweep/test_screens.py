"""`-k lobby` picks some screens, and CHINCHON_SCREENSHOTS names a folder for their pictures."""

import os
from pathlib import Path

import pytest

from tests.browser.pages import control
from tests.browser.sweep.checks import describe, sweep
from tests.browser.sweep.screens import SCREENS


def tap(page, name):
    """Fails if the tap leads nowhere, or the sweep would pass the wrong screen."""
    target = control(page, name)
    target.wait_for()
    page.evaluate("() => { window.before = document.body.innerText }")
    target.click()
    page.wait_for_function("() => document.body.innerText !== window.before")


@pytest.mark.parametrize("name", SCREENS)
def test_screen(name, visit, request):
    scene, *taps = SCREENS[name]
    page = scene(request.getfixturevalue("public" if name.startswith("strangers") else "site"), visit)
    for label in taps:
        tap(page, label)

    def photograph(where):
        # Not by `full_page`, which puts the size of text back.
        size = page.viewport_size
        if not page.locator("dialog:modal").count():
            page.set_viewport_size(size | {"height": page.evaluate("document.documentElement.scrollHeight")})
        page.screenshot(path=Path(folder, f"{name}-{where}.png"))
        page.set_viewport_size(size)

    folder = os.environ.get("CHINCHON_SCREENSHOTS")
    if faults := sweep(page, photograph if folder else None):
        pytest.fail(describe(faults), pytrace=False)
