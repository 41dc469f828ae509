"""The first page of someone who has games by turns."""

from types import SimpleNamespace

from playwright.sync_api import expect

from tests.browser.sweep.scenes import NAMES
from tests.server.clients import Api, ok
from tests.server.people import Person
from tests.server.test_turn_lists import by_turns, give_turn


def of_a_player(lay, shows, path="/"):
    """`lay` gets eight people, and the page is the first one's."""

    def scene(site, visit):
        with Api(SimpleNamespace(url=site)) as api:
            people = [Person(api, name) for name in NAMES]
            lay(*people)
        cookie = {"name": "chinchon", "value": people[0].token, "url": site}
        page = visit(path, prepare=lambda page: page.context.add_cookies([cookie]))
        expect(page.locator("main")).to_contain_text(shows)
        return page

    return scene


def _resting(me, *others):
    give_turn(by_turns(me, others[0]), 1)
    give_turn(by_turns(me, *others[:4]), 2)
    me.host(by_turns=True)


def _waiting(me, *others):
    give_turn(seats := by_turns(me, *others[:3], days=3), 0)
    ok(seats[1].post("/messages", text="¡Hola!"))
    ended = by_turns(others[4], me)
    ok(ended[1].post("/resign"))
    ok(ended[0].post("/rematch"))
    _resting(me, *others)


waiting = of_a_player(_waiting, "Tienes un mensaje")
resting = of_a_player(_resting, "3 partidas en marcha")

SCREENS = {
    "home-turn": [waiting],
    "home-turn-lists": [waiting, "Más opciones", "esperando a otros"],
    "home-turn-resting": [resting, "en marcha"],
    "my-games-by-turns": [of_a_player(_waiting, "Te han retado", "/yo/partidas")],
}
