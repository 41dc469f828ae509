"""A family's evening in its peña."""

from types import SimpleNamespace

from playwright.sync_api import expect

from tests.browser.pages import button, control, wait_until
from tests.server.clients import Api, ok
from tests.server.clubs import Club


def test_an_evening_from_the_link_to_the_season_table_and_a_removal(visit):
    ana = visit("/pena")
    ana.get_by_label("Nombre de la peña").fill("Los domingos")
    ana.get_by_label("Tu nombre").fill("Ana")
    button(ana, "Crear la peña").click()
    link = ana.get_by_label("Enlace", exact=True).input_value()
    button(ana, "Abrir la mesa").click()
    ana.wait_for_url("**/t/*")

    # The link is the first tap, and this is the second.
    abuela = visit(link)
    expect(abuela.locator("main")).to_contain_text("En la mesa: Ana.")
    abuela.get_by_label("Tu nombre").fill("Abuela")
    button(abuela, "Sentarme a jugar").dblclick()
    abuela.wait_for_url(ana.url)
    button(ana, "Empezar la partida").click()

    button(abuela, "Decir").click()
    abuela.get_by_label("Escribe algo").fill("<b>¡Suerte!</b> 🍀")
    abuela.keyboard.press("Enter")
    button(ana, "1 sin leer").click()
    expect(ana.get_by_role("log")).to_contain_text("<b>¡Suerte!</b> 🍀")
    control(ana, "Más frases").click()
    button(ana, "Silenciar").click()
    expect(ana.get_by_role("log")).to_have_count(0)
    for page in (ana, abuela):
        page.keyboard.press("Escape")

    button(ana, "Menú").click()
    for _ in range(2):
        control(ana, "Abandonar").click()
    expect(abuela.locator(".placings")).to_be_visible()
    control(abuela, "Menú").click()
    button(abuela, "Compartir").click()
    picture = abuela.get_by_role("img", name="Abuela gana al chinchón contra Ana")
    expect(picture).to_have_js_property("naturalWidth", 1080)
    abuela.keyboard.press("Escape")
    control(abuela, "Ir a la peña").click()
    expect(abuela.locator(".club-table tbody tr").first.locator("th b, td")).to_have_text(
        ["Abuela", "1", "1"]
    )

    button(abuela, "Anotar con cartas").click()
    control(abuela, "Ana").click()
    abuela.get_by_label("Alguien sin teléfono").fill("Tío Paco")
    button(abuela, "Empezar a anotar").click()
    expect(button(abuela, "Anotar ronda")).to_be_visible()
    expect(abuela.locator("main")).to_contain_text("Tío Paco")

    ana.goto(link)
    for name in ("Abuela", "Quitar de la peña"):
        control(ana, name).click()
    expect(ana.get_by_label("Cambiar el enlace")).to_be_checked()
    control(ana, "Quitar de la peña").click()
    expect(ana).not_to_have_url(link)
    stranger = visit(link)
    expect(stranger.get_by_role("heading")).to_have_text("No se puede entrar")
    stranger.goto(ana.url)
    expect(stranger.get_by_label("Tu nombre")).to_be_visible()


def test_a_challenge_is_declined_and_then_accepted_while_the_page_follows(site, visit):
    with Api(SimpleNamespace(url=site)) as api:
        club = Club(api, rules={"limit": 100})
        ana, bea, _ = club.people
        cookie = {"name": "chinchon", "value": ana.token, "url": site}
        page = visit(f"/p/{club.link}", prepare=lambda page: page.context.add_cookies([cookie]))
        for name in ("Bea", "Retar por turnos"):
            control(page, name).click()
        button(page, "Retar a Bea").dblclick()
        page.wait_for_url("**/t/*")
        (challenge,) = club.view()["by_turns"]
        assert ana.at(challenge["table"]).view()["rules"]["limit"] == 50

        page.go_back()
        turns = page.locator(".club-turns")
        expect(turns).to_contain_text("Falta que acepte Bea")
        ok(bea.at(challenge["table"]).delete("/seats/1"))
        back = club.challenge(bea, ana)
        expect(turns).to_contain_text("Bea no ha aceptado el reto")
        control(page, "Te reta").click()
        button(page, "Acepto").click()
        wait_until(page, lambda: back.view()["phase"] == "playing")
