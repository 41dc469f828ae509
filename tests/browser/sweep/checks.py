"""Shows a page at each size of screen and of text, and gathers what is wrong with it."""

from collections import defaultdict
from pathlib import Path

from tests.browser.pages import DESKTOP, LARGE_PHONE, PHONE, SIDEWAYS, TAP_SHIELD, axe_findings

_MEASURE = Path(__file__).with_name("measure.js").read_text(encoding="utf-8")
_USUAL_SIZES = {"standard": 16, "fixed": 13}

# Neither moves anything, and drawing is most of what a sweep would cost.
_NO_ART = "svg > :not(title) { display: none }"
_NO_PAINT = "html, dialog:modal, ::backdrop { opacity: 0 !important }"
_ADD_STYLE = """(css) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets.push(sheet);
}"""


def set_text_size(page, percent):
    """What the font size in the browser's settings does: sizes in px stay as they are."""
    sizes = {family: size * percent // 100 for family, size in _USUAL_SIZES.items()}
    if not hasattr(page, "devtools"):
        page.devtools = page.context.new_cdp_session(page)
    page.devtools.send("Page.setFontSizes", {"fontSizes": sizes})


def sweep(page, photograph=None):
    """Gives {kind: {description: [where]}}. The kinds are sideways, covered, small, flat, text and axe."""
    faults = defaultdict(lambda: defaultdict(list))
    if not photograph:
        page.evaluate(_ADD_STYLE, _NO_ART)
    for finding in axe_findings(page):
        faults["axe"][finding].append("as opened")
    page.locator(TAP_SHIELD).last.wait_for(state="detached")
    if not photograph:
        page.evaluate(_ADD_STYLE, _NO_PAINT)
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
