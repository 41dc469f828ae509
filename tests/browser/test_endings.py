"""How a game ends for a player, and what they are told."""

from playwright.sync_api import expect

from tests.browser.pages import button
from tests.browser.player import QUICK, Table


def all_go_over(site):
    for _ in range(20):
        table = Table(site, ["Visitante", "Luis", "Marta"], rules=QUICK | {"limit": 1, "lay_off": "never"})
        if table.play_until(lambda view: view["winner"] is not None).view()["won_by"] == "all_over":
            return table
    raise AssertionError("Somebody always stays under the limit")


def test_the_end_says_why_a_total_over_the_limit_wins(site, visit):
    table = all_go_over(site)
    view, page = table.view(), visit(table.link(0))
    total = view["scores"][view["winner"]]
    expect(page.get_by_text("pasaron de 1 en la misma ronda")).to_contain_text(f"más bajo: {total}.")
    order = sorted(zip(view["placings"], range(3), ("Tú", "Luis", "Marta"), strict=True))
    placings = page.get_by_role("list", name="Clasificación").get_by_role("listitem")
    expect(placings).to_contain_text([f"{place}. {name}" for place, _, name in order])
    assert page.locator(".score-sheet").bounding_box()["y"] < page.locator(".deal-check").bounding_box()["y"]


def test_a_resignation_is_called_one_and_back_after_a_rematch_leads_to_it(site, visit):
    table = Table(site, ["Ana"], seats=2)
    table.post("resign")
    page = visit(table.link(0))
    expect(page.get_by_text("Has abandonado la partida.")).to_be_visible()
    expect(page.locator(".results").get_by_text("fuera")).to_have_count(0)
    button(page, "Revancha").click()
    expect(page.locator(".held")).to_have_count(7)
    rematch = page.url
    page.go_back()
    button(page, "Ir a la revancha").click()
    expect(page).to_have_url(rematch)
