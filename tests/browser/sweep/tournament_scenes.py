"""Tournaments for the sweep, with the longest names."""

from functools import cache

import httpx

from tests.browser.sweep.scenes import NAMES
from tests.hosts.test_tournaments import Organiser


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
        own.paper(own.draw()[1], 51, 8, 23, 40)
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


def public(tournament, page=""):
    return lambda site: tournament(site)[0] + page


def own(tournament, page=""):
    return lambda site: page.join(tournament(site))
