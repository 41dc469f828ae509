"""A peña as crowded as it can be, and the ways of arriving at it."""

from functools import cache
from types import SimpleNamespace

from playwright.sync_api import expect

from tests.browser.sweep.scenes import NAMES
from tests.server.clients import Api, ok
from tests.server.clubs import Club


@cache
def crowded(site):
    with Api(SimpleNamespace(url=site)) as api:
        club = Club(api, NAMES, name="Peña de los domingos en casa de la tía")
        first, second, *others = club.people
        ids = [person.id for person in club.people]
        for person, face in zip(club.people, ("abuela", "dama", "gaucho", "flamenca", "moza"), strict=False):
            ok(person.ask("PATCH", "/me", portrait=face))
        guest = ok(club.ask(first, "POST", "/guests", name=NAMES[0]))["player"]
        club.score(*ids)
        ok(club.ask(first, "POST", "/seasons", season=1))
        for order in (ids[3:6], ids[3::-1], [guest, ids[0]]):
            club.score(*order, chinchon=len(order) == 3)
        for person, text in ((second, "¿A qué hora? 😂"), (first, "A las nueve, " + "jaja" * 20)):
            ok(club.ask(person, "POST", "/messages", text=text))
        for person in others:
            club.sit(person)
        club.secret = club.way_back(second.id)
    return club


def club_page(shows, member=None, address=lambda club: club.link):
    def scene(site, visit):
        club = crowded(site)

        def sign_in(page):
            if member is not None:
                page.context.add_cookies(
                    [{"name": "chinchon", "value": club.people[member].token, "url": site}]
                )

        page = visit(f"/p/{address(club)}", prepare=sign_in)
        for words in shows:
            expect(page.locator("main")).to_contain_text(words)
        return page

    return scene


club = club_page(["A las nueve", "Campeones"], member=0)
invitation = club_page(["Sentarme a jugar"])
way_back = club_page(["¿Eres"], address=lambda club: f"{club.id}#token={club.secret}")
