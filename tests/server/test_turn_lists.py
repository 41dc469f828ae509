"""Whose turn it is, in a player's list of games."""

import json

import pytest

from chinchon.rooms.table.table import Table
from chinchon.server.results import count_waiting
from tests.rooms.host import QUICK
from tests.server.clients import ok
from tests.server.people import Person, game_of
from tests.server.playing import choose
from tests.server.stored import Stored
from tests.server.test_results import RELEASED, as_released, assert_rebuilt_alike, rows
from tests.servers import Clock

DAY = 24 * 3600
RULES = QUICK | {"limit": 50}


def first_loses(view):
    moves = view["legal_moves"]
    return choose(view) if view["seat"] else "retire" if "retire" in moves else moves[0]


def by_turns(*people, **setup):
    host = people[0].host(seats=len(people), by_turns=True, **setup)
    return [host, *(person.sit(host.table) for person in people[1:])]


def give_turn(seats, seat):
    while (view := seats[seats[0].view()["turn"]].view())["seat"] != seat:
        ok(seats[view["seat"]].move(view["legal_moves"][0]))
    return seats[0].table


def tables(person, query):
    return [game["table"] for game in person.games(f"?{query}")]


def waiting(api, person):
    with Stored(api.server.db) as stored, stored.engine.connect() as db:
        return count_waiting(db, person.id, api.server.services.ledger.now())


@pytest.mark.parametrize(
    "begin", [game_of, lambda people, **setup: by_turns(*people, **setup)], ids=["live", "turns"]
)
def test_the_list_says_what_the_table_says_all_through_a_game(serve, db, begin):
    api = serve(db, seed=1)
    people = [Person(api, name) for name in ("Ana", "Bea", "Eva")]
    seats, were_out = begin(people, rules=RULES), False
    while True:
        views = [seat.view() for seat in seats]
        turn = [view["seat"] for view in views if view["your_turn"]]
        for person, view in zip(people, views, strict=True):
            (game,) = person.games()
            assert (game["your_turn"], game["turn"], game["by_turns"]) == (
                view["your_turn"],
                turn,
                view["by_turns"],
            )
            out = view["players"][view["seat"]]["out"] and view["seat"] not in view["offers"]
            assert person.games("?unfinished=true") == ([] if out or view["phase"] == "over" else [game])
            were_out |= out and view["phase"] != "over"
        if not turn:
            break
        ok(seats[turn[0]].move(first_loses(views[turn[0]])))
    assert (game["state"], game["waiting_since"], were_out) == ("over", None, True)
    assert_rebuilt_alike(api)


def test_the_moves_of_a_live_table_write_no_row_and_those_by_turns_are_rebuilt_alike(serve, db):
    api = serve(db, seed=1)
    people = [Person(api, name) for name in ("Ana", "Bea", "Eva")]
    live = game_of(people, rules=RULES)
    give_turn(by_turns(*people, days=2), 1)
    with Stored(db) as stored:
        before = rows(stored)
        while not (view := live[0].view())["went_out"]:
            seat = live[view["waiting"][0]]
            ok(seat.move(first_loses(seat.view())))
        assert (view["winner"], rows(stored)) == (None, before)
    assert_rebuilt_alike(api)


def test_those_that_wait_come_first_by_the_longest_wait_and_in_pages(serve, db):
    api = serve(db, clock=(clock := Clock()))
    ana, bea = Person(api), Person(api, "Bea")
    made = (by_turns(ana, bea), 1), (game_of([ana, bea]), 0), (by_turns(ana, bea), 0)
    for seats, seat in made:
        give_turn(seats, 1 - seat)
        clock.advance(10)
        give_turn(seats, seat)
    hers, older, newer = (seats[0].table for seats, _ in made)
    clock.advance(10)
    lobby = ana.host(by_turns=True).table
    ok(game_of([ana, bea])[0].post("/resign"))
    assert tables(ana, "unfinished=true") == tables(ana, "current=true") == [older, newer, hers, lobby]
    assert tables(bea, "unfinished=true") == [hers, older, newer]
    assert tables(ana, "unfinished=true&limit=3") == [older, newer, hers]
    assert tables(ana, f"unfinished=true&limit=2&after={older}") == [newer, hers]
    assert tables(ana, f"unfinished=true&after={lobby}") == []
    assert (waiting(api, ana), waiting(api, bea)) == (1, 1)


