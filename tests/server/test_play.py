import json
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from chinchon import Record
from chinchon.core.verify import verify
from tests.rooms.host import QUICK
from tests.server.clients import PATIENCE, Api, Seat, eventually, ok, on_turn, play_until, refusal
from tests.server.stored import Stored, lobby_entries
from tests.servers import Server


def test_a_plain_client_that_sends_only_legal_moves_finishes_a_game(shared):
    """Only the fixed routes, with no socket, no Origin and not even a content type."""

    def call(path, token=None, body=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"{shared.url}/api/tables{path}", data, headers)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
            return json.load(response)

    made = call("", body={"name": "Ana", "seats": 2, "rules": QUICK})
    table, token, random = f"/{made['table']}", made["token"], Random(1)
    call(f"{table}/bots", token, {"level": "greedy"})
    call(f"{table}/start", token, {})
    deadline = time.monotonic() + 4 * PATIENCE
    while (view := call(table, token))["winner"] is None:
        assert time.monotonic() < deadline
        if view["legal_moves"]:
            call(
                f"{table}/moves",
                token,
                {"move": random.choice(view["legal_moves"]), "version": view["version"]},
            )
    record = Record.from_json(json.dumps(call(f"{table}/record")))
    assert verify(record).finished
    assert list(record.game().scores) == view["scores"]


def test_a_spectator_has_no_hand_and_the_record_waits_for_the_end(api):
    ana, bea = api.game()
    view = ana.holding(None).view()
    assert (view["seat"], view["hand"], view["legal_moves"], view["secret"]) == (None, [], [], None)
    assert refusal(ana.get("/record")) == (409, "not_over")
    assert ok(ana.post("/resign"))["winner"] == 1
    assert Record.from_json(ana.holding(None).get("/record").text).game().winner == 1
    assert {refusal(bea.post("/resign")), refusal(bea.move("draw"))} == {(409, "game_over")}


def test_a_repeated_id_gets_its_first_answer_however_late(api):
    mover, other = on_turn(api.game())
    body = {"move": "draw", "version": mover.view()["version"], "id": "once"}
    first = ok(mover.post("/moves", **body))
    assert ok(mover.post("/moves", **body)) == first
    ok(mover.move(first["legal_moves"][0]))
    assert len(ok(other.move("draw", id="once"))["hand"]) == 8  # each seat has its own ids
    assert ok(mover.post("/moves", **body)) == first
    assert len(mover.view()["hand"]) == 7


@pytest.mark.parametrize(("move_id", "statuses"), [("same", [200] * 6), (None, [200] + [409] * 5)])
def test_a_double_click_draws_one_card(api, move_id, statuses):
    mover, _ = on_turn(api.game())
    body = {"move": "draw", "version": mover.view()["version"], "id": move_id}
    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(lambda _: mover.post("/moves", **body).status_code, range(6))) == statuses
    assert refusal(mover.move("draw")) == (409, "already_drawn")
    assert len(mover.view()["hand"]) == 8


def test_a_refused_move_gives_its_code_and_the_table_as_it_stands(api):
    mover, other = on_turn(api.game())
    view = mover.view()
    for seat, move, version, expected in [
        (mover, "draw", view["version"] - 1, (409, "stale")),
        (mover, "draw", view["version"] + 1, (409, "stale")),
        (other, "draw", view["version"], (409, "not_your_turn")),
        (mover, f"discard {view['hand'][0]}", view["version"], (409, "draw_first")),
        (mover, "next", view["version"], (409, "no_results")),
        (mover, "dance", view["version"], (422, "not_a_move")),
    ]:
        answer = seat.post("/moves", move=move, version=version)
        assert refusal(answer) == expected
        assert answer.json()["view"] == seat.view()
    assert mover.view() == view


def planted(api, shared, people, **setup):
    tokens = [f"token-{seat}" for seat in range(people)]
    with Stored(shared.db) as stored:
        table = stored.plant(lobby_entries(tokens, bytes(32), **setup))
    seats = [Seat(api, table, token) for token in tokens]
    ok(seats[0].post("/start"))
    return seats


def test_results_stay_until_everyone_has_left_them(api, shared):
    ana, bea = seats = planted(api, shared, 2, rules=QUICK | {"limit": 500})
    view = play_until(seats, lambda view: view["phase"] == "results")
    assert (view["round"], view["turn"], view["waiting"], len(view["result"]["hands"])) == (
        1,
        None,
        [0, 1],
        2,
    )
    assert view["secret"] is None
    assert refusal(ana.move("draw")) == (409, "results_showing")
    assert (ok(ana.move("next"))["legal_moves"], bea.view()["legal_moves"]) == ([], ["next"])
    view = ok(bea.move("next"))
    assert (view["phase"], view["round"], view["result"]) == ("playing", 2, None)


@pytest.mark.parametrize("answer", ["reenter", "retire"])
def test_an_offer_of_reentry_is_a_move_and_a_player_who_is_out_watches(api, shared, answer):
    seats = planted(api, shared, 4, rules=QUICK | {"limit": 60, "reentries": 1, "reentry_min_players": 2})
    offered = seats[play_until(seats, lambda view: view["offers"])["turn"]]
    view = offered.view()
    assert view["legal_moves"] == ["reenter", "retire"]
    assert refusal(offered.move("next")) == (409, "answer_offer")
    after = ok(offered.move(answer))
    play_until(seats, lambda view: view["phase"] == "playing")
    if answer == "reenter":
        assert (after["scores"][view["seat"]], len(offered.view()["hand"])) == (view["reentry_total"], 7)
    else:
        assert (after["players"][view["seat"]]["out"], offered.view()["hand"]) == (True, [])


def test_resigning_at_the_results_does_not_hold_up_the_others(api, shared):
    ana, bea, carlos = seats = planted(api, shared, 3, rules=QUICK | {"limit": 500})
    play_until(seats, lambda view: view["phase"] == "results")
    ok(ana.move("next"))
    ok(bea.move("next"))
    view = ok(carlos.post("/resign"))
    assert (view["phase"], view["hand"], view["players"][2]["resigned"]) == ("playing", [], True)


def test_bots_finish_the_game_when_the_last_person_resigns(api):
    (ana,) = api.game(people=1, bots=2, rules=QUICK)
    ok(ana.post("/resign"))
    assert eventually(lambda: ana.view()["winner"]) in (1, 2)


@pytest.mark.parametrize("table", ["x" * 16, "short", "%00"])
def test_an_unknown_table_is_named_in_the_players_language(api, table):
    answer = api.get(f"/api/tables/{table}", headers={"Accept-Language": "es-AR,es;q=0.9,en;q=0.8"})
    assert refusal(answer) == (404, "unknown_table")
    assert answer.json()["message"].startswith("Esta mesa no existe")


def test_only_a_program_that_passes_its_own_chance_gets_the_same_deals_twice(api, serve, tmp_path):
    def deals(client):
        return {client.host().view()["commitment"] for _ in range(2)}

    assert len(deals(api)) == 2
    with Server(tmp_path / "other.db", seed=1) as server, Api(server) as seeded:
        assert len(deals(seeded) | deals(serve(seed=1))) == 1
