"""Screen sizes, and checks that suit any page."""

import json
import re
from pathlib import Path

WEB = Path(__file__).parents[2] / "web"

PATIENCE_MS = 20_000
SEED = 1

PHONE = {"width": 360, "height": 640}
SHORT_PHONE = {"width": 375, "height": 553}
LARGE_PHONE = {"width": 390, "height": 844}
SIDEWAYS = {"width": 640, "height": 360}
TABLET = {"width": 768, "height": 1024}
DESKTOP = {"width": 1366, "height": 768}

# Chromium is told that this name is 127.0.0.1. Like a home network, it is no secure context.
LAN_HOST = "mesa.test"

# Lies for a moment where a tap has landed, to take the second half of a double tap.
TAP_SHIELD = ".tap-shield"

# Painting is a tenth of what a test costs, and moves nothing. It leaves a page as easy to read and to tap.
UNPAINTED = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("html, dialog:modal, ::backdrop { opacity: 0 !important }");
    document.adoptedStyleSheets = [sheet];
}"""


def axe_findings(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    # Only the findings are sent back: the whole report takes longer to pass than to make.
    return page.evaluate("""async () => {
        const unpainted = document.adoptedStyleSheets.splice(0);  // it judges no colour that it cannot see
        const {violations} = await axe.run({resultTypes: ["violations"], preload: false});
        document.adoptedStyleSheets = unpainted;
        return violations.flatMap(({id, nodes}) =>
            nodes.map((node) => `${id} at ${node.html.slice(0, 120)} ${node.failureSummary}`));
    }""")


def assert_accessible(page):
    assert axe_findings(page) == []


def resize(page, size):
    page.set_viewport_size(size)
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def assert_fits(page):
    """The page does not scroll either way."""
    overflow = page.locator("html").evaluate(
        "e => [e.scrollWidth - innerWidth, e.scrollHeight - innerHeight]"
    )
    assert max(overflow) <= 0, overflow


def wait_until(page, condition):
    """Gives the condition's value. Unlike a sleep, it lets the test's routes and handlers run."""
    for pause in (20, 30, 50, *[100] * (PATIENCE_MS // 100)):  # each look costs CPU in three processes
        if result := condition():
            return result
        page.wait_for_timeout(pause)
    raise AssertionError("It never happened")


def wait_for_the_shield(page):
    """Goes on as it lifts, where a locator would look again only after up to half a second."""
    page.wait_for_function("(shield) => !document.querySelector(shield)", arg=TAP_SHIELD, polling=20)


def choices(page):
    """The words of every control that is drawn, to the bottom of the page, or in the open dialog."""
    within = page.locator("dialog:modal, body:not(:has(dialog:modal))").last
    return within.locator("a[href], button, input, select, textarea, summary").evaluate_all(
        "(all) => all.filter((each) => each.checkVisibility() && !each.closest('[inert]'))"
        ".map((each) => each.innerText || each.name)"
    )


def button(page, name, exact=False):
    return page.get_by_role("button", name=name, exact=exact)


def control(page, name):
    """The first button, link, choice or fold with that in its name, in the open dialog if there is one."""
    name = re.compile(re.escape(name))
    within = page.locator("dialog:modal, body:not(:has(dialog:modal))").last
    found = within.locator("summary").filter(has_text=name)
    for role in ("button", "link", "radio", "checkbox", "tab"):
        found = found.or_(within.get_by_role(role, name=name))
    return found.and_(page.locator(":not([inert] *)")).first


def with_scripts(*scripts, **settings):
    """Prepares a page with these scripts, and with these settings stored."""
    kept = [f"localStorage['chinchon.{name}'] = '{json.dumps(value)}';" for name, value in settings.items()]
    return lambda page: page.add_init_script("\n".join([*kept, *scripts]))
