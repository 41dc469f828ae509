"""Whatever a careful person does, a clumsy one ends with the same.

A flow gets a person on the first page and the site's address, and gives the state that it ends in.
"""

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.pages import button
from tests.browser.people import Careful, Clumsy
from tests.browser.player import controls_for, play


def fetched(site, path):
    return httpx.get(f"{site}/api/{path}", trust_env=False).raise_for_status().json()


def listed(page):
    """How many games and sheets the first page remembers."""
    page.goto("/")
    expect(button(page, "Jugar ahora")).to_be_visible()
    return page.locator("a[href^='/t/'], a[href^='/s/']").count()


def a_game(person, site):
    """A round against a bot, the first turn of the next, and a resignation."""
    page = person.page

    def move(_, seen):
        person.does(*controls_for(page, seen))

    person.does("Jugar ahora")
    play([page], move, until="next")
    for step in ("discard", "draw"):
        play([page], move, until=step)
    person.does("Menú")
    person.does("Abandonar la partida", button(page, "Abandonar", exact=True))
    expect(button(page, "Revancha")).to_be_visible()
    return fetched(site, f"tables/{page.url.split('/')[-1]}/record")["events"], listed(page)


def a_sheet(person, site):
    """Three rounds with a re-entry, of which the first is then corrected and the last taken back."""
    page = person.page

    def key(name):
        return button(page.get_by_role("dialog"), name, exact=True)

    def write(closer, how, *others):
        for name in ("Anotar ronda", closer, how):
            person.does(name)
        for points, then in zip(others, ("Siguiente", "Siguiente", "Anotar"), strict=True):
            person.does(*map(key, str(points)), key(then))
        expect(page.get_by_role("dialog")).to_have_count(0)

    page.goto("/anotador")
    for number, name in enumerate(("Ana", "Luis", "Marta", "Pepe"), 1):
        page.get_by_label(f"Jugador {number}", exact=True).fill(name)
        page.keyboard.press("Enter")
    person.does(page.get_by_role("group", name="Reenganches").get_by_label("Uno", exact=True))
    person.does("Empezar a anotar")
    write("Ana", "Todo ligado", 88, 7, 1)
    write("Marta", key("3"), 2, 11, 25)
    person.does(button(page, "Sí", exact=True))
    write("Luis", key("0"), 4, 5, 6)
    person.does("Corregir la ronda 1")
    person.does(key("Corregir"), "Marta 7", key("9"), key("Guardar"))
    person.does("Deshacer")
    person.does("Borrar la ronda 3")
    expect(button(page, "Corregir la ronda 3")).to_have_count(0)
    sheet = fetched(site, f"sheets/{page.url.split('/')[-1]}")
    assert sheet["totals"] == [1, 12, 12, 3]
    return sheet["players"], sheet["rules"], sheet["rows"], listed(page)


def two_people(person, site):
    """A second person is added to the phone, and the first takes it back."""
    page = person.page
    page.request.post("/api/players", data={"name": "Ana"})
    page.goto("/yo")
    person.does("Añadir a otra persona")
    page.get_by_label("Tu nombre").fill("Bea")
    for name in ("Gaucho", "Reina", "Guardar", "Cambiar a Ana"):
        person.does(name)
    expect(button(page, "Cambiar a Bea")).to_be_visible()
    people = page.request.get("/api/browser", headers={"Chinchon-Page": "playing"}).json()["people"]
    return [(each["name"], each["portrait"]) for each in people]


FLOWS = {"people": two_people, "game": a_game, "sheet": a_sheet}


@pytest.mark.parametrize("name", FLOWS)
def test_a_clumsy_person_ends_as_a_careful_one(name, site, visit):
    careful = FLOWS[name](Careful(visit), site)
    assert FLOWS[name](Clumsy(visit), site) == careful
