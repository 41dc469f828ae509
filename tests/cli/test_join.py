"""A bot in a file takes a seat on a server."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

import pytest

from chinchon import Record
from chinchon.core.formats.record import positions
from tests.server.clients import Api, eventually, ok, play_until
from tests.servers import embedded

BOTS = """
import pickle
from pathlib import Path

from chinchon.bots import make_bot

class Diarist:
    views = []

    def choose(self, view):
        self.views.append(view)
        Path(__file__).with_name("views").write_bytes(pickle.dumps(self.views))
        return make_bot("greedy").choose(view)

class Cheat:
    def choose(self, view):
        return "close 1o"
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with embedded(tmp_path_factory.mktemp("join") / "games.db", seed=1) as running:
        yield running


@pytest.fixture
def api(server):
    with Api(server) as client:
        yield client


@pytest.fixture
def join(chinchon, server, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr("chinchon.cli.join._POLL", 0.02)
    (tmp_path / "mybots.py").write_text(BOTS)
    return lambda table, name: chinchon("join", f"{server.url}/t/{table}", f"{tmp_path}/mybots.py:{name}")


@contextmanager
def starting(host, seats):
    """The host starts once the table is full, and leaves the game to the others."""

    def start():
        eventually(lambda: len(host.view()["players"]) == seats)
        ok(host.post("/start"))
        ok(host.post("/resign"))

    with ThreadPoolExecutor(1) as pool:
        started = pool.submit(start)
        yield
        started.result()


def test_it_is_shown_as_a_bot_and_gets_the_views_that_the_library_gives(api, join, tmp_path):
    host = api.host(seats=4, rules={"limit": 20, "reentries": 1, "reentry_min_players": 2})
    for _ in range(2):
        ok(host.post("/bots", level="greedy"))
    with starting(host, seats=4):
        assert join(host.table, "Diarist").out.endswith(" wins.\n")
    assert [player["program"] for player in host.view()["players"]] == [False, False, False, True]

    record = Record.from_json(host.get("/record").text)
    assert record.players[3] == ("Diarist", "program")
    views = [game.view(3) for _, game in positions(record) if game.turn == 3]
    real = [replace(view, result=view.result and replace(view.result, outcome=None)) for view in views]
    given = pickle.loads((tmp_path / "views").read_bytes())
    assert given and all(view in real for view in given)


def test_a_faulty_bot_resigns_so_that_nobody_waits(api, join):
    host = api.host(seats=3)
    ok(host.post("/bots", level="greedy"))
    with ThreadPoolExecutor(1) as pool:
        failed = pool.submit(join, host.table, "Cheat")
        eventually(lambda: len(host.view()["players"]) == 3)
        ok(host.post("/start"))
        host.post("/resign")  # the bot may have been quicker
    assert "Cheat played 'close 1o'" in failed.result().err
    assert host.view()["players"][2]["resigned"]


def test_refusals_say_why_and_take_no_seat(api, join, chinchon):
    assert "not a table's link" in chinchon("join", "12345678", "greedy").refusal
    assert "table" in join("nothing", "Diarist").refusal
    host = api.host(memory_aid=False)
    assert "memory aid" in join(host.table, "Diarist").refusal
    assert "no class" in join(host.table, "Nobody").refusal
    assert len(host.view()["players"]) == 1


def test_by_turns_it_starts_the_game_plays_through_a_holiday_and_tells_every_round(api, join):
    host = api.host(seats=3, by_turns=True, rules={"rounds": 2})
    other = host.invite()
    with ThreadPoolExecutor(1) as pool:
        joined = pool.submit(join, host.table, "Diarist")
        eventually(lambda: host.view()["phase"] == "playing")
        while (view := other.view())["phase"] != "over":
            host.post("/pause")
            play_until([host, other], lambda now: now["winner"] is not None or not now["paused"])
    told = joined.result().out
    assert all(f"Round {number}: " in told for number in range(1, view["round"] + 1))
