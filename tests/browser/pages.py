"""Screen sizes, and checks that suit any page."""

from pathlib import Path

WEB = Path(__file__).parents[2] / "web"

PHONE = {"width": 360, "height": 640}
SIDEWAYS = {"width": 640, "height": 360}
TABLET = {"width": 768, "height": 1024}
DESKTOP = {"width": 1366, "height": 768}

# Chromium is told that this name is 127.0.0.1. Like a home network, it is no secure context.
LAN_HOST = "mesa.test"


def assert_accessible(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text())
    report = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
    found = [
        (fault["id"], node["html"], node["failureSummary"])
        for fault in report["violations"]
        for node in fault["nodes"]
    ]
    assert not found, found


def assert_fits(page):
    """The page does not scroll either way."""
    overflow = page.locator("html").evaluate(
        "e => [e.scrollWidth - innerWidth, e.scrollHeight - innerHeight]"
    )
    assert max(overflow) <= 0, overflow


def button(page, name, exact=False):
    return page.get_by_role("button", name=name, exact=exact)
