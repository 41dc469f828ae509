"""Shows a page at each size of screen and of text, and gathers what is wrong with it."""

from collections import defaultdict
from pathlib import Path

from tests.browser.pages import DESKTOP, LARGE_PHONE, PHONE, SIDEWAYS, axe_findings, wait_for_the_shield

_MEASURE = Path(__file__).with_name("measure.js").read_text(encoding="utf-8")
_USUAL_SIZES = {"standard": 16, "fixed": 13}

# Hidden shapes would still be styled at each size, so they never get into the page.
NO_ART = """SVGSVGElement.prototype.insertBefore = function (shape) {
    return shape.localName === "title" ? this.appendChild(shape) : shape;
}"""


def set_text_size(page, percent):
    """What the font size in the browser's settings does: sizes in px stay as they are."""
    sizes = {family: size * percent // 100 for family, size in _USUAL_SIZES.items()}
    if not hasattr(page, "devtools"):
        page.devtools = page.context.new_cdp_session(page)
    page.devtools.send("Page.setFontSizes", {"fontSizes": sizes})


def as_opened(page):
    """The size and the text that a sweep starts from."""
    set_text_size(page, 100)
    page.set_viewport_size(PHONE)


def sweep(page, photograph=None):
    """Gives {kind: {description: [where]}}. The kinds are sideways, covered, small, flat, text and axe."""
    faults = defaultdict(lambda: defaultdict(list))
    for finding in axe_findings(page):
        faults["axe"][finding].append("as opened")
    wait_for_the_shield(page)
    for size in (PHONE, LARGE_PHONE, SIDEWAYS, DESKTOP):
        page.set_viewport_size(size)
        for percent in (100, 200):
            set_text_size(page, percent)
            where = f"{size['width']}x{size['height']}-{percent}"
            for kind, description in page.evaluate(_MEASURE, percent > 100):
                faults[kind][description].append(where)
            if photograph:
                photograph(where)
    return faults


def describe(faults, most=8):
    lines = []
    for kind, found in faults.items():
        lines += [f"{kind}: {what} [{' '.join(dict.fromkeys(where))}]" for what, where in found.items()][
            :most
        ]
        if len(found) > most:
            lines.append(f"{kind}: and {len(found) - most} more")
    return "\n".join(lines)
