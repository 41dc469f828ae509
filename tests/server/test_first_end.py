"""A game belongs to the season in which it first ended, however it is corrected later."""

import pytest

from chinchon.rooms.scorekeeper.sheet import Sheet
from chinchon.server.ledger.projections import rebuild
from chinchon.server.services import PROJECTIONS
from tests.server.clients import ok
from tests.server.clubs import Club
from tests.server.stored import Stored
from tests.servers import Clock

WON = {"points": [1, 30], "closer": 0}
REMOVE, RETYPE, UNDO = ("DELETE", "rounds/r", {}), ("POST", "rounds", WON), ("POST", "undo", {})
CORRECTIONS = {
    "retyped": [REMOVE, RETYPE],
    "undone and retyped": [UNDO, RETYPE],
    "removed by mistake": [REMOVE, UNDO],
    "played on": [("PUT", "rounds/r", {"points": [1, 9], "closer": 0}), RETYPE],
    "stopped": [("PUT", "rounds/r", {"points": [1, 9], "closer": 0}), ("PUT", "stop", {})],
    "from paper": [("PUT", "result", {"totals": [3, 40]})],
    "from paper, twice": [REMOVE, ("PUT", "result", {"totals": [9, 4]}), ("DELETE", "result", {}), RETYPE],
}


class Evening(Club):
    """Each change comes a minute after the last."""

    def __init__(self, serve):
        self.clock = Clock()
        super().__init__(serve(clock=self.clock), names=("Ana", "Bea"))
        self.ana, self.ids = self.people[0], [person.id for person in self.people]

    def change(self, sheet, method, route, body):
        self.clock.advance(60)
        if route == "undo":
            body = {"version": ok(self.ana.ask("GET", f"/sheets/{sheet}"))["version"]}
        return ok(self.ana.ask(method, f"/sheets/{sheet}/{route}", **body))

    def end_season(self):
        self.clock.advance(60)
        ok(self.ask(self.ana, "POST", "/seasons", season=self.view()["season"]))

    def past(self):
        return ok(self.ask(self.ana, "GET", "/seasons"))["seasons"][-1]

    def wins(self):
        """In the first season and in the present one, which a rebuild must not change."""

        def shown():
            return [each["wins"] for each in self.past()["champions"]], self.standing(self.ana.id)["wins"]

        before = shown()
        with Stored(self.api.server.db) as stored, stored.engine.begin() as connection:
            rebuild(PROJECTIONS, connection)
        assert shown() == before
        return before


@pytest.fixture
def club(serve):
    return Evening(serve)


def as_released(monkeypatch):
    monkeypatch.setattr(Sheet, "dated", lambda _, entry, __: entry)


@pytest.mark.parametrize("released", [False, True])
def test_no_correction_moves_it(club, monkeypatch, released):
    if released:
        as_released(monkeypatch)
    sheets, ended_at = [club.score(*club.ids) for _ in CORRECTIONS], club.clock()
    club.end_season()
    monkeypatch.undo()
    for sheet, (name, changes) in zip(sheets, CORRECTIONS.items(), strict=True):
        assert [club.change(sheet, *change) for change in changes][-1]["ended_at"] == ended_at, name
    assert club.wins() == ([len(sheets)], 0)
    assert {game["at"] for game in club.ana.sheets()} == {ended_at}


def test_while_it_is_reopened_its_season_says_so(club):
    sheet = club.score(*club.ids)
    club.end_season()
    club.change(sheet, *REMOVE)
    assert (club.wins(), club.past()["reopened"]) == (([], 0), [sheet])
    club.change(sheet, "POST", "rounds", {"points": [30, 1], "closer": 1})
    assert ([each["name"] for each in club.past()["champions"]], club.past()["reopened"]) == (["Bea"], [])


def test_a_game_that_a_correction_ends_is_of_the_season_of_that_correction(club):
    club.score(*club.ids)
    sheet = ok(club.ask(club.ana, "POST", "/sheets", members=club.ids))["sheet"]
    club.change(sheet, "POST", "rounds", {"id": "r", "points": [1, 3], "closer": 0})
    club.end_season()
    club.change(sheet, "PUT", "rounds/r", WON)
    assert club.wins() == ([1], 1)


def test_a_game_that_an_earlier_release_moved_stays_where_it_was_stored(club, monkeypatch):
    as_released(monkeypatch)
    sheet = club.score(*club.ids)
    club.end_season()
    club.change(sheet, *REMOVE), club.change(sheet, *RETYPE)
    monkeypatch.undo()
    assert club.wins() == ([], 1)
