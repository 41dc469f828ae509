"""The analysis board, at a table of eight where all that can be known is."""

from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.sweep.scenes import REVIEW_MS

CROWDED = (
    "1e 2c 5e 5b 6o 11o 11e pile 3o 12b 12c 10b 9o 9e 1b 2b 3c 4c 7e 11b took 7c 7o took7 4e "
    "totals 40 62 10 -10 99 0 5 100 rules limit=101"
)


def answered(site, visit):
    page = visit(f"/analisis?{urlencode({'p': CROWDED})}")
    expect(page.locator(".ranking")).to_contain_text("Cálculo", timeout=REVIEW_MS)
    return page


SCREENS = {
    "board": [answered, "Robar del mazo"],
    "board-entering": [answered, "Cambiar cartas o datos"],
    "board-play-on": [answered, "Jugar desde aquí"],
}
