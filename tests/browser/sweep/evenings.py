"""Sheets on evenings that do not go to plan."""

from functools import cache

from playwright.sync_api import expect

from tests.browser.pages import control
from tests.browser.player import Sheet
from tests.browser.sweep.scenes import NAMES, keeping


@cache
def with_room(site):
    sheet = Sheet(site, NAMES[:5], [5] * 5, rounds=5).do("PATCH", "players/1", resigned=True)
    return sheet.do("POST", "players", name=NAMES[5]).write([5, None, 5, 5, 5, 5])


@cache
def superseded(site):
    return Sheet(site, NAMES, [5] * 8).do("POST", "rematch")


def clashing_round(site, visit):
    sheet = Sheet(site, NAMES)
    page = keeping(lambda _: sheet)(site, visit)
    for name in ("Anotar ronda", NAMES[0], "Todo ligado"):
        control(page, name).click()
    expect(page.get_by_role("heading", name="Puntos de")).to_be_visible()
    sheet.write([15] * 8)
    page.keyboard.type("5\n" * 7)
    expect(page.get_by_role("heading", name="Ronda 1, ya anotada")).to_be_visible()
    return page
