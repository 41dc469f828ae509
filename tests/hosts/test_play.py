"""Playing at a table."""

import pytest

from chinchon import Record
from tests.rooms.host import QUICK
from tests.server.clients import Seat, eventually, ok, on_turn, play_until, refusal
from tests.server.stored import lobby_entries


def test_a_spectator_has_no_hand_and_the_record_waits_for_the_end(api):
    ana, bea = api.game()
    view = ana.holding(None).view()
    assert (view["seat"], view["hand"], view["legal_moves"], view["secret"]) == (None, [], [], None)
    assert refusal(ana.get("/record")) == (409, "not_over")
    assert ok(ana.post("/resign"))["winner"] == 1
    assert Record.from_json(ana.holding(None).get("/record").text).game().winner == 1
    assert {refusal(bea.post("/resign")), refusal(bea.move("draw"))} == {(409, "game_over")}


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


def planted(api, people, **setup):
    tokens = [f"token-{seat}" for seat in range(people)]
    table = api.plant(lobby_entries(tokens, bytes(32), **setup))
    seats = [Seat(api, table, token) for token in tokens]
    ok(seats[0].post("/start"))
    return seats


def test_results_stay_until_everyone_has_left_them(api):
    ana, bea = seats = planted(api, 2, rules=QUICK | {"limit": 500})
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
def test_an_offer_of_reentry_is_a_move_and_a_player_who_is_out_watches(api, answer):
    seats = planted(api, 4, rules=QUICK | {"limit": 60, "reentries": 1, "reentry_min_players": 2})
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


def test_resigning_at_the_results_does_not_hold_up_the_others(api):
    ana, bea, carlos = seats = planted(api, 3, rules=QUICK | {"limit": 500})
    play_until(seats, lambda view: view["phase"] == "results")
    ok(ana.move("next"))
    ok(bea.move("next"))
    view = ok(carlos.post("/resign"))
    assert (view["phase"], view["hand"], view["players"][2]["resigned"]) == ("playing", [], True)


def test_bots_finish_the_game_when_the_last_person_resigns(api):
    (ana,) = api.game(people=1, bots=2, rules=QUICK | {"close_first_lap": False})
    ok(ana.post("/resign"))
    assert eventually(lambda: ana.view()["winner"]) in (1, 2)


@pytest.mark.parametrize("table", ["x" * 16, "short", "%00"])
def test_an_unknown_table_is_named_in_the_players_language(api, table):
    answer = api.get(f"/api/tables/{table}", headers={"Accept-Language": "es-AR,es;q=0.9,en;q=0.8"})
    assert refusal(answer) == (404, "unknown_table")
    assert answer.json()["message"].startswith("Esta mesa no existe")
