"""The server's computer sleeps, and afterwards nothing has changed. A clock that leaps an hour is a sleep."""

import asyncio
import os
import signal
import time

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from chinchon.rooms.table.table import Table
from chinchon.server.surroundings import REAL
from tests.hosts.test_tournaments import Organiser
from tests.server.clients import PATIENCE, Api, eventually, ok, on_turn
from tests.server.people import Person
from tests.server.stored import Stored
from tests.server.strangers import begun, paired, wait
from tests.servers import Clock, ForkedServer, embedded

HOUR = 3600


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def api(serve, clock):
    return serve(clock=clock, seed=1)


def people(api, count):
    return [Person(api, f"P{number}") for number in range(count)]


def watched(seat):
    return seat.holding(None).view()


def tournament_table(api):
    own, both = Organiser(api, table_size=2, stages=1, clock=30), people(api, 2)
    for person in both:
        ok(own.ask("POST", "/signups", token=person.token))
    (drawn,) = own.draw()
    return own, [person.at(drawn["table"]) for person in both]


def is_closed(live):
    with pytest.raises(ConnectionClosed):
        live.message("never")
    return True


def test_a_tournaments_table_forfeits_nobody_until_it_has_been_seen_empty(api, clock):
    own, seats = tournament_table(api)
    version = [seat.view() for seat in seats][-1]["version"]
    for seconds in (HOUR, 119):
        clock.advance(seconds)
        assert own.view()["stages"][0]["tables"][0]["places"] is None
        assert watched(seats[0])["version"] == version
    clock.advance(2)
    assert own.view()["stages"][0]["tables"][0]["points"] == [0, 0]


def test_a_move_that_comes_before_any_chore_loses_no_reserve(api, clock):
    mover, _ = on_turn(begun(*people(api, 2)))
    version = mover.view()["version"]
    clock.advance(HOUR)
    view = ok(mover.post("/moves", move="draw", version=version))
    assert [player["reserve"] for player in view["players"]] == [30, 30]


def test_nobody_leaves_a_quick_game_that_had_just_been_dealt(api, clock):
    mover, rival = on_turn(paired(*people(api, 2)))
    version = watched(mover)["version"]
    clock.advance(HOUR)
    woke = clock()
    view = watched(mover)
    assert (view["version"], view["waiting_since"]) == (version, woke)
    clock.advance(200)
    with Stored(api.server.db) as stored:
        eventually(lambda: stored.due_at(mover.table) is None)
    with rival.live() as live:
        view = live.view()
        assert (view["version"], view["void"], view["waiting_since"]) == (version, False, clock())


def test_sockets_are_closed_and_a_timed_table_rests_until_somebody_is_back(api, clock):
    first, second = on_turn(api.game(clock=10))
    with first.live() as gone, second.live() as also_gone:
        version = [each.view() for each in (gone, also_gone)][-1]["version"]
        clock.advance(HOUR)
        assert not any(player["connected"] for player in watched(first)["players"])
        assert is_closed(gone) and is_closed(also_gone)
    clock.advance(60)
    with Stored(api.server.db) as stored:
        eventually(lambda: stored.due_at(first.table) is None)
    with second.live() as live:
        view = live.view()
        assert (view["version"], view["waiting_since"]) == (version, clock())


def test_the_host_stays_host_for_as_long_as_after_a_restart(api, clock):
    guest = api.host().invite()
    clock.advance(HOUR)
    assert guest.view()["host"] == 0
    clock.advance(31)
    assert guest.view()["host"] == 1


def test_a_step_in_which_the_server_falls_asleep_runs_again(api, clock):
    table, ledger, times = api.game(clock=10)[0].table, api.server.services.ledger, []

    def decide(step):
        if not times:
            clock.advance(HOUR)
        times.append(step.now)
        return step.moment(step.read(Table, table)).now

    assert asyncio.run_coroutine_threadsafe(ledger.run(decide), ledger.presence._loop).result() == clock()
    assert times == [clock() - HOUR, clock()]


def test_the_queue_keeps_a_place_and_seats_nobody_who_has_not_come_back(api, clock):
    ana, gone, late, bea, cris = people(api, 5)
    for person in (ana, gone, late):
        wait(person, 4)
    clock.advance(9)
    wait(ana, 4)
    clock.advance(HOUR)
    assert [wait(person, 4)["table"] for person in (bea, cris)] == [None, None]
    back = wait(ana, 4)
    assert (back["table"], back["waited"], back["crowd"]["four"]) == (None, pytest.approx(9), 3)
    assert ok(gone.ask("GET", "/queue"))["players"] == 4
    clock.advance(14)
    assert wait(late, 4)["table"]
    clock.advance(2)
    assert (gone.games(), ok(gone.ask("GET", "/queue"))["players"]) == ([], None)


def test_nor_does_it_after_a_quick_restart(serve, clock, tmp_path):
    with embedded(tmp_path / "games.db", clock=clock) as server, Api(server) as api:
        wait(ana := Person(api))
    clock.advance(3)
    api = serve(clock=clock)
    assert wait(Person(api, "Bea"))["table"] is None
    assert wait(Person(api, token=ana.token))["table"]


def test_a_process_that_slept_alone_hears_again_who_is_at_the_other(serve, postgres, clock):
    db = postgres.new_database()
    awake, sleeper = serve(db, clock=Clock()), serve(db, clock=clock)
    ana, _ = awake.game()
    with ana.live() as live:
        live.view()
        eventually(lambda: watched(ana.through(sleeper))["players"][0]["connected"])
        clock.advance(HOUR)
        eventually(
            lambda: [p["connected"] for p in watched(ana.through(sleeper))["players"]] == [True, False]
        )
        assert live.message("version")


def test_two_processes_that_slept_together_do_not_tell_each_other_of_ghosts(serve, postgres, clock):
    db = postgres.new_database()
    one, other = serve(db, clock=clock), serve(db, clock=clock)
    ana, bea = one.game(clock=10)
    with ana.live() as first, bea.through(other).live() as second:
        version = [each.view() for each in (first, second)][-1]["version"]
        eventually(lambda: all(player["connected"] for player in watched(ana)["players"]))
        clock.advance(HOUR)
        assert is_closed(first) and is_closed(second)
    for view in (watched(ana), watched(ana.through(other))):
        assert (view["version"], [player["connected"] for player in view["players"]]) == (
            version,
            [False] * 2,
        )


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="Windows cannot stop a process")
def test_a_process_that_is_really_stopped(tmp_path):
    with ForkedServer(tmp_path / "games.db") as server, Api(server) as api:
        mover, _ = on_turn(api.game(clock=5))
        ghost = Person(api)
        with mover.live() as live:
            version = live.view()["version"]
            os.kill(server.process.pid, signal.SIGSTOP)
            api.timeout = 0.2
            for ask in (mover.view, lambda: wait(ghost)):  # the system holds these for it
                with pytest.raises(httpx.TimeoutException):
                    ask()
            api.timeout = PATIENCE
            time.sleep(REAL.longest_gap)
            woke = time.time()
            os.kill(server.process.pid, signal.SIGCONT)
            assert is_closed(live)
        assert wait(Person(api, "Bea"))["table"] is None
        view = watched(mover)
        assert (view["version"], view["waiting_since"] >= woke) == (version, True)
        assert not any(player["connected"] for player in view["players"])