def test_what_pages_poll_reads_no_waiting_room_and_marks_nobody_as_there(serve):
    api = serve(clock=(clock := Clock()))
    ana, bea = Person(api), Person(api, "Bea")
    left, waits = give_turn(game_of([ana, bea]), 0), give_turn(by_turns(ana, bea), 0)
    clock.advance(4 * DAY)
    bots = ana.host(seats=2)
    ok(bots.post("/bots", level="greedy"))
    ok(bots.post("/start"))
    ledger = api.server.services.ledger
    ledger.cache._rooms.clear()
    assert tables(ana, "current=true") == [waits]
    assert not ledger.cache.get(Table, left) and not ledger.cache.get(Table, waits)
    listed = {game["table"]: game["your_turn"] for game in ana.games("?unfinished=true")}
    assert (listed.keys(), listed[left]) == ({left, waits, bots.table}, True)
    assert not ledger.presence.is_at(left, ana.id)


def test_only_what_another_wrote_is_a_message(serve, db):
    api = serve(db)
    ana, bea = Person(api), Person(api, "Bea")
    host = bea.host()
    before_claiming = host.invite("Ana")
    ok(before_claiming.post("/messages", text="Hola"))
    assert ana.ask("PUT", f"/me/games/{host.table}", token=before_claiming.token).is_success
    assert [person.games()[0]["messages"] for person in (ana, bea)] == [0, 1]
    ok(host.post("/messages", text="¿Jugamos?"))
    ok(ana.at(host.table).post("/messages", text="Sí"))
    assert [person.games()[0]["messages"] for person in (ana, bea)] == [2, 3]
    ok(ana.ask("DELETE", "/me"))
    assert bea.games()[0]["messages"] == 0


def test_a_message_waits_on_no_device_once_its_reader_has_moved(serve, db):
    api = serve(db, clock=(clock := Clock()))
    ana, bea = Person(api), Person(api, "Bea")
    seats = by_turns(ana, bea)
    give_turn(seats, 1)
    ok(seats[1].post("/messages", text="Ahora juego"))
    clock.advance(10)
    give_turn(seats, 0)
    assert ana.games()[0]["messages"] == 1
    give_turn(seats, 1)
    assert ana.games()[0]["messages"] == 0
    clock.advance(10)
    ok(seats[1].post("/messages", text="¿Sigues ahí?"))
    assert ana.games()[0]["messages"] == 2
    assert_rebuilt_alike(api)


def test_an_invitation_waits_for_its_answer_until_its_lobby_expires(serve, db):
    api = serve(db, clock=(clock := Clock()))
    ana, bea = Person(api), Person(api, "Bea")
    seats = by_turns(ana, bea)
    ok(seats[1].post("/resign"))
    again = ok(seats[0].post("/rematch"))["table"]
    (asked,), (asking,) = (person.games("?current=true") for person in (bea, ana))
    assert (asked["table"], asked["invited"], asked["your_turn"], asked["host"]) == (again, True, True, 0)
    assert (asking["invited"], asking["your_turn"], asking["turn"], waiting(api, bea)) == (
        False,
        False,
        [1],
        1,
    )
    assert_rebuilt_alike(api)
    clock.advance(31 * DAY)
    assert (bea.games("?current=true"), waiting(api, bea)) == ([], 0)


def test_a_limit_a_holiday_and_a_closed_game_are_told_as_the_table_tells_them(serve, db):
    api = serve(db, clock=(clock := Clock()))
    ana, bea = Person(api), Person(api, "Bea")
    give_turn(seats := by_turns(ana, bea, days=2), 1)
    assert bea.games()[0]["due_at"] == seats[1].view()["due_at"] > clock()
    ok(seats[1].post("/pause"))
    assert [(game["paused"], game["your_turn"], game["due_at"]) for game in bea.games()] == [
        (True, False, None)
    ]
    ok(seats[1].post("/resign"))

    clock.advance(1)
    give_turn(seats := by_turns(ana, bea), 1)
    clock.advance(31 * DAY)
    ok(seats[0].post("/close"))
    closed = bea.games()[0]
    assert (closed["state"], closed["void"], closed["place"], closed["your_turn"]) == (
        "over",
        True,
        None,
        False,
    )
    assert (bea.games("?unfinished=true"), waiting(api, bea), ok(seats[0].get("/notes"))) == (
        [],
        0,
        {"notes": []},
    )
    assert_rebuilt_alike(api)


def test_a_game_that_a_released_version_left_unfinished_says_whose_turn_it_is(serve, db):
    as_released(db)
    api, then = serve(db), json.loads((RELEASED / "expected.json").read_text("utf-8"))
    said = []
    for token in then["tokens"]:
        person = Person(api)
        assert person.ask("PUT", f"/me/games/{then['unfinished']}", token=token).is_success
        said.append([game["your_turn"] for game in person.games("?unfinished=true")])
    assert said == [[False], [True], []]  # the third is out
