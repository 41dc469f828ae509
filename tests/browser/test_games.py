"""Whole games, played through the page."""

import re

from playwright.sync_api import expect

from tests.browser.pages import (
    DESKTOP,
    LAN_HOST,
    SIDEWAYS,
    assert_accessible,
    assert_fits,
    button,
    control,
    with_scripts,
)
from tests.browser.player import QUICK, Table, by_clicking, hand, look, play, wait_for, worst_card
from tests.browser.test_by_ear import _LISTEN


def set_quick_rules(page, limit):
    page.get_by_label("Fuera al pasar de").fill(str(limit))
    page.get_by_text("Más reglas de la casa").click()
    page.get_by_label("Se puede cerrar con varias sueltas").check()
    page.get_by_label("Se cierra con una suelta de hasta").select_option("20 puntos")


def test_a_game_against_a_bot_on_a_phone(visit):
    page = visit(has_touch=True, is_mobile=True)
    button(page, "Elegir rivales y reglas").click()
    button(page, "Forma de jugar").click()
    set_quick_rules(page, limit=20)
    page.reload()

    button(page, "Jugar ahora").tap()
    expect(page.locator(".table-bar h1")).to_have_text("Ronda 1 a 20 puntos")
    play([page])
    expect(page.locator(".results h1")).to_contain_text(re.compile("¡Has ganado!|Gana Nico"))
    expect(page.locator(".placings .crowned")).to_have_count(1)
    expect(page.get_by_role("list", name="Clasificación").get_by_role("listitem")).to_contain_text(
        ["1.", "2."]
    )
    assert_fits(page)

    finished = page.url
    expect(button(page, "¿Te atreves con Lola?")).to_be_visible()
    for name in ("Menú", "Revancha"):
        control(page, name).click()
    expect(page).not_to_have_url(finished)
    page.wait_for_function(
        "() => Object.values(JSON.parse(localStorage['chinchon.tables'])).every((t) => t.names[1])"
    )
    page.goto("/")
    button(page, "Más opciones").click()
    page.get_by_text("Partidas terminadas").click()
    expect(page.get_by_role("link", name=re.compile("[Cc]on Nico"))).to_have_count(2)
    page.get_by_role("link", name=re.compile("ganó|ganaste|has ganado", re.I)).last.click()
    expect(page).to_have_url(finished)


def test_friends_over_plain_http_with_a_reload_and_a_reentry(site, visit):
    home = site.replace("127.0.0.1", LAN_HOST)
    ana = visit(f"{home}/nueva", size=DESKTOP)
    assert ana.evaluate("[isSecureContext, 'clipboard' in navigator, 'subtle' in crypto]") == [False] * 3
    ana.get_by_label("Tu nombre").fill("Ana")
    button(ana, "Forma de jugar").click()
    ana.get_by_role("group", name="Reenganches").get_by_label("Uno").check()
    set_quick_rules(ana, limit=30)
    ana.get_by_label("Para reengancharse tienen que quedar").select_option("2 jugadores")
    ana.keyboard.press("Escape")
    button(ana, "Crear la mesa").click()
    button(ana, "Mandar el enlace").click()
    button(ana, "Copiar enlace").click()
    expect(button(ana, "Copiado")).to_be_visible()
    expect(ana.get_by_role("img", name="Código QR").first.locator("path")).to_have_attribute(
        "d", re.compile("h1v1")
    )

    nu = visit(ana.get_by_label("Enlace", exact=True).input_value())
    ana.keyboard.press("Escape")
    expect(nu.locator(".facts").first).to_contain_text("30 puntos")
    nu.get_by_label("Tu nombre").fill("<b>Ñu</b>")
    button(nu, "Sentarme a jugar").click()
    luis = visit(home, size=SIDEWAYS)
    button(luis, "Tengo un código").click()
    luis.get_by_role("textbox").fill(ana.locator(".share-code").inner_text())
    button(luis, "Entrar").click()
    luis.get_by_label("Tu nombre").fill("Luis")
    button(luis, "Sentarme a jugar").click()
    for seated in (3, 4):
        expect(ana.get_by_role("heading", name=f"Jugadores: {seated}")).to_be_attached()
        button(ana, "Añadir un bot").click()
    expect(ana.get_by_role("heading", name="Jugadores: 5")).to_be_attached()
    button(ana, "Empezar la partida").click()
    expect(ana.locator(".plate-name", has_text="<b>Ñu</b>")).to_be_visible()

    pages = [ana, nu, luis]

    def nu_plays_to_lose(page, seen):
        if page is nu and seen["step"] in ("discard", "close"):
            seen = seen | {
                "step": "discard",
                "loose": [min(seen["hand"], key=lambda card: (card == "J", len(card), card))],
            }
        by_clicking(page, seen)

    def play_until(step):
        """The cards may end a game before that step comes; the same people then play again."""
        for _ in range(5):
            if look(page := play(pages, nu_plays_to_lose, until=step, or_over=True))["step"] == step:
                return page
            for player in pages:
                button(player, "revancha").click()
                expect(player.get_by_text("Reglas y opciones")).to_be_visible()
            button(ana, "Empezar la partida").click()
        raise AssertionError(f"No game comes to {step}")

    drawer = play_until("discard")
    cards = hand(drawer)
    drawer.reload()
    wait_for(drawer, "discard")
    assert hand(drawer) == cards
    assert len(cards) == 8

    returning = play_until("reenter")
    total = re.search(r"reengancharte con (\S+) puntos", returning.locator(".results-foot").inner_text())[1]
    assert_accessible(returning)
    play(pages)
    for page in pages:
        control(page, "Puntos").click()
        expect(page.locator(".score-sheet .restart", has_text=f"inicio {total}").first).to_be_attached()
        expect(page.get_by_role("columnheader", name="Tú", exact=True)).to_be_visible()
    expect(ana.get_by_role("columnheader", name="<b>Ñu</b>")).to_be_visible()


def tab_to(page, selector):
    for _ in range(20):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def by_keyboard(page, seen):
    match seen["step"]:
        case "draw":
            tab_to(page, ".pile.stock")
        case "discard":
            expect(page.locator(".held:focus")).to_be_visible()
            expect(page.locator(".announcer")).to_contain_text("Robas ")
            page.keyboard.press("Home")
            for _ in range(seen["hand"].index(worst_card(seen))):
                page.keyboard.press("ArrowRight")
            page.keyboard.press("Space")
            expect(page.locator("[aria-pressed=true]")).to_have_attribute("data-card", worst_card(seen))
            tab_to(page, "[data-move=discard]")
        case "close":
            expect(page.locator("[data-move=close]")).to_be_enabled()
            tab_to(page, "[data-move=close]")
            if "puedes pasarte" in page.locator("[data-move=close]").inner_text():
                page.keyboard.press("Enter")
                tab_to(page, "dialog .danger")
        case "next":
            tab_to(page, ".results-foot .primary")
    page.keyboard.press("Enter")


def test_a_game_by_keyboard(site, visit):
    table = Table(site, ["Ana"], seats=2, rules=QUICK | {"limit": 20, "close_max": 15})
    page = visit(table.link(0), size=DESKTOP, prepare=with_scripts(_LISTEN))
    play([page], by_keyboard)
    assert table.view()["winner"] is not None
