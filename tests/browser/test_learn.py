import json
import re

from playwright.sync_api import expect

from chinchon import Rules
from tests.browser.pages import DESKTOP, SIDEWAYS, assert_accessible, assert_fits, button, wait_until
from tests.browser.player import held

OFFER = re.compile("Nunca has jugado")

# For each option: another value, and what the page must then say.
OPTIONS = {
    "pack": (40, "La sota sigue al 7"),
    "jokers": (1, "más un comodín"),
    "packs": (2, "siempre con dos barajas"),
    "limit": (70, "Quien pasa de 70"),
    "rounds": (5, "tras la ronda 5"),
    "reentries": (None, "cuantas veces quiera"),
    "reentry_min_players": (4, "al menos 4"),
    "wild_ace": (True, "El as de oros hace de comodín"),
    "joker_points": (33, "33 puntos"),
    "figure_points": ([21, 22, 23], "22 puntos"),
    "jokers_per_group": (2, "Caben 2 en cada grupo"),
    "set_max": (3, "Sobra una"),
    "close_max": (4, "Una suelta baja 4 puntos"),
    "close_sum": (True, "Dos sueltas 3 puntos"),
    "close_first_lap": (False, "primera vuelta"),
    "close_over_limit": (False, "con tus sueltas pasas de 70"),
    "all_grouped_points": (-15, "Todo ligado −15 puntos"),
    "joker_run_points": ([-50, -25], "con dos comodines −25 puntos"),
    "chinchon_points": (-100, "Siete seguidas −100 puntos"),
    "lay_off": ("loose_close", "con las siete ligadas, no se coloca"),
    "lay_off_jokers": (False, "Los comodines no se colocan"),
    "max_reshuffles": (2, "2 veces como mucho"),
}


def in_link(value):
    return "_".join(map(str, value)) if isinstance(value, list) else json.dumps(value).strip('"')


def test_every_house_rule_changes_the_rules_page(visit):
    assert OPTIONS.keys() == Rules().to_dict().keys()
    page = visit("/reglas")
    main = page.get_by_role("main")
    expect(main).to_contain_text("Dos sueltas No cierra")
    classic = main.text_content()
    page.goto("/reglas?" + "&".join(f"{field}={in_link(value)}" for field, (value, _) in OPTIONS.items()))
    expect(main).to_contain_text("Cambiar reglas: de la casa")
    changed = main.text_content()
    for words in ("reparte el siguiente", "la misma carta repetida", "Del as al 7 de oros es chinchón"):
        assert words in changed
    assert [field for field, (_, words) in OPTIONS.items() if words in classic or words not in changed] == []

    button(page, "Cambiar reglas").click()
    page.get_by_label("Conga").check()
    expect(main).to_contain_text("Solo cabe uno en cada grupo")
    expect(page).to_have_url(re.compile(r"/reglas\?preset=conga$"))


def test_the_lesson_forgives_wrong_taps_and_ends_in_a_real_game(visit):
    page = visit()
    page.clock.install()
    page.get_by_role("link", name=OFFER).click()
    coach = page.locator(".coach")

    def throw(card):
        held(page, card).click(position={"x": 10, "y": 30})
        button(page, "Tirar").click()

    def watch_the_opponent():
        expect(coach).to_contain_text("Ahora juega Cinquillo")
        wait_until(page, lambda: page.clock.fast_forward(1500) or "Ahora juega" not in coach.text_content())

    button(page, "Empezar").click()
    button(page, "Tomar").click()
    expect(coach).to_contain_text("el 7 de oros no liga")
    page.locator(".pile.stock").click()
    expect(coach).to_contain_text("¡Escalera!")
    button(page, "Seguir").click()
    throw("4c")
    expect(coach).to_contain_text("Toca el rey de espadas")
    expect(page.locator(".held")).to_have_count(8)
    assert_fits(page)
    assert_accessible(page)
    held(page, "12e").click(position={"x": 10, "y": 30})
    expect(coach).to_contain_text("Ahora tira la suelta")
    page.reload()
    expect(coach).to_contain_text("Ahora tira la suelta")
    throw("12e")
    watch_the_opponent()
    button(page, "Tomar").click()
    expect(coach).to_contain_text("¡Trío!")
    button(page, "Seguir").click()
    throw("11c")
    watch_the_opponent()
    page.set_viewport_size(SIDEWAYS)
    button(page, "Robar").click()
    throw("8b")
    expect(coach).to_contain_text("Si tiras boca arriba")
    assert_fits(page)
    button(page, "Cerrar con 2").click()
    button(page, "Colocar el 2 de espadas").click()
    assert_accessible(page)
    button(page, "Ver los puntos").dblclick()
    expect(page.locator(".shown-points b")).to_have_text(["0", "+13"])
    assert page.evaluate("localStorage['chinchon.lessonOffered']") == "false"

    button(page, "Seguir").click()
    button(page, "Poner el comodín").click()
    expect(page.locator(".extra")).to_contain_text("cuenta 50 puntos")
    button(page, "Seguir").click()
    button(page, "Completar el chinchón").click()
    expect(page.locator(".extra .card")).to_have_count(7)
    button(page, "Jugar una partida").click()
    page.wait_for_url("**/t/*")
    expect(page.locator(".held")).to_have_count(7)


def test_the_offer_stops_when_turned_down_or_when_the_lesson_is_left(visit):
    page = visit()
    button(page, "No, gracias").click()
    page.reload()
    expect(button(page, "Jugar ahora")).to_be_visible()
    expect(page.get_by_role("link", name=OFFER)).to_have_count(0)

    page = visit("/aprender", DESKTOP)
    for line in ("Toca el mazo", "¡Escalera!"):
        expect(page.locator(":focus")).to_be_enabled()
        page.keyboard.press("Enter")
        expect(page.locator(".coach")).to_contain_text(line)
    page.get_by_role("link", name="Salir").click()
    expect(button(page, "Jugar ahora")).to_be_visible()
    expect(page.get_by_role("link", name=OFFER)).to_have_count(0)
