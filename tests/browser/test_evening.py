"""A sheet on an evening that does not go to plan."""

import re

from playwright.sync_api import expect

from tests.browser.player import Sheet
from tests.browser.test_sheet import TELEVISION, expect_totals, press, score, type_points

THREE = ["Ana", "Luis", "Marta"]


def test_people_come_and_go_the_rules_change_and_they_stop_early(site, visit):
    page = visit(Sheet(site, THREE, [10, 90, 20], rounds=5).link)
    expect(page.get_by_role("heading", name="Ronda 2 de 5")).to_be_visible()
    press(page, "Jugadores")
    page.get_by_label("Ana: Se va").check()
    press(page, "Llega alguien")
    page.get_by_label("Nombre").fill("Eva")
    page.get_by_label("O con estos").fill("30")
    press(page, "Añadir a la hoja")
    expect_totals([page], 10, 90, 20, 30)

    score(page, "Marta", "1", 2, 15)
    press(page, "Reglas de la casa", "Cambiar las reglas")
    page.get_by_role("group", name="Reenganches").get_by_label("Uno", exact=True).check()
    page.get_by_label("Para reengancharse").select_option(label="2 jugadores")
    press(page, "Guardar")
    expect(page.get_by_text("Luis se pasa con 105. ¿Se reengancha con 32?")).to_be_visible()
    press(page, "Sí", "Jugadores")
    page.get_by_label("Ana: Se va").uncheck()
    expect(page.get_by_text("Vuelve con 32 puntos.")).to_be_visible()
    press(page, "Guardar")
    expect_totals([page], 32, 32, 21, 32)

    press(page, "Jugadores")
    for box in page.get_by_label("Se va").all():
        box.check()
    press(page, "Guardar")
    expect(page.get_by_role("heading", name="¡Gana Marta!")).to_be_visible()
    expect(page.locator(".standings li")).to_contain_text(["1.º puesto", *["2.º puesto"] * 3])

    press(page, "Otra partida")
    page.get_by_role("checkbox", name="Luis").uncheck()
    press(page, "Añadir jugador")
    page.keyboard.type("Fede\n")
    expect(page.locator(".standing-name b")).to_have_text(["Ana", "Marta", "Eva", "Fede"])


def test_a_removed_round_comes_back_and_a_forgotten_one_goes_in(site, visit):
    page = visit(Sheet(site, THREE, [1, 1, 1], [2, 20, 2]).link)
    press(page, "Corregir la ronda 2", "Borrar la ronda 2", "Borrar")
    expect_totals([page], 1, 1, 1)
    score(page, "Ana", "3", 3, 3)
    press(page, "Deshacer", "Borrar la ronda 2")
    expect_totals([page], 1, 1, 1)
    press(page, "Deshacer", "Recuperar la ronda borrada")
    expect_totals([page], 3, 21, 3)
    press(page, "Corregir la ronda 2", "Falta una ronda antes de esta", "Ana", "0")
    type_points(page, 7, 8)
    expect(page.locator(".score-sheet tbody tr")).to_contain_text(["+1", "+7", "+20"])

    press(page, "Anotar ronda", "Luis", "Chinchón Gana la partida", "Cerrar ventana")
    press(page, "Anotar ronda", "Marta", "Chinchón Gana la partida", "Anotar")
    press(page, "Corregir la ronda 1", "Corregir", "Marta 1")
    type_points(page, 101)
    expect(page.get_by_role("alert")).to_contain_text("El chinchón de Marta ya no cuenta.")


def test_two_keepers_and_a_television_stay_on_one_sheet(site, visit):
    sheet = Sheet(site, THREE, [1, 1, 1])
    first, second = visit(sheet.link), visit(sheet.link)
    press(first, "Compartir")
    address = "http://" + first.locator(".sheet-address").inner_text()
    first.keyboard.press("Escape")
    television = visit(address, TELEVISION)
    everyone = (first, second, television)

    press(second, "Anotar ronda", "Ana", "2")
    score(first, "Ana", "2", 5, 6)
    type_points(second, 5, 7)
    expect(second.get_by_role("alert")).to_contain_text(re.compile(r"ya ha anotado la ronda 2.*\+6.*\+7"))
    press(second, "Es la misma: descartar la mía")
    expect_totals(everyone, 3, 6, 7)

    press(first, "Empezar de nuevo", "Empezar")
    expect_totals(everyone, 0, 0, 0)
    first.go_back()
    expect(first.get_by_role("main").get_by_text("Se ha empezado otra partida.")).to_be_visible()
    score(first, "Ana", "1", 1, 1)
    expect_totals(everyone, 4, 7, 8)
    press(second, "Empezar de nuevo", "Empezar")
    expect_totals(everyone, 0, 0, 0)
    television.goto(address)
    expect_totals([television], 0, 0, 0)
