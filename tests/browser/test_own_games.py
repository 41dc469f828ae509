"""A device's games and their people. Each test pays for the engine, so each goes a long way."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.installed import ENGINE_MS, READY, SHORT_GAMES, fetch_the_app, install
from tests.browser.pages import assert_accessible, button, control, wait_until
from tests.browser.player import accepted, hand, play
from tests.servers import ForkedServer

_DENY_PERSISTENCE = "navigator.storage.persist = async () => false"
_AS_ON_AN_IPHONE = "navigator.standalone = true"


@pytest.fixture
def server(client, tmp_path):
    with ForkedServer(tmp_path / "games.db", static=client, max_pace=0) as running:
        yield running


def asked(page, method, path):
    headers = {"Chinchon-Page": "1"}
    return page.evaluate(
        "([p, o]) => fetch(p, o).then((r) => r.json())", [path, {"method": method, "headers": headers}]
    )


def press(page, *names):
    for name in names:
        control(page, name).click()


def go_home(page):
    button(page, "Menú").click()
    page.locator("dialog a[href='/']").click()


def shelf(page):
    return json.loads(page.evaluate("localStorage['chinchon.tables']"))


def test_the_first_game_goes_on_in_flight_mode_and_reaches_an_installed_iphone(server, visit):
    page = visit(f"{server.url}/", prepare=lambda page: page.add_init_script(_DENY_PERSISTENCE))
    page.evaluate(SHORT_GAMES)
    button(page, "Jugar ahora").click()
    play([page], until="discard")
    cards, table = sorted(hand(page)), page.url.split("/")[-1]
    go_home(page)
    fetch_the_app(page)
    expect(page.get_by_text(READY)).to_be_visible(timeout=ENGINE_MS)
    server.kill()

    control(page, "Sigue donde lo dejaste").click()
    expect(accepted(page)).to_have_count(8, timeout=ENGINE_MS)
    assert sorted(hand(page)) == cards
    play([page])
    press(page, "Revancha")
    play([page], until="discard")
    press(page, "Menú", "Abandonar")
    page.locator("dialog .danger").click()
    expect(page.locator(".placings")).to_be_visible()
    press(page, "Menú", "Inicio")
    expect(page.get_by_text("El navegador puede borrar")).to_be_visible()
    press(page, "Más opciones", "Por enviar: 2 partidas")
    expect(page.locator("dialog .unsent-list li")).to_have_count(2)
    assert_accessible(page)
    page.keyboard.press("Escape")
    press(page, "Partidas terminadas", "Quitar de la lista")
    expect(page.get_by_text("Solo está en este aparato")).to_be_visible()
    press(page, "Cancelar")
    dates = {key: saved["seen"] for key, saved in shelf(page).items()}

    server.start()
    expect(button(page, "Por enviar")).to_have_count(0)
    expect(page.get_by_text("El navegador puede borrar")).to_have_count(0)
    games = asked(page, "GET", "/api/me/games")["games"]
    assert [(game["state"], game["from_device"]) for game in games] == [("over", True)] * 2
    assert games[1]["table"] == table
    page.locator(f"a[href$='{table}']").click()
    expect(page.get_by_text("Guardada en «Mis partidas»")).to_be_visible()
    assert {key: saved["seen"] for key, saved in shelf(page).items()} == dates

    iphone = visit(f"{server.url}/", prepare=lambda page: page.add_init_script(_AS_ON_AN_IPHONE))
    expect(control(iphone, "¿Ya jugabas en Safari?")).to_have_attribute("href", "/entrar")
    press(iphone, "Más opciones", "Tengo un código")
    iphone.get_by_label("Los ocho números").fill(asked(page, "POST", "/api/me/pairing")["code"])
    press(iphone, "Entrar", "Sí, soy yo")
    expect(iphone.get_by_text("¿Ya jugabas en Safari?")).to_have_count(0)
    press(iphone, "Mi página", "Mis partidas")
    expect(iphone.locator(".past-game")).to_contain_text(["jugada en un aparato"] * 2)


def test_a_second_person_sees_nothing_of_the_first_who_is_then_forgotten(server, visit):
    page = install(visit, f"{server.url}/")
    page.evaluate("localStorage['chinchon.name'] = '\"Filomena\"'")
    press(page, "Elegir rivales", "2")
    page.locator("dialog").get_by_role("button", name="Jugar ahora").click()
    play([page], until="discard")
    press(page, "Menú", "Abandonar")
    page.locator("dialog .danger").click()
    first = page.url
    press(page, "Jugar otra")
    expect(page).not_to_have_url(first)
    play([page], until="discard")
    game, cards = page.url, sorted(hand(page))
    (sent,) = wait_until(page, lambda: asked(page, "GET", "/api/me/games").get("games"))

    go_home(page)
    press(page, "Más opciones", "Filomena", "Añadir a otra persona")
    page.get_by_label("Tu nombre").fill("Bea")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Bea")).to_be_visible()
    page.go_back()
    expect(button(page, "Jugar ahora")).to_be_visible()
    press(page, "Más opciones")
    expect(control(page, "Mi progreso")).to_be_visible()
    expect(page.get_by_text(re.compile("Sigue donde|Partidas (sin )?termina"))).to_have_count(0)
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    page.go_back()
    expect(page).to_have_url(game)
    expect(page.get_by_role("heading", name="Esta partida es de Filomena")).to_be_visible()
    expect(page.locator(".held")).to_have_count(0)

    press(page, "Cambiar de persona", "Cambiar a Filomena")
    expect(page.get_by_role("heading", name="Filomena")).to_be_visible()
    page.get_by_role("link", name="Chinchón").click()
    press(page, "Sigue donde lo dejaste")
    expect(accepted(page)).to_have_count(8)
    assert sorted(hand(page)) == cards

    go_home(page)
    press(page, "Más opciones", "Privacidad", "Que se olviden de mí")
    expect(page.locator("dialog")).to_contain_text("Se perderá lo que solo está en este aparato: 1 partida")
    press(page, "Borrar para siempre")
    expect(control(page, "Bea")).to_be_visible()
    wait_until(page, lambda: "Filomena" not in page.evaluate("JSON.stringify(localStorage)"))
    assert json.loads(page.evaluate("localStorage['chinchon.deviceRooms']")) == {}
    assert asked(page, "GET", f"/api/tables/{sent['table']}")["players"][0]["name"] == "Anónimo"
    assert asked(page, "GET", "/api/me/games")["games"] == []
