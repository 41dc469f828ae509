"""Playing on from a position of the board."""

from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.pages import button
from tests.browser.player import accepted, by_clicking, hand, look, play, wait_for

POSITION = (
    "4c 5c 6c 10o 10e 1b 12b pile 3o 9e took 7c totals 10 20 rules rounds=2 close_sum=true close_max=30"
)


def test_a_game_from_a_position_outlives_a_reload_and_leaves_no_trace(visit):
    page = visit(f"/analisis/jugar?{urlencode({'p': POSITION, 'rival': 'sprinter'})}")
    wait_for(page, "draw")
    by_clicking(page, look(page))
    expect(accepted(page)).to_have_count(8)
    cards = sorted(hand(page))
    page.reload()
    expect(accepted(page)).to_have_count(8)
    assert sorted(hand(page)) == cards
    button(page, "Pista").click()
    expect(page.locator(".hint b")).to_be_visible()
    play([page])
    expect(page.locator(".results")).to_contain_text("no cuenta para nada")
    button(page, "Probar otra vez").click()
    wait_for(page, "draw")
    assert sorted(hand(page)) == sorted(POSITION.split()[:7])
    page.goto("/progreso")
    expect(page.locator("main")).to_contain_text("Facundo")
    assert page.request.get("/api/me/games").status == 401
