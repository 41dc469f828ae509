"""A table by turns as the days pass: its reminders, its limit, and a server that stops meanwhile."""

from contextlib import contextmanager

import pytest

from chinchon import Record
from chinchon.core.verify import verify
from chinchon.rooms.table.deadlines import DAY, HOUR
from chinchon.server.tables import timers
from tests.server.clients import Api, eventually, ok, on_turn
from tests.server.conftest import UNLIMITED
from tests.server.people import Person
from tests.server.turns import BRIEF, by_turns, mark, miss_turn, play_turn, reminders, stay_awake, stored
from tests.servers import Clock, embedded


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def api(serve, clock):
    return serve(clock=clock, seed=1, idle_seconds=0.1)


def test_a_waiting_game_is_only_a_mark_and_its_turn_is_played_after_a_reminder(api, clock):
    late, other = on_turn(by_turns(api, days=3))
    view, dealt, services = late.view(), clock(), api.server.services
    assert (view["due_at"], mark(late)) == (dealt + 3 * DAY, dealt + 2 * DAY)
    eventually(lambda: not len(services.ledger.cache))
    assert not services.timers._timers

    miss_turn(late, clock)
    after = late.view()
    assert reminders(late) == [view["seat"]] and other.view()["your_turn"]
    assert [step["seat"] for step in after["history"][1:]] == [view["seat"]] * 2
    assert after["due_at"] == clock() + 3 * DAY
    assert len(ok(late.get("/since"))["views"]) == 3
    ok(other.post("/resign"))
    assert len(Record.from_json(late.get("/record").text).automatic) == 2 and mark(late) is None


def test_after_a_sleep_the_reminder_comes_first_and_then_a_fair_while(api, clock):
    late, _ = on_turn(by_turns(api, days=1))
    clock.advance(9 * DAY)
    eventually(lambda: reminders(late))
    assert late.view()["due_at"] == mark(late) == clock() + 11 * HOUR

    clock.advance(9 * DAY)  # nobody could play meanwhile
    eventually(lambda: mark(late) == clock() + HOUR)  # so it is not read again each second
    assert late.view()["due_at"] == mark(late) and late.view()["your_turn"]
    stay_awake(api, clock, HOUR + 2)
    eventually(lambda: not late.view()["your_turn"])
    assert len(reminders(late)) == 1


def test_the_limit_puts_no_bot_in_a_seat_and_stops_when_all_have_gone(api, clock):
    first, second = on_turn(by_turns(api, days=1))
    for _ in range(4):
        miss_turn(first, clock)
    view = first.view()
    assert (view["due_at"], mark(first), view["your_turn"]) == (None, None, True)
    assert play_turn(first)["due_at"]
    miss_turn(first, clock)
    player = first.view()["players"][second.view()["seat"]]
    assert (player["missed_turns"], player["stand_in"]) == (3, False)


def test_a_holiday_stops_the_limit_but_not_the_bots(api, clock):
    ana = api.host(seats=3, by_turns=True, days=1)
    ok(ana.post("/bots", level="greedy"))
    bea = ana.invite()
    eventually(lambda: ana.view()["turn"] != 1)
    if bea.view()["your_turn"]:
        play_turn(bea)
    assert ok(bea.post("/pause"))["due_at"] is None
    play_turn(ana)
    eventually(lambda: bea.view()["turn"] == 2)
    clock.advance(40 * DAY)
    assert mark(ana) is None and not reminders(ana)
    assert ok(ana.delete("/pause"))["due_at"] == clock() + DAY


def test_two_processes_remind_once_and_play_once(serve, db, clock):
    one, other = (serve(db, clock=clock) for _ in range(2))
    tables = [by_turns(one, days=1)[0] for _ in range(5)]
    clock.advance(2 * DAY)
    eventually(lambda: all(map(reminders, tables)))
    for _ in range(12 * 12):
        stay_awake(one, clock, 150), stay_awake(other, clock, 150)
    for seat in tables:
        eventually(lambda seat=seat: len(seat.view()["history"]) == 3)
        assert [entry["type"] for entry in stored(seat)[3:]] == ["reminded", "moved", "moved"]


def test_three_people_who_are_never_there_together_play_a_whole_game(tmp_path, clock):
    @contextmanager
    def evening(hours=7):
        """Each visit finds a server that has been stopped since the one before."""
        clock.advance(hours * HOUR)
        with embedded(tmp_path / "games.db", 4, clock, **UNLIMITED) as server, Api(server) as api:
            api.server = server
            yield api

    rules = {**BRIEF, "limit": 50, "close_max": 20}
    with evening() as api:
        people = [Person(api, name) for name in ("Lucía", "Mamá", "Abuelo")]
        seats = [people[0].host(seats=3, by_turns=True, days=2, rules=rules)]
        ok(seats[0].put("/reentry", answer="reenter"))
    for person in people[1:]:
        with evening() as api:
            seats.append(person.at(seats[0].table).through(api))
            ok(seats[-1].post("/seats", name=person.name, contribution="own"))
            view = ok(seats[-1].put("/reentry", answer="reenter"))

    with evening() as api:
        miss_turn(seats[0].holding(None).through(api), clock)
        view = ok(seats[view["turn"]].through(api).post("/pause"))
    with evening(24 * 45) as api:
        assert seats[0].through(api).view()["version"] == view["version"]

    show_downs = [set() for _ in seats]

    def come_back(number, api):
        views = ok(seats[number].through(api).get("/since"))["views"]
        assert all(each["connected"] and not each["stand_in"] for each in views[-1]["players"])
        show_downs[number] |= {each["round"] for each in views if each["result"]}
        return views[-1]

    while view["phase"] != "over":
        with evening() as api:
            assert "next" not in come_back(view["turn"], api)["legal_moves"]
            view = play_turn(seats[view["turn"]].through(api))

    with evening() as api:
        ends = [come_back(number, api) for number in range(3)]
        entries = stored(seats[0].through(api))
        record = Record.from_json(seats[0].through(api).get("/record").text)
    assert view["round"] > 1 and show_downs == [set(range(1, view["round"] + 1))] * 3
    assert all(end["placings"] == view["placings"] and not end["paused"] for end in ends)
    assert sum(entry["type"] == "reminded" for entry in entries) == 1
    assert any(entry.get("beforehand") for entry in entries)
    assert verify(record) == (None, True) and len(record.automatic) == 2


def test_a_backlog_larger_than_one_round_is_all_caught_up(api, clock, monkeypatch):
    monkeypatch.setattr(timers, "_BY_TURNS_AT_ONCE", 2)
    seats = [by_turns(api, days=1)[0] for _ in range(5)]
    clock.advance(DAY)
    eventually(lambda: all(map(reminders, seats)))
    assert {mark(seat) for seat in seats} == {clock() + 11 * HOUR}
