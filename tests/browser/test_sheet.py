import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.pages import LAN_HOST, SIDEWAYS, assert_accessible, assert_fits, button, wait_until
from tests.browser.player import Sheet
from tests.browser.sweep.scenes import long_sheet

TELEVISION = {"width": 1920, "height": 1080}


def press(page, *names):
    for name in names:
        within = page.locator("dialog, body:not(:has(dialog))")
        button(within, name, exact=True).click()


def type_points(page, *points):
    page.keyboard.type("".join(f"{each}\n" for each in points))


def score(page, closer, how, *others):
    """The others' points go round the table from the closer."""
    press(page, "Anotar ronda", closer, re.compile(f"^{how}"))
    type_points(page, *others)
    expect(page.locator("dialog")).to_have_count(0)


def expect_totals(pages, *totals):
    for page in pages:
        expect(page.locator(".standing-total")).to_have_text([re.compile(f"^{total} ") for total in totals])


def test_six_players_with_a_reentry_a_correction_and_an_undo_while_another_browser_follows(visit):
    keeper = visit("/anotador")
    keeper.get_by_label("Jugador 1", exact=True).click()
    keeper.keyboard.type("Ana\nLuis\n=1+1\nÍñigo\nPepe\nLola")
    keeper.get_by_label("Reparte primero").select_option(label="Pepe")
    button(keeper, "Forma de jugar").click()
    keeper.get_by_role("group", name="Reenganches").get_by_role("radio").nth(1).check()
    press(keeper, "Listo", "Empezar a anotar", "Compartir")
    link = keeper.get_by_label("Enlace", exact=True).input_value()
    keeper.keyboard.press("Escape")
    follower = visit(urlsplit(link).path, TELEVISION, "en-GB")
    both = (keeper, follower)

    press(keeper, "Anotar ronda", "Ana", "−10 Todo ligado", "9", "0", "Siguiente", "Cartas")
    press(keeper, "comodín", "rey de copas", "as de copas", "Borrar")
    press(keeper, "Siguiente", "Números")
    type_points(keeper, 8, 14)
    keeper.keyboard.type("40")
    button(keeper, "Anotar", exact=True).dblclick()
    expect_totals(both, "−10", 90, 62, 8, 14, 40)
    keeper.keyboard.press("Escape")
    expect(follower.get_by_role("listitem").filter(has_text="deals")).to_contain_text("Lola")

    score(keeper, "Ana", "3", 20, 0, 5, 5, 5)
    expect(keeper.get_by_text("Luis se pasa con 110. ¿Se reengancha con 62?")).to_be_visible()
    press(keeper, "Sí")
    expect_totals(both, "−7", 62, 62, 13, 19, 45)
    expect(follower.get_by_role("cell", name="inicio 62")).to_be_visible()
    assert_accessible(follower)
    assert_fits(follower)

    press(keeper, "Corregir la ronda 1", "Corregir", "=1+1 62")
    type_points(keeper, 70)
    expect_totals(both, "−7", 70, 70, 13, 19, 45)
    press(keeper, "Deshacer", "Borrar la ronda 2")
    expect_totals(both, "−10", 90, 70, 8, 14, 40)
    score(keeper, "Ana", "0", 11, 1, 1, 1, 1)
    press(keeper, "No")  # the re-entry that was undone is on offer again

    press(keeper, "Anotar ronda", "Íñigo", "Chinchón Gana la partida", "Anotar")
    expect(follower.get_by_role("heading", name="Íñigo wins!")).to_be_visible()
    expect(button(follower, re.compile("Score|Undo|Correct|Play again"))).to_have_count(0)
    with keeper.expect_download() as download:
        keeper.get_by_role("link", name="CSV").click()
    assert ";Ana;Luis;'=1+1;Íñigo;" in Path(download.value.path()).read_text("utf-8-sig")
    press(keeper, "Otra partida", "Empezar")
    expect_totals(both, 0, 0, 0, 0, 0, 0)


def test_rounds_entered_without_a_connection_arrive_once(site, visit):
    page = visit(Sheet(site, ["Ana", "Luis", "Marta"], [0, 95, 0]).link, SIDEWAYS)
    expect_totals([page], 0, 95, 0)
    assert "token" not in page.url

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/rounds", lose_the_answer)
    score(page, "Ana", "1", 2, 3)
    expect_totals([page], 1, 97, 3)
    page.route("**/api/sheets/*/**", lambda route: route.abort())
    score(page, "Ana", "1", 9, 3)
    score(page, "Ana", "1", 5, 3)
    expect(page.get_by_role("main").get_by_text("Suma provisional: Ana 3, Luis 111, Marta 9")).to_be_visible()
    page.reload()
    expect(page.get_by_role("heading", name="Sin enviar todavía")).to_be_visible()
    page.unroute_all(behavior="ignoreErrors")

    expect(page.get_by_role("alert")).to_have_text("Luis está fuera y ya no puntúa.")
    expect_totals([page], 2, 106, 6)
    press(page, "Corregir", "No juega")
    assert_accessible(page)
    press(page, "Guardar")
    expect_totals([page], 3, 106, 9)


def test_a_round_entered_offline_arrives_when_the_app_is_next_opened_on_its_first_page(site, visit):
    sheet = Sheet(site, ["Ana", "Luis"], [0, 20])
    page = visit(sheet.link.replace("127.0.0.1", LAN_HOST))
    expect_totals([page], 0, 20)
    page.context.set_offline(True)
    score(page, "Ana", "1", 2)
    context = page.context
    page.close()
    context.set_offline(False)
    assert sheet.view()["totals"] == [0, 20]
    first = context.new_page()
    first.goto("/")
    wait_until(first, lambda: sheet.view()["totals"] == [1, 22])


def test_an_impossible_round_and_a_conflict_are_explained(site, visit):
    page = visit(Sheet(site, ["Ana", "Luis", "Marta"], [0, 90, 0], [1, 5, 1], [1, 2, 1]).link, locale="en-GB")
    press(page, "Correct round 1", "Correct", "Luis 90", "1", "9", "0", "Ana 0", "Save")
    expect(page.get_by_role("alert")).to_have_text("Luis cannot have 190: seven cards add up to 159 at most.")
    expect(page.get_by_role("heading", name="Points for Luis")).to_be_visible()
    type_points(page, 109)
    expect(page.get_by_text("Luis was already out, but has points in rounds 2 and 3.")).to_be_visible()
    expect_totals([page], 2, 109, 2)
    assert_accessible(page)
    press(page, "Undo the last correction")
    expect_totals([page], 2, 97, 2)

    press(page, "Players")
    page.get_by_label("Player 1").fill("Anita")
    page.get_by_label("Marta: Leaves").check()
    press(page, "Save")
    expect(page.locator(".standings li")).to_contain_text(["Anita", "Luis", "left the game"])


@pytest.mark.parametrize("address", ["link", "url"], ids=["keeper", "follower"])
def test_no_name_is_cut_above_its_column(site, visit, address):
    page = visit(getattr(long_sheet(site), address))
    names = page.locator(".score-sheet thead th[title]")
    expect(names).to_have_count(8)
    for size in (SIDEWAYS, {"width": 820, "height": 1180}, {"width": 1366, "height": 768}, TELEVISION):
        page.set_viewport_size(size)
        cut = names.evaluate_all(
            "all => all.filter(th => th.scrollWidth > th.clientWidth).map(th => th.title)"
        )
        assert not cut, size
