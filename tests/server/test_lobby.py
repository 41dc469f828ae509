import pytest

from tests.hosts.test_lobby import names
from tests.server.clients import eventually, ok, play_until, refusal
from tests.server.stored import Stored
from tests.servers import Clock


def test_a_removed_player_is_told_and_later_seats_move_down(api):
    host = api.host()
    removed, last = host.invite("Bea"), host.invite("Carlos")
    with removed.live() as live:
        live.view()
        ok(host.delete("/seats/1"))
        assert live.error() == "wrong_token"
    assert (last.view()["seat"], names(last.view())) == (1, ["Ana", "Carlos"])
    assert {refusal(host.delete(f"/seats/{seat}")) for seat in (-1, 2)} == {(404, "unknown_seat")}


def test_someone_else_can_start_while_the_host_is_away(serve):
    host = serve(clock=(clock := Clock())).host()
    guest = host.invite()
    with guest.live() as live:
        assert live.view()["host"] == 0
        clock.advance(31)
        live.view(lambda view: view["host"] == 1)
        with host.live():
            live.view(lambda view: view["host"] == 0)
            assert refusal(guest.post("/start")) == (403, "not_host")
        live.view(lambda view: not view["players"][0]["connected"])
        clock.advance(31)
        live.view(lambda view: view["host"] == 1)
        assert ok(guest.post("/start"))["phase"] == "playing"


def test_a_portrait_is_chosen_on_sitting_or_later_and_the_memory_aid_with_the_setup(api):
    host = api.host(portrait="abuela", memory_aid=False)
    ok(host.post("/seats", name="Bea", portrait="gaucho"))
    assert refusal(host.put("/portrait", portrait="nobody")) == (422, "bad_request")
    assert [player["portrait"] for player in host.view()["players"]] == ["abuela", "gaucho"]
    view = ok(host.put("/portrait", portrait="reina"))
    assert (view["players"][0]["portrait"], view["memory_aid"]) == ("reina", False)
    assert ok(host.put("/setup", seats=2))["memory_aid"]


@pytest.mark.parametrize(
    ("setup", "field"),
    [
        ({"rules": {"limit": None}}, "limit"),
        ({"seats": 8, "rules": {"packs": 1}}, "packs"),
        ({"clock": 0}, "clock"),
        ({"memory_aid": 1}, "memory_aid"),
    ],
)
def test_a_refusal_names_the_field_to_programs_and_never_to_players(api, setup, field):
    answer = api.post("/api/tables?lang=es", json={"name": "Ana", "seats": 2, **setup}).json()
    assert (answer["field"], field in answer["message"]) == (field, False)


def test_a_code_finds_its_table_however_it_is_spaced_and_after_the_start_too(api):
    host = api.host()
    code = host.view()["code"]
    for typed in (code, f"{code[:4]} {code[4:]}", f"{code[:4]}-{code[4:]}"):
        assert ok(api.get(f"/api/codes/{typed}")) == {"table": host.table}
    host.invite()
    ok(host.post("/start"))
    assert ok(api.get(f"/api/codes/{code}")) == {"table": host.table}


def test_only_a_lobby_that_never_started_expires(serve, db):
    api = serve(db, clock=(clock := Clock()), lobby_seconds=3)
    playing = api.game()
    waiting = api.host()
    code = waiting.view()["code"]
    with waiting.live() as live:
        live.view()
        clock.advance(4)
        assert live.error() == "unknown_table"
    assert refusal(waiting.post("/seats", name="Bea")) == (404, "unknown_table")
    assert refusal(api.get(f"/api/codes/{code}")) == (404, "unknown_code")
    with Stored(db) as stored:
        with stored.engine.begin() as connection:
            connection.exec_driver_sql("UPDATE logs SET expires_at = expires_at - 86400")
        serve(db)  # a server sweeps as it starts
        eventually(lambda: not stored.entries(waiting.table))
    assert play_until(playing, lambda view: view["version"] > 4)
