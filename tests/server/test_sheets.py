import json
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from websockets.sync.client import connect

from tests.hosts.test_sheets import Keeper, standing
from tests.server.clients import Api
from tests.servers import Clock, Server, embedded


@pytest.fixture(scope="module")
def sheet_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("sheets") / "db", moves_per_second=1000) as server:
        yield server


@pytest.fixture(scope="module")
def http(sheet_server):
    with httpx.Client(base_url=sheet_server.url, trust_env=False, verify=False) as client:
        yield client


def test_a_repeated_id_is_one_round_even_after_its_removal(http):
    keeper = Keeper(http)
    with ThreadPoolExecutor(4) as threads:
        views = list(threads.map(lambda _: keeper.score([1, 2, 3, 4], 0, id="a/1"), range(4)))
    assert [view["totals"] for view in views] == [[1, 2, 3, 4]] * 4
    keeper.do("DELETE", "/rounds/a%2F1")
    assert keeper.score([1, 2, 3, 4], 0, id="a/1")["rounds"] == []


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"players": ["Ana"]}, "bad_request"),
        ({"players": ["Ana"] * 9}, "bad_request"),
        ({"players": ["Ana", " "]}, "name_empty"),
        ({"players": ["Ana", "Blas"], "dealer": 2}, "no_such_player"),
        ({"players": ["Ana", "Blas"], "rules": {"limit": 0}}, "bad_rule"),
        ({"players": ["Ana"] * 8, "rules": {"packs": 1}}, "too_few_cards"),
    ],
)
def test_a_bad_sheet_is_refused(http, body, code):
    answer = http.post("/api/sheets", json=body)
    assert (answer.status_code, answer.json()["code"]) == (422, code)


def test_every_kind_of_change_survives_a_crash_and_can_be_undone(http, sheet_server):
    keeper = Keeper(http, rules={"reentries": 1})
    views = [
        keeper.do("GET"),
        keeper.score([90, 60, 5, 5], id="a"),
        keeper.score([20, 0, 0, 0], id="b"),
        keeper.do("POST", "/reentries", round="b", player=0, reenters=True),
        keeper.score([1, 1, 1, 1], id="c"),
        keeper.do("PUT", "/rounds/a", points=[9, 60, 5, 5], closer=2),
        keeper.do("PATCH", "/players/3", name=" Íñigo ", resigned=True),
        keeper.do("PUT", "/first-dealer", dealer=2),
        keeper.do("DELETE", "/rounds/b"),
    ]
    assert views[5]["conflicts"] == [{"code": "reentry_unused", "round": 2, "player": 0}]
    assert (standing(views[-1]), views[-1]["players"][3]) == (([10, 61, 6, 6], [3], None), "Íñigo")
    sheet_server.restart()
    view = keeper.do("GET")
    assert view == views.pop()
    assert keeper.send("POST", "/undo", version=view["version"] - 1).json()["code"] == "stale"
    while views:
        view = keeper.do("POST", "/undo", version=view["version"])
        assert view == views.pop() | {"version": view["version"]}
    assert keeper.send("POST", "/undo", version=view["version"]).json()["code"] == "nothing_to_undo"


def test_a_follower_sees_each_round_and_the_next_game(http, sheet_server):
    keeper = Keeper(http, rules={"preset": "conga"})
    with connect(sheet_server.url.replace("http", "ws") + keeper.path + "/live", proxy=None) as socket:

        def next_view():
            while "view" not in (message := json.loads(socket.recv(10))):
                pass
            return message["view"]

        socket.send("{}")
        assert next_view()["totals"] == [0, 0, 0, 0]
        keeper.score([-25, 1, 2, 3], 0)
        assert next_view()["totals"] == [-25, 1, 2, 3]
        again = keeper.do("POST", "/rematch")["sheet"]
        assert next_view()["rematch"] == again == keeper.do("POST", "/rematch")["sheet"]
    keeper.path = f"/api/sheets/{again}"
    view = keeper.score([1, 1, 1, 1])
    assert (view["totals"], view["preset"], view["first_dealer"]) == ([1, 1, 1, 1], "conga", 1)


def test_a_short_code_leads_to_the_current_sheet_for_a_day(tmp_path):
    clock = Clock()
    with embedded(tmp_path / "db", clock=clock) as server, Api(server) as http:
        keeper = Keeper(http)
        code = http.post(f"{keeper.path}/code").json()["code"]
        assert (len(code), keeper.do("POST", "/code")) == (8, {"code": code})
        again = keeper.do("POST", "/rematch")
        assert http.get(f"/api/sheet-codes/{code[:4]} {code[4:]}").json() == again
        assert http.get(f"/api/codes/{code}").json()["code"] == "unknown_code"
        clock.advance(25 * 3600)
        assert http.get(f"/api/sheet-codes/{code}").json()["code"] == "unknown_sheet_code"
        assert keeper.do("POST", "/code") == {"code": None}
        old = keeper.do("POST", "/resume")["sheet"]
        assert http.get(f"/api/sheet-codes/{code}").json() == {"sheet": old}


def test_new_sheets_count_against_the_limit_on_new_tables(tmp_path):
    with (
        Server(tmp_path / "db", tables_per_hour=2) as server,
        httpx.Client(base_url=server.url, trust_env=False, verify=False) as http,
    ):
        keeper = Keeper(http)
        http.post("/api/tables", json={"name": "Ana", "seats": 2}).raise_for_status()
        for answer in (
            http.post("/api/sheets", json={"players": ["A", "B"]}),
            keeper.send("POST", "/rematch"),
        ):
            assert (answer.status_code, "Retry-After" in answer.headers) == (429, True)
