"""A peña's games by turns, and the dialogs that begin one."""

from functools import cache
from itertools import cycle, islice
from types import SimpleNamespace

from playwright.sync_api import expect

from tests.browser.sweep.club_scenes import club as with_none
from tests.browser.sweep.scenes import NAMES
from tests.server.clients import Api, ok
from tests.server.clubs import Club


@cache
def busy(site):
    """The second member has more games than are shown, and a challenge that was declined."""
    with Api(SimpleNamespace(url=site)) as api:
        club = Club(api, NAMES, name="Peña de los domingos en casa de la tía", rules={"limit": 100})
        first, second, *others = club.people
        for person, face in zip(club.people, ("abuela", "dama", "gaucho", "flamenca", "moza"), strict=False):
            ok(person.ask("PATCH", "/me", portrait=face))
        club.game_by_turns(first, second, others[0], days=3)
        club.challenge(others[0], first)
        club.challenge(others[1], second, first, *others[2:])
        ok(first.at(club.challenge(second, first).table).delete("/seats/1"))
        for rival in islice(cycle(others), 8):
            rival.sit(second.host(2, club=club.id, by_turns=True).table)
        club.challenge(others[2], seats=3)
    return club


def by_turns(site, visit):
    club = busy(site)
    cookie = {"name": "chinchon", "value": club.people[1].token, "url": site}
    page = visit(f"/p/{club.link}", prepare=lambda page: page.context.add_cookies([cookie]))
    expect(page.locator("main")).to_contain_text("partidas más")
    return page


SCREENS = {
    "club-turns": [by_turns],
    "club-turns-unfolded": [by_turns, "partidas más"],
    "club-turns-new": [by_turns, "Otra partida por turnos", NAMES[3]],
    "club-turns-challenge": [with_none, NAMES[3], "Retar por turnos"],
}
