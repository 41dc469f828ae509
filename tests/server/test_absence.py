"""Nobody can hold up a table: presence, stand-ins, clocks and lost seats."""

from tests.server.clients import eventually, ok, on_turn, play_until, refusal
from tests.server.stored import Stored
from tests.server.test_play import QUICK


def leave(absent, live):
    """Close the tab, and wait until the table has seen it."""
    seat = absent.view()["seat"]
    with absent.live() as leaving:
        leaving.view()
    live.view(lambda view: not view["players"][seat]["connected"])
    return seat


def test_a_bot_stands_in_for_a_closed_tab_until_it_opens_again(api):
    absent, other = on_turn(api.game())
    with other.live() as live:
        live.view()
        assert refusal(other.post(f"/seats/{absent.view()['seat']}/stand-in")) == (409, "still_here")
        seat = leave(absent, live)
        ok(other.post(f"/seats/{seat}/stand-in"))
        assert live.view(lambda view: view["legal_moves"])["players"][seat]["stand_in"]
        with absent.live() as back:
            player = back.view()["players"][seat]
            assert (player["stand_in"], player["connected"]) == (False, True)


def test_a_stand_in_takes_the_game_to_its_end(api):
    ana, bea = api.game(rules=QUICK)
    with ana.live() as live:
        live.view()
        ok(ana.post(f"/seats/{leave(bea, live)}/stand-in"))
    assert play_until([ana])["phase"] == "over"


def test_a_player_who_is_here_but_never_moves_can_be_stood_in_for(serve):
    dawdler, other = on_turn(serve(patience_seconds=0.3).game())
    seat = dawdler.view()["seat"]
    with dawdler.live() as live:
        live.view()
        eventually(lambda: other.post(f"/seats/{seat}/stand-in").is_success)
        live.view(lambda view: view["turn"] != seat)
        assert not ok(dawdler.delete("/stand-in"))["players"][seat]["stand_in"]


def test_only_a_persons_seat_takes_a_stand_in(api):
    (ana,) = api.game(people=1, bots=1)
    assert refusal(ana.post("/seats/1/stand-in")) == (409, "seat_is_bot")
    assert refusal(ana.post("/seats/-1/stand-in")) == (404, "unknown_seat")


def test_the_clock_plays_a_whole_turn_for_all_to_see_and_hands_over_after_three(api, shared):
    slow, other = on_turn(api.game(clock=1, rules={"limit": 1000}))
    with other.live() as live, slow.holding(None).live() as watching:
        for socket in (live, watching):
            steps = socket.view(lambda view: len(view["history"]) >= 3)["history"]
            assert steps[1]["action"] in ("draw", "take")
            assert steps[2]["action"] == "discard"
        version = live.view(lambda view: any(player["stand_in"] for player in view["players"]))["version"]
    ok(other.post("/resign"))
    with Stored(shared.db) as stored:
        facts = [fact for entry in stored.entries(slow.table)[:version] for fact in entry.get("facts", ())]
    assert sum(fact.get("move", "").startswith("discard") for fact in facts) == 5


def test_an_old_timer_never_plays_a_later_turn(api, shared):
    first, second = on_turn(api.game(clock=3))
    with second.live() as live:
        live.message("version")  # some of the first turn's time has gone
        ok(first.move(ok(first.move("draw"))["legal_moves"][0]))
        version = live.view(lambda view: view["legal_moves"])["version"]
        live.view(lambda view: view["version"] > version)
    ok(second.post("/resign"))
    with Stored(shared.db) as stored:
        discard, timed_out = stored.entries(first.table)[version - 1 : version + 1]
    assert timed_out["by"] == "clock"
    assert timed_out["at"] - discard["at"] >= 3


def test_a_bot_waits_for_its_pace(api, shared):
    (ana,) = api.game(people=1, bots=1, pace=0.1)
    play_until([ana], lambda view: view["version"] >= 7)
    with Stored(shared.db) as stored:
        entries = stored.entries(ana.table)
    waits = [
        entry["at"] - entries[at - 1]["at"] for at, entry in enumerate(entries) if entry.get("by") == "bot"
    ]
    assert min(waits) >= 0.099


def test_the_host_gives_a_lost_seat_back_and_everyone_sees_that(serve):
    ana, bea, carlos = serve(away_seconds=0.5).game(people=3)
    hand = bea.view()["hand"]
    with bea.live() as live:
        live.view()
        assert refusal(ana.post("/seats/1/recovery")) == (409, "still_here")
    assert refusal(carlos.post("/seats/1/recovery")) == (403, "not_host")
    token = eventually(lambda: ana.post("/seats/1/recovery").json().get("token"))
    assert bea.holding(token).view()["hand"] == hand
    assert refusal(bea.get()) == (403, "wrong_token")
    assert carlos.view()["players"][1]["recovered"] == 1
