"""The games that the first page lists."""

from playwright.sync_api import expect

from tests.browser.pages import button
from tests.browser.player import Table


def test_going_on_comes_first_until_the_game_has_ended_elsewhere(site, visit):
    page = visit()
    learn = page.get_by_role("link", name="Aprende a jugar")
    expect(learn).to_have_count(1)
    table = Table(site, ["Visitante", "Luis"])
    page.goto(table.link(0))
    expect(page.locator(".held")).to_have_count(7)

    page.goto("/")
    carry_on = page.get_by_role("link", name="Sigue donde lo dejaste con Luis")
    expect(carry_on).to_be_in_viewport(ratio=1)
    expect(button(page, "Jugar ahora")).to_be_in_viewport(ratio=1)
    assert carry_on.bounding_box()["y"] < button(page, "Jugar ahora").bounding_box()["y"]
    expect(learn).to_have_count(1)

    table.post("resign", 1)
    page.reload()
    expect(page.get_by_role("link", name="Con Luis", exact=False)).to_contain_text("ganaste")
    expect(carry_on).to_have_count(0)
