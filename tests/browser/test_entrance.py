"""The first page, the lobby, and the ways of not getting in."""

from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, button
from tests.browser.player import Table, accepted, wait_for


def test_one_tap_starts_a_checkable_game_within_200_kb(visit):
    page = visit()
    with page.expect_response("**/contribution") as answer:
        button(page, "Jugar ahora").click()
    expect(page.locator(".held")).to_have_count(7)
    page.evaluate("document.fonts.ready")
    loads = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 50_000 < sum(loads) < 200_000

    view = answer.value.json()
    page.wait_for_function("() => localStorage['chinchon.witnessed'].includes('cards')")
    kept = page.evaluate("JSON.parse(localStorage['chinchon.witnessed'])")[view["table"]]
    assert (kept["commitment"], kept["contribution"]) == (view["commitment"], view["contribution"])
    assert len(kept["hands"]["1"]["cards"]) == 7


def test_the_first_page_follows_the_browsers_language_and_can_be_installed(visit):
    page = visit(locale="en-GB")
    expect(button(page, "Play now")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert_accessible(page)
    button(page, "More options").click()
    button(page, "Español").click()
    page.reload()
    expect(button(page, "Jugar ahora")).to_be_visible()

    faults = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}


def test_a_bad_name_is_refused_and_the_lobby_can_be_changed(visit):
    page = visit("/nueva")
    button(page, "Forma de jugar").click()
    page.get_by_role("group", name="Baraja").get_by_label("40 cartas").check()
    page.keyboard.press("Escape")
    for name, message in (("  ", "Escribe un nombre."), ("a" * 25, "24 letras como mucho")):
        page.get_by_label("Tu nombre").fill(name)
        button(page, "Crear la mesa").click()
        expect(page.get_by_role("alert")).to_contain_text(message)
    assert_accessible(page)
    page.get_by_label("Tu nombre").fill("<b>Ñu</b>")
    button(page, "Crear la mesa").click()

    expect(page.get_by_role("heading", level=1)).to_have_text("Mesa de <b>Ñu</b>")
    expect(page.locator(".note")).to_contain_text("solo funciona en este equipo")
    expect(page.locator(".facts").first).to_contain_text("40 cartas")
    page.get_by_text("Reglas y opciones").click()
    button(page, "Cambiar las reglas").click()
    page.get_by_label("Pistas").check()
    page.get_by_label("Conga").check()
    button(page, "Guardar").click()
    expect(page.locator(".facts").first).to_contain_text("4 como mucho")
    expect(page.locator(".facts").first).to_contain_text("PistasSí")
    for name in ("Añadir un bot", "Ordenar o quitar", "Quitar a"):
        button(page, name).click()
    expect(page.get_by_text("Invita a alguien o añade un bot")).to_be_visible()


def test_an_unknown_full_or_started_table_says_so(site, visit):
    page = visit("/t/nothing", locale="en-US")
    expect(page.get_by_text("This table does not exist")).to_be_visible()
    page.get_by_role("link", name="Go to the first page").click()
    button(page, "I have a code").click()
    page.get_by_role("textbox").fill("0000 0000")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("No table has that code")

    table = Table(site, ["Ana", "Luis"], start=False)
    page.goto(table.url)
    expect(page.get_by_role("heading", name="The table is full")).to_be_visible()
    table.post("start")
    page.reload()
    expect(page.get_by_role("heading", name="The game has already started")).to_be_visible()
    page.get_by_role("link", name="Watch the game").click()
    expect(page.get_by_text("You are watching this game.")).to_be_visible()


def test_a_move_that_the_table_has_overtaken_is_refused(site, visit):
    table = Table(site, ["Ana", "Luis"])
    table.give_turn_to(0)

    def another_device_draws_first(route):
        table.move(0, "draw")
        route.continue_()

    page = visit(table.link(0))
    wait_for(page, "draw")
    page.route("**/moves", another_device_draws_first)
    page.locator("[data-move=take]").click()
    expect(page.locator(".toast")).to_contain_text("ya habías jugado desde otra pantalla")
    expect(accepted(page)).to_have_count(8)
