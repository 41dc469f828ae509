"""Whatever a careful person does, a clumsy one ends with the same.

A flow gets a person on the first page and the site's address, and gives the state that it ends in.
"""

from functools import partial

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, wait_until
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
    person.does(
        "Forma de jugar",
        page.get_by_role("group", name="Reenganches").get_by_label("Uno", exact=True),
        "Listo",
    )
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
    people = asked(page, "browser")["people"]
    return [(each["name"], each["portrait"]) for each in people]


def asked(page, path):
    return page.request.get(f"/api/{path}", headers={"Chinchon-Page": "playing"}).json()


def a_club(person, site):
    """It is founded, its table is opened, and a sheet is begun with someone who has no phone."""
    page = person.page
    page.goto("/pena")
    page.get_by_label("Nombre de la peña").fill("Los domingos")
    page.get_by_label("Tu nombre").fill("Ana")
    person.does("Crear la peña")
    expect(button(page, "Abrir la mesa")).to_be_visible()
    address = page.url
    person.does("Abrir la mesa")
    page.wait_for_url("**/t/*")
    page.goto(address)
    person.does("Anotar con cartas")
    page.get_by_label("Alguien sin teléfono").fill("Paco")
    person.does("Añadir")
    person.does(page.get_by_role("checkbox", name="Ana"))
    person.does("Empezar a anotar")
    expect(button(page, "Anotar ronda")).to_be_visible()
    sheet = fetched(site, f"sheets/{page.url.split('/')[-1]}")
    club = asked(page, f"clubs/{address.split('/')[-1]}")
    return sheet["players"], len(asked(page, "me/clubs")["clubs"]), len(club["members"]), len(club["games"])


def a_tournament(person, site):
    """Five people play a knock-out, whose totals are typed from paper."""
    page = person.page

    def write(table, *totals):
        person.does(table)
        for field, total in zip(page.get_by_placeholder("no jugó").all(), totals, strict=True):
            field.fill(str(total))
        person.does("Guardar el resultado")
        expect(page.get_by_role("dialog")).to_have_count(0)

    page.goto("/anotador")
    person.does("Organizar un torneo")
    page.get_by_label("¿Quiénes juegan?").fill("Ana\nÍñigo\nLuis\nLola\nPepe")
    person.does("Cambiar el formato", "Eliminatoria")
    person.does("Crear el torneo")
    person.does("Sortear la partida 1")
    write("Mesa 1", 20, 10, 45)
    write("Mesa 2", 5, 7)
    person.does("Sentar a los finalistas")
    expect(page.locator(".seating > li")).to_have_count(1)
    write("Mesa 1", 30, 12)
    tournament = fetched(site, f"tournaments/{page.url.split('/')[-1]}")
    tables = [table for stage in tournament["stages"] for table in stage["tables"]]
    assert [table["totals"] for table in tables] == [[20, 10, 45], [5, 7], [30, 12]]
    return tournament["entrants"], [table["entrants"] for table in tables]


def among_strangers(person, site):
    """A search is begun and given up, and then a public table is opened."""
    page = person.page
    page.goto("/rivales")
    page.get_by_label("Tu nombre").fill("Ana")
    person.does("Para cuatro")
    person.does("Dejar de buscar")
    person.does("Abrir una mesa pública")
    person.does(page.locator("form [type=submit]"))
    page.wait_for_url("**/t/*")
    own = asked(page, "me")["player"]
    tables = fetched(site, "tables")["tables"]
    opened = [table["seats"] for table in tables if table["players"][0]["player"] == own]
    wait_until(page, lambda: not asked(page, "queue")["players"])  # a place left with no network lapses
    return opened, listed(page)


def by_turns(person, site):
    """A short game by turns against a bot: a turn, and then a holiday."""
    page = person.page
    page.goto("/nueva")
    page.get_by_label("Tu nombre").fill("Ana")
    person.does("Por turnos")
    expect(page.get_by_role("checkbox", name="Por turnos")).to_be_checked()
    person.does("Crear la mesa")
    expect(button(page, "Añadir un bot")).to_be_visible()
    person.does("Añadir un bot")
    for step in ("discard", "draw"):
        play([page], lambda _, seen: person.does(*controls_for(page, seen)), until=step)
    person.does("Menú")
    person.does("Me voy de vacaciones", "Poner la pausa")
    expect(page.locator(".prompt")).to_contain_text("Estás de vacaciones")
    view = fetched(site, f"tables/{page.url.split('/')[-1]}")
    return view["rules"]["limit"], view["history"], view["pause_asked"], listed(page)


FLOWS = {
    "people": two_people,
    "game": a_game,
    "sheet": a_sheet,
    "club": a_club,
    "tournament": a_tournament,
    "strangers": among_strangers,
    "turns": by_turns,
}


@pytest.mark.parametrize("name", FLOWS)
def test_a_clumsy_person_ends_as_a_careful_one(name, public, visit):
    site, visit = public.url, partial(visit, public.url)
    careful = FLOWS[name](Careful(visit), site)
    assert FLOWS[name](Clumsy(visit), site) == careful
