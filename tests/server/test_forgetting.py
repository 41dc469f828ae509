"""Being forgotten leaves no trace, by whatever door the person came, and holds nobody else up."""

import sqlite3
import threading
from contextlib import closing
from functools import partial

import pytest

from chinchon.server.clubs import forgetting
from chinchon.server.players.personal_data import HOLDINGS, Holding, in_steps
from tests.hosts.test_tournaments import Organiser
from tests.server.clients import ok, refusal
from tests.server.clubs import Club
from tests.server.people import Person, game_of
from tests.server.stored import Stored


def stored(api):
    with Stored(api.server.db) as database:
        return database.everything()


@pytest.mark.parametrize("midway", [False, True])
def test_it_finishes_when_a_locked_database_is_back(serve, tmp_path, monkeypatch, midway):
    api, locks = serve(), []
    _, other = game_of([ana := Person(api, "Anacleta"), Person(api, "Bea")])
    with closing(sqlite3.connect(tmp_path / "games.db", check_same_thread=False)) as rival:

        def lock(*_):
            if not locks:
                rival.execute("BEGIN IMMEDIATE")
                locks.append(threading.Timer(2, rival.rollback))
                locks[0].start()

        if midway:
            monkeypatch.setitem(HOLDINGS, "lock", Holding(None, partial(in_steps, lock)))
        else:
            lock()
        assert ok(ana.ask("DELETE", "/me"))["name"] == "Anacleta"
        locks[0].join()
    assert other.view()["players"][0]["name"] == "Anónimo"
    assert "Anacleta" not in stored(api)


def test_what_was_written_with_a_seats_token_goes_too(serve, db):
    api = serve(db)
    seat = api.host("Anacleta")
    other = seat.invite()
    for each in (seat, other):
        ok(each.post("/messages", text="Hola"))
    ana = Person(api, "Anacleta")
    assert ana.ask("PUT", f"/me/games/{seat.table}", token=seat.token).is_success
    assert [each["own"] for each in ok(ana.at(seat.table).get("/messages"))["messages"]] == [True, False]
    ok(ana.ask("DELETE", "/me"))
    assert "Anacleta" not in stored(api)
    assert [each["name"] for each in ok(other.get("/messages"))["messages"]] == ["Bea"]


def let_back(api):
    club = Club(api, ("Ana", "Bernarda"))
    ana, old = club.people
    seats = [club.sit(old), club.sit(ana)]
    ok(seats[0].post("/messages", text="Hola"))
    ok(seats[0].post("/start"))
    ok(seats[1].post("/resign"))
    club.score(old.id, ana.id, keeper=old)
    tournament = Organiser(api, old.token, club=club.link, clock=30)
    ok(tournament.ask("POST", "/signups"))
    ok(club.ask(new := Person(api, "Bernarda"), "POST", "/return", secret=club.way_back(old.id)))
    view = ok(tournament.ask("GET", token=new.token))
    assert (view["organiser"], view["entrant"]) == (True, 0)
    return old, new, tournament


def test_someone_who_was_let_back_into_a_club_goes_with_who_they_were(serve, db):
    old, new, _ = let_back(api := serve(db))
    ok(new.ask("DELETE", "/me"))
    assert [trace for trace in ("Bernarda", old.id, new.id) if trace in stored(api)] == []


def test_a_club_cannot_erase_a_player_who_has_games_outside_it(serve):
    old, new, _ = let_back(api := serve())
    seat, _ = game_of([old, Person(api)])
    ok(new.ask("DELETE", "/me"))
    assert ok(old.ask("GET", "/me"))["name"] == seat.view()["players"][0]["name"] == "Bernarda"


def test_a_club_cannot_erase_a_player_who_has_come_back_within_the_hour(serve):
    old, new, _ = let_back(serve())
    ok(old.ask("GET", "/me"))
    ok(new.ask("DELETE", "/me"))
    assert ok(old.ask("GET", "/me"))["name"] == "Bernarda"


def test_forgetting_who_one_was_leaves_what_was_passed_on(serve):
    old, new, tournament = let_back(api := serve())
    ok(old.ask("DELETE", "/me"))
    for tournament.api in (api, serve()):  # as it is in memory, and as it is stored
        view = ok(tournament.ask("GET", token=new.token))
        assert (view["organiser"], view["entrant"], view["entrants"]) == (True, 0, ["Bernarda"])
    assert old.id not in stored(api)


def test_the_first_to_have_signed_up_takes_over_from_a_forgotten_organiser(api):
    ana, bea, cris, dani = (Person(api, name) for name in ("Ana", "Bea", "Cris", "Dani"))
    own = Organiser(api, ana.token, clock=30)
    for person in (ana, bea, cris, dani):
        ok(own.ask("POST", "/signups", token=person.token))
    ok(ana.ask("DELETE", "/me"))
    assert refusal(own.ask("POST", "/stages", token=cris.token)) == (403, "not_organiser")
    assert ok(own.ask("GET", token=bea.token))["may_draw"]
    ok(bea.ask("DELETE", "/me"))
    (table,) = ok(own.ask("POST", "/stages", token=cris.token))["stages"][0]["tables"]
    assert sorted(table["entrants"]) == [2, 3]


@pytest.mark.parametrize("beforehand", [True, False])
def test_titles_and_tokens_are_seen_to_once_whether_or_not_before_the_club_is_locked(
    serve, db, monkeypatch, beforehand
):
    club = Club(api := serve(db))
    ana, bea, cris = club.people
    club.score(bea.id, cris.id)
    club.score(bea.id, cris.id)
    club.score(cris.id, bea.id)
    ok(club.ask(ana, "POST", "/seasons", season=1))
    hall = Organiser(api, bea.token, club=club.link, entrants=["A", "B"])
    (table,) = hall.draw()
    if not beforehand:  # as if they had come between the two steps
        wind_up = forgetting._wind_up
        monkeypatch.setattr(
            forgetting,
            "_wind_up",
            lambda club, player, done, step: wind_up(club, player, done, step) if step.locks else done,
        )
    ok(bea.ask("DELETE", "/me"))
    (season,) = ok(club.ask(ana, "GET", "/seasons"))["seasons"]
    assert [each["name"] for each in season["champions"]] == ["Anónimo"]
    answer = hall.send(
        "POST", f"/api/sheets/{table['sheet']}/rounds", table["token"], points=[1, 40], closer=0
    )
    assert refusal(answer) == (403, "token_ended")
    assert stored(api).count("tokens_ended") == 1
