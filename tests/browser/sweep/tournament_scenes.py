"""Tournaments for the sweep, with the longest names."""

import json
from functools import cache

import httpx
from playwright.sync_api import expect

from tests.browser.pages import button
from tests.browser.sweep.scenes import NAMES
from tests.hosts.test_tournaments import Organiser
from tests.server.clients import ok
from tests.server.people import Person


def _client(site):
    return httpx.Client(base_url=site, trust_env=False, timeout=60)


def _link(own):
    return own.path.replace("/api/tournaments", "/torneo"), f"#token={own.token}"


@cache
def halfway(site):
    """In its second stage: its path, and the fragment that makes the link the organiser's."""
    with _client(site) as api:
        own = Organiser(
            api, entrants=[*NAMES, "Ana", "Luis", "Marta", "Pepe"], finalists=4, rules={"rounds": 5}
        )
        for table in own.draw():
            own.paper(table, -10, 32, 32, 104)
        own.paper(own.draw()[1], 51, 8, None, 40)
        return _link(own)


@cache
def finished(site):
    with _client(site) as api:
        own = Organiser(api, entrants=NAMES[:4], stages=0)
        own.paper(own.draw()[0], 1, 2, 3, 4)
        return _link(own)


@cache
def online(site):
    with _client(site) as api:
        return _link(Organiser(api, clock=60))


def tied(site, visit):
    """The totals of a table at which two tie for first, once saving them has been tried."""
    page = visit("".join(halfway(site)))
    button(page, "Mesa 1").click()
    for field, total in zip(page.get_by_placeholder("no jugó").all(), ("70", "15", "15", ""), strict=True):
        field.fill(total)
    button(page, "Guardar el resultado").click()
    expect(page.get_by_role("alert")).to_contain_text("Toca el nombre de quien ganó")
    return page


def left(site, visit):
    """The end of a table at which the other two have resigned."""
    with _client(site) as api:
        own, people = _signed_up(api, NAMES[:3])
        (table,) = own.draw()
        for person in people[1:]:
            ok(person.at(table["table"]).post("/resign"))
    page = _as(people[0], site, visit, f"/t/{table['table']}")
    expect(page.locator(".placings small", has_text="ausente")).to_have_count(2)
    return page


def public(tournament, page=""):
    return lambda site: tournament(site)[0] + page


def own(tournament, page=""):
    return lambda site: page.join(tournament(site))


def _signed_up(api, names):
    own, people = Organiser(api, clock=600, stages=0), [Person(api, name) for name in names]
    for person in people:
        ok(own.ask("POST", "/signups", token=person.token))
    return own, people


def _as(person, site, visit, path):
    cookie = {"name": "chinchon", "value": person.token, "url": site}
    return visit(path, prepare=lambda page: page.context.add_cookies([cookie]))


def withdrawn(site, visit):
    """The page of an entrant whom the organiser has withdrawn, while others may still sign up."""
    with _client(site) as api:
        own, people = _signed_up(api, NAMES[:3])
        assert ok(own.ask("PATCH", "/entrants/0", withdrawn=True))["takes_entrants"]
    page = _as(people[0], site, visit, _link(own)[0])
    expect(page.locator(".note")).to_contain_text("Quien organiza el torneo te ha retirado")
    return page


def refused(site, visit):
    """The organiser's page, when what was done with no network has met a helper's draw."""
    path, token = halfway(site)
    held = {"type": "organising", "sheet": path.split("/")[-1], "method": "PUT", "route": "stages/1"}
    why = "La partida 2 también se sorteó en otro aparato, y ya se juega con esas mesas."
    totals = f"Mesa 1 · Partida 2: {', '.join(f'{name} 32' for name in NAMES[:4])}"
    waiting = [
        held | {"key": "a", "what": "Sortear la partida 2", "refused": why},
        held | {"key": "b", "what": totals},
    ]
    plant = f"localStorage['chinchon.sheetOutbox'] = {json.dumps(json.dumps(waiting))}"
    page = visit(path + token, prepare=lambda page: page.add_init_script(plant))
    expect(page.get_by_role("alert")).to_have_text(why)
    return page


def at_table(site, visit):
    """The first seat, which among friends would be the host's, before any rival has arrived."""
    with _client(site) as api:
        own, people = _signed_up(api, NAMES[:4])
        (table,) = own.draw()
    page = _as(people[table["entrants"][0]], site, visit, f"/t/{table['table']}")
    expect(page.locator(".held")).to_have_count(7)
    return page
