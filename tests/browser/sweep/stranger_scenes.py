"""A busy public server. These scenes get the server itself, and not its address."""

import time

from playwright.sync_api import expect

from tests.browser.pages import button
from tests.browser.sweep.scenes import NAMES
from tests.server.clients import Api, ok
from tests.server.people import Person
from tests.server.stored import Stored
from tests.server.strangers import beat, begun, paired, wait


def among_strangers(lay, shows):
    """`lay` gets eight rated people, and gives the path that the first of them opens."""

    def scene(server, visit):
        with Api(server) as api, Stored(server.db) as stored:
            people = [Person(api, name) for name in NAMES]
            for number, person in enumerate(people):
                stored.plant_rated(person.id, 30 + number, 5 - number, time.time())
            cookie = {"name": "chinchon", "value": people[0].token, "url": server.url}
            path = lay(*people)
        page = visit(server.url + path, prepare=lambda page: page.context.add_cookies([cookie]))
        expect(page.locator("main")).to_contain_text(shows)
        return page

    return scene


def _tables(path):
    def lay(_, first, second, third, *four):
        second.sit(first.host(public=True, clock=60, rules={"limit": 70}).table)
        third.host(seats=2, public=True)
        begun(*four)
        return path

    return lay


def _blocked(own, other, *_):
    ok(own.ask("PUT", f"/me/blocks/{other.id}"))
    return f"/jugador/{own.id}"


def _void(own, other, *_):
    table = paired(own, other)[0].table
    ok(other.at(table).post("/resign"))
    return f"/t/{table}"


home = among_strangers(_tables("/"), "buscan rival")
hall = among_strangers(_tables("/rivales"), "Jugando ahora")
new_table = among_strangers(lambda *_: "/nueva?publica", "Mesa pública")
lobby = among_strangers(lambda own, host, *_: f"/t/{own.sit(host.host(public=True).table).table}", "problema")
game = among_strangers(lambda *people: f"/t/{begun(*people[:4])[0].table}", "Ronda")
won = among_strangers(lambda own, other, *_: f"/t/{beat(own, other)}", "Tu nivel")
void = among_strangers(_void, "Partida anulada")
leaderboard = among_strangers(lambda *_: "/clasificacion", "partidas puntuadas")
profile = among_strangers(lambda _, other, *__: f"/jugador/{other.id}", "Últimas partidas")
own_profile = among_strangers(_blocked, "Desbloquear")


def called(server, visit):
    page = hall(server, visit)
    button(page, "Para dos").click()
    button(page, "Jugar con un bot").click()
    page.locator(".game").wait_for()
    with Api(server) as api:
        rival = Person(api)
        while not wait(rival)["table"]:
            page.wait_for_timeout(200)
    button(page, "Ir a la mesa").wait_for()
    return page
