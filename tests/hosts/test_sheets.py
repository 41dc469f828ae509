"""Keeping a score sheet."""

import csv
import io

import pytest


class Keeper:
    def __init__(self, api, players=("Ana", "Blas", "Cruz", "Dani"), **body):
        ticket = api.post("/api/sheets", json={"players": players, **body}).raise_for_status().json()
        self.api, self.path, self.token = api, f"/api/sheets/{ticket['sheet']}", ticket["token"]

    def send(self, method, route="", **body):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.api.request(method, self.path + route, json=body or None, headers=headers)

    def do(self, method, route="", **body):
        return self.send(method, route, **body).raise_for_status().json()

    def score(self, points, closer=None, **body):
        return self.do("POST", "/rounds", points=points, closer=closer, **body)


def standing(view):
    return view["totals"], view["out"], view["winner"]


def test_two_routes_keep_a_whole_game(api):
    keeper = Keeper(api, rules={"reentries": 1})
    assert standing(keeper.score([-10, 101, 60, 20], 0)) == ([-10, 101, 60, 20], [1], None)
    assert standing(keeper.score([3, 5, 41, 0], 0)) == ([-7, 65, 101, 20], [2], None)
    assert standing(keeper.score([0, 40, None, 9], 0)) == ([-7, 105, 101, 29], [1, 2], None)
    assert standing(keeper.score([None] * 4, 3, chinchon=True)) == ([-7, 105, 101, 29], [1, 2], 3)
    assert keeper.send("POST", "/rounds", points=[0, None, None, 0], closer=0).json()["code"] == "game_over"


def test_a_refused_round_names_the_player_and_changes_nothing(api):
    keeper = Keeper(api)
    answer = keeper.send("POST", "/rounds?lang=es", points=[-10, -10, 5, 5], closer=0, id="a")
    assert (answer.status_code, answer.json()) == (
        422,
        {
            "code": "not_the_closer",
            "message": "Solo resta puntos quien cierra, y Blas no ha cerrado.",
            "field": "points.1",
        },
    )
    assert keeper.score([-10, 10, 5, 5], 0, id="a")["version"] == 2


WRITES = [
    ("POST", "/rounds", {"points": [1, 1, 1, 1], "closer": 0, "id": "a"}),
    ("PUT", "/rounds/a", {"points": [2, 2, 2, 2], "closer": 0}),
    ("DELETE", "/rounds/a", None),
    ("POST", "/reentries", {"round": "a", "player": 0, "reenters": None}),
    ("PATCH", "/players/0", {"name": "Eva"}),
    ("PUT", "/first-dealer", {"dealer": 1}),
    ("POST", "/undo", {"version": 2}),
    ("POST", "/rematch", None),
]


@pytest.mark.parametrize(("method", "route", "body"), WRITES)
def test_the_id_reads_and_only_the_token_writes(api, method, route, body):
    keeper, stranger = Keeper(api), Keeper(api)
    before = keeper.score([1, 1, 1, 1], 0, id="a")
    for headers, status in (({}, 401), ({"Authorization": f"Bearer {stranger.token}"}, 403)):
        assert api.request(method, keeper.path + route, json=body, headers=headers).status_code == status
    assert api.get(keeper.path).json() == before | {"keeper": False}
    assert keeper.send(method, route, **body or {}).status_code == 200


def test_a_table_is_not_a_sheet(api):
    table = api.post("/api/tables", json={"name": "Ana", "seats": 2}).json()["table"]
    answer = api.get(f"/api/sheets/{table}")
    assert (answer.status_code, answer.json()["code"]) == (404, "unknown_sheet")


@pytest.mark.parametrize(
    ("query", "separator", "first"),
    [("lang=es", ";", "Ronda"), ("", ",", "Round"), ("lang=es&separator=,", ",", "Ronda")],
)
def test_the_csv_opens_in_a_spreadsheet(api, query, separator, first):
    keeper = Keeper(api, ["=1+1", "Íñigo", 'a;=b,"c"', "-Ana"], rules={"reentries": 1})
    keeper.score([-10, 101, 7, 0], 0)
    keeper.score([1, 1, 1, 1])
    content = api.get(f"{keeper.path}/csv?{query}").content
    assert content.startswith(b"\xef\xbb\xbf")
    head, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator)
    assert [head[0], *head[3:7]] == [first, "'=1+1", "Íñigo", 'a;\'=b,"c"', "'-Ana"]
    assert rows == [
        ["1", "'=1+1", "", "-10", "101", "7", "0", "-10", "101", "7", "0"],
        ["inicio", "", "", "", "", "", "", "", "7", "", ""],
        ["2", "", "", "1", "1", "1", "1", "-9", "8", "8", "1"],
        ["Total", "", "", "", "", "", "", "-9", "8", "8", "1"],
    ]


def test_corrections_answers_and_names_can_each_be_undone(api):
    keeper = Keeper(api, rules={"reentries": 1})
    views = [
        keeper.score([101, 60, 5, 5], id="a/1"),
        keeper.do("POST", "/reentries", round="a/1", player=0, reenters=True),
        keeper.do("PUT", "/rounds/a%2F1", points=[102, 50, 5, 5], closer=2),
        keeper.do("PATCH", "/players/3", name=" Íñigo "),
    ]
    assert (views[-1]["totals"], views[-1]["players"][3]) == ([50, 50, 5, 5], "Íñigo")
    view = views.pop()
    while views:
        view = keeper.do("POST", "/undo", version=view["version"])
        assert view == views.pop() | {"version": view["version"]}


def test_the_next_game_is_one_new_sheet_with_the_same_token(api):
    keeper = Keeper(api)
    again = keeper.do("POST", "/rematch")["sheet"]
    assert keeper.do("POST", "/rematch")["sheet"] == keeper.do("GET")["rematch"] == again
    keeper.path = f"/api/sheets/{again}"
    assert keeper.score([1, 1, 1, 1])["first_dealer"] == 1
