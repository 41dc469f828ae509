"""How the server tells its rooms who is there, and plays what is due. Its clock moves only when told."""

from tests.rooms.host import QUICK
from tests.server.clients import Api, eventually, ok, on_turn, refusal
from tests.server.stored import Stored
from tests.servers import Clock, embedded


def leave(absent, live):
    """Close the tab, and wait until the table has seen it."""
    seat = absent.view()["seat"]
    with absent.live() as leaving:
        leaving.view()
    live.view(lambda view: not view["players"][seat]["connected"])
    return seat


def nothing_is_due(api, seat):
    with Stored(api.server.db) as stored:
        eventually(lambda: stored.due_at(seat.table) is None)


def test_a_bot_stands_in_for_a_closed_tab_until_its_person_acts(api):
    absent, other = on_turn(api.game(rules={"close_first_lap": False}))
    with other.live() as live:
        live.view()
        assert refusal(other.post(f"/seats/{absent.view()['seat']}/stand-in")) == (409, "still_here")
        seat = leave(absent, live)
        ok(other.post(f"/seats/{seat}/stand-in"))
        live.view(lambda view: view["legal_moves"])
        with absent.live() as back:
            player = back.view()["players"][seat]
            assert (player["stand_in"], player["connected"]) == (True, True)
            assert not ok(absent.delete("/stand-in"))["players"][seat]["stand_in"]


def test_the_clock_plays_for_all_to_see_and_an_old_timer_never_plays_a_later_turn(serve):
    api = serve(clock=(clock := Clock()))
    first, second = on_turn(api.game(clock=10))
    with second.live() as live, first.holding(None).live() as watching:
        live.view()
        clock.advance(9)
        version = ok(first.move(ok(first.move("draw"))["legal_moves"][0]))["version"]
        clock.advance(3)  # past the first turn's time
        assert [live.message("version")["version"] for _ in range(6)][-1] == version
        clock.advance(9)
        for socket in (live, watching):
            assert socket.view(lambda view: len(view["history"]) == 5)["history"][-1]["action"] == "discard"


def test_a_timed_table_rests_while_it_is_empty_and_after_a_restart(serve, tmp_path):
    clock = Clock()
    with embedded(tmp_path / "games.db", clock=clock) as server, Api(server) as api:
        slow, other = on_turn(api.game(clock=10))
        version = slow.view()["version"]
    clock.advance(500)
    api = serve(clock=clock)
    nothing_is_due(api, slow)
    with other.through(api).live() as live:
        view = live.view()
        assert (view["version"], view["waiting_since"]) == (version, clock())
    eventually(lambda: not slow.through(api).holding(None).view()["players"][view["seat"]]["connected"])
    clock.advance(500)
    with other.through(api).live() as live:
        view = live.view()
        assert (view["version"], view["waiting_since"]) == (version, clock())
        clock.advance(10)
        live.view(lambda view: view["version"] == version + 2)


def test_a_pause_is_agreed_and_ended_over_http(serve):
    api = serve(clock=Clock())
    ana, bea = api.game(clock=10)
    assert ok(ana.post("/pause"))["pause_asked"] == [0]
    assert ok(bea.post("/pause"))["paused"]
    nothing_is_due(api, ana)
    assert not ok(ana.delete("/pause"))["paused"]


def test_bots_finish_at_once_on_request_or_when_the_last_watcher_goes(serve):
    api = serve(clock=(clock := Clock()))
    (asker,), (leaver,) = (api.game(people=1, bots=2, pace=5, rules=QUICK) for _ in range(2))
    assert refusal(asker.post("/skip")) == (409, "people_playing")
    assert ok(asker.put("/pace", pace=4))["pace"] == 4
    ok(asker.post("/resign"))
    assert ok(asker.post("/skip"))["skipping"]
    eventually(lambda: asker.view()["placings"])
    ok(leaver.post("/resign"))
    clock.advance(40)
    eventually(lambda: leaver.holding(None).view()["placings"])


def test_the_host_gives_a_lost_seat_back_and_everyone_sees_that(serve):
    ana, bea, carlos = serve(clock=(clock := Clock())).game(people=3)
    hand = bea.view()["hand"]
    clock.advance(29)
    assert refusal(ana.post("/seats/1/recovery")) == (409, "still_here")
    clock.advance(12)
    token = ok(ana.post("/seats/1/recovery"))["token"]
    assert bea.holding(token).view()["hand"] == hand
    assert refusal(bea.get()) == (403, "wrong_token")
    assert carlos.view()["players"][1]["recovered"] == 1
