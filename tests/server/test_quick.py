"""The queue, the quick game and the rating."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from chinchon.server.ledger.projections import rebuild
from chinchon.server.services import PROJECTIONS
from chinchon.server.storage.schema import quick_seats
from chinchon.server.strangers.pairing import Waiter, company_for
from tests.server.clients import eventually, ok, on_turn, play_until, refusal
from tests.server.people import Person
from tests.server.stored import Stored
from tests.server.strangers import beat, begun, paired, standing, wait
from tests.servers import Clock

DAY = 24 * 3600


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def api(serve, clock):
    return serve(clock=clock, seed=1, max_pace=0, away_seconds=3600)


def people(api, count):
    return [Person(api, f"P{number}") for number in range(count)]


def test_two_who_wait_on_different_servers_get_one_table(serve, db):
    ana, bea = Person(serve(db)), Person(serve(db), "Bea")
    assert [wait(ana)["table"] for _ in range(2)] == [None, None]
    assert ok(bea.ask("GET", "/queue"))["crowd"] == {"two": 1, "four": 0, "playing": 0}
    table = wait(bea)["table"]
    assert wait(ana)["table"] == wait(ana, 4)["table"] == ok(ana.ask("DELETE", "/queue"))["table"] == table
    view = ana.at(table).view()
    assert (view["phase"], view["rated"], view["clock"], view["reserve"]) == ("playing", True, 20, 30)
    assert [player["name"] for player in view["players"]] == ["Ana", "Bea"]
    assert wait(ana)["crowd"] == {"two": 0, "four": 0, "playing": 2}


def test_a_crowd_that_asks_all_at_once_is_seated_once_each(serve, db):
    servers = [serve(db), serve(db)]
    crowd = [Person(servers[number % 2]) for number in range(12)]
    with ThreadPoolExecutor(12) as threads:
        list(threads.map(lambda person: person.ask("POST", "/queue", players=4), crowd * 2))
    for person in crowd:  # whoever was told that the database was busy
        wait(person, 4)
    assert [len(person.games()) for person in crowd] == [1] * 12
    assert len({person.games()[0]["table"] for person in crowd}) == 3


def test_a_place_is_one_and_is_lost_by_leaving_or_by_silence(api, clock):
    ana, bea = people(api, 2)
    assert refusal(api.post("/api/queue", json={"players": 2})) == (401, "player_needed")
    assert refusal(ana.ask("POST", "/queue", players=3)) == (422, "bad_request")
    wait(ana)
    clock.advance(10)
    assert wait(ana)["waited"] == pytest.approx(10)
    assert wait(ana, 4)["crowd"] == {"two": 0, "four": 1, "playing": 0}
    assert ok(ana.ask("DELETE", "/queue"))["players"] is None
    assert wait(bea)["table"] is None
    clock.advance(16)
    assert wait(ana)["table"] is None


def company(asker, others, now, shunned=lambda _: set()):
    group = company_for(asker, others, shunned, now)
    return group and [each.player for each in group]


def test_the_gap_in_rating_widens_with_the_wait():
    weak, strong = Waiter("weak", 2, 1400, 0, None), Waiter("strong", 2, 1800, 5, None)
    assert [company(strong, [weak], now) for now in (5, 9.9, 10)] == [None, None, ["weak", "strong"]]
    assert company(strong, [weak, Waiter("peer", 2, 1750, 4, None)], 5) == ["peer", "strong"]


def test_no_two_at_a_table_of_four_shun_each_other():
    asker, *others = (Waiter(name, 4, 1500, since, None) for since, name in enumerate("abcde"))
    blocks = {"b": {"c"}, "c": {"b"}}
    assert company(asker, others, 9, lambda name: blocks.get(name, set())) == ["a", "b", "d", "e"]


def test_bots_sit_only_with_those_who_asked_for_them(api, clock):
    ana, bea, cris = people(api, 3)
    for person in (ana, bea, cris):
        wait(person, 4)
    assert wait(ana, 4, bots=True)["table"] is wait(bea, 4, bots=True)["table"] is None
    for _ in range(3):
        assert wait(bea, 4, bots=True)["table"] is wait(ana, 4, bots=True)["table"] is None
        assert wait(cris, 4)["others_accept_bots"] == 2
        clock.advance(5.1)
    view = ana.at(wait(ana, 4, bots=True)["table"]).view()
    assert [bool(player["bot"]) for player in view["players"]] == [False, False, True, True]
    assert (view["rated"], wait(cris, 4)["table"]) == (False, None)
    assert wait(cris, 4, bots=True)["table"] not in (None, view["table"])


def test_a_whole_game_moves_both_ratings_and_the_rebuild_agrees(serve, db):
    api = serve(db, seed=1)
    both = people(api, 2)
    assert ok(both[0].ask("GET", "/me"))["rating"] is None
    end = play_until(paired(*both))
    winner, loser = both[end["winner"]], both[1 - end["winner"]]
    assert standing(winner) == {"rating": 1530, "margin": 233, "provisional": True}
    assert ok(loser.ask("GET", "/me"))["rating"] == 1470
    profile = ok(api.get(f"/api/players/{loser.id}"))
    assert (profile["games"], profile["wins"], profile["recent"][0]["gain"]) == (1, 0, -30)
    assert paired(*both)[0].view()["players"][end["winner"]]["rating"] == standing(winner)
    with Stored(db) as stored, stored.engine.begin() as connection:
        rows = set(connection.execute(select(quick_seats)))
        connection.execute(quick_seats.delete())
        rebuild(PROJECTIONS, connection)
        assert set(connection.execute(select(quick_seats))) == rows


def test_nobody_has_power_over_another_seat(api, clock):
    seats = begun(*people(api, 2))
    mover, other = on_turn(seats)
    turn = mover.view()["seat"]
    assert refusal(mover.get("/hint")) == (403, "no_hints")
    assert refusal(other.post(f"/seats/{turn}/stand-in")) == (403, "not_in_quick_game")
    assert refusal(seats[0].post("/seats/1/recovery")) == (403, "not_among_strangers")
    assert refusal(other.post("/pause")) == refusal(other.put("/pace", pace=5)) == (403, "not_in_quick_game")
    assert refusal(other.put("/name", name="Tonto")) == (403, "not_among_strangers")
    assert refusal(other.post("/messages", text="Tonto")) == (403, "phrases_only")
    assert other.post("/phrases", phrase="clap").status_code == 204


def test_the_reserve_runs_after_the_clock_and_three_missed_turns_are_leaving(api, clock):
    both = people(api, 2)
    mover, other = on_turn(begun(*both))
    seat = mover.view()["seat"]
    clock.advance(25)
    view = ok(mover.move("draw"))
    assert view["players"][seat]["reserve"] == pytest.approx(25)
    while view["winner"] is None:
        if view["turn"] == seat:
            clock.advance(60)
            version = view["version"]
            eventually(lambda: other.view()["version"] > version)  # noqa: B023
        else:
            ok(other.move(other.view()["legal_moves"][0]))
        view = other.view()
    assert (view["placings"][seat], view["players"][seat]["stand_in"], view["rated"]) == (2, False, True)


def test_a_game_that_someone_never_starts_is_void(api, clock):
    both = people(api, 2)
    _, other = on_turn(paired(*both))
    clock.advance(52)
    eventually(lambda: other.view()["phase"] == "over")
    assert (other.view()["void"], other.view()["rated"]) == (True, False)
    assert list(map(standing, both)) == [None, None]


def test_whoever_leaves_is_last_and_free_and_the_others_finish(api):
    seats = begun(*people(api, 4))
    four = [Person(api, token=seat.token) for seat in seats]
    ok(seats[3].post("/resign"))
    assert wait(four[3])["table"] is None
    assert play_until(seats[:3])["placings"][3] == 4
    assert min(four, key=lambda person: standing(person)["rating"]) is four[3]


def test_the_wait_for_leaving_grows_and_is_forgotten_in_a_day(api, clock):
    quitter, *others = people(api, 5)
    beat(others[0], quitter)
    for rival, seconds in zip(others[1:], (60, 120, 240), strict=True):
        beat(rival, quitter)
        answer = quitter.ask("POST", "/queue", players=2)
        assert (refusal(answer), answer.headers["retry-after"]) == ((429, "left_too_often"), str(seconds))
        clock.advance(seconds + 0.01)
    clock.advance(DAY)
    beat(others[0], quitter)
    assert wait(quitter)["players"] == 2


def test_a_pair_cannot_feed_each_other(serve, db, clock):
    ana, bea = people(serve(db, clock=clock), 2)
    rated = []
    for _ in range(8):
        rated.append(ana.at(beat(ana, bea)).view()["rated"])
        clock.advance(DAY + 1)
        ana, bea = bea, ana
    assert rated == [True] * 5 + [False] * 2 + [True]


def test_the_leaderboard_has_the_settled_who_still_play(serve, db, clock):
    api = serve(db, clock=clock)
    best, good, new, few, banned = everyone = people(api, 5)
    with Stored(db) as stored:
        for person, games, gain in ((best, 30, 9), (good, 30, 5), (new, 12, 20), (banned, 30, 30)):
            stored.plant_rated(person.id, games, gain, clock())
        stored.plant_rated(few.id, 30, 40, clock() - 31 * DAY)
        stored.ban(banned.id)
    leaders = ok(api.get("/api/leaderboard"))["players"]
    assert [(each["player"], each["standing"]["rating"]) for each in leaders] == [
        (best.id, 1770),
        (good.id, 1650),
    ]
    assert [standing(person)["provisional"] for person in everyone] == [False, False, True, False, False]
