import hashlib

import pytest

from tests.server.clients import Seat, eventually, ok, play_until, refusal
from tests.server.stored import Stored
from tests.servers import Clock


def names(view):
    return [player["name"] for player in view["players"]]


def test_seats_go_in_the_order_of_joining_and_a_full_table_does_not_start_itself(api):
    host = api.host(seats=3)
    ok(host.post("/bots", level="greedy"))
    guest = host.invite("Bea")
    view = guest.view()
    assert (names(view), view["seat"], view["phase"]) == (["Ana", "Brisca", "Bea"], 2, "lobby")
    assert refusal(host.post("/seats", name="Carlos")) == (409, "table_full")
    assert refusal(host.post("/bots", level="greedy")) == (409, "table_full")
    assert guest.view() == view


def test_starting_drops_empty_seats_and_closes_the_lobby(api):
    host = api.host(seats=8)
    assert refusal(host.post("/start")) == (409, "too_few_players")
    assert refusal(host.move("draw")) == (409, "not_started")
    host.invite()
    view = ok(host.post("/start"))
    assert (view["seats"], view["phase"], len(view["hand"]), view["code"]) == (2, "playing", 7, None)
    late = [
        host.post("/seats", name="X"),
        host.post("/start"),
        host.put("/setup", seats=3),
        host.delete("/seats/1"),
    ]
    assert set(map(refusal, late)) == {(409, "table_started")}


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/bots", {"level": "greedy"}),
        ("POST", "/start", None),
        ("PUT", "/setup", {"seats": 5}),
        ("DELETE", "/seats/0", None),
    ],
)
def test_only_the_host_changes_a_lobby(api, method, path, body):
    host = api.host()
    guest, before = host.invite(), host.view()
    assert refusal(guest.request(method, path, body)) == (403, "not_host")
    assert refusal(host.holding(api.host().token).request(method, path, body)) == (403, "wrong_token")
    assert refusal(host.holding(None).request(method, path, body)) == (401, "token_needed")
    assert host.view() == before


def test_the_setup_changes_for_everyone_or_not_at_all(api):
    host = api.host()
    guest, _ = host.invite(), host.invite()
    ok(host.put("/setup", seats=3, rules={"preset": "conga"}, clock=90, hints=True))
    view = guest.view()
    assert (view["seats"], view["preset"], view["clock"], view["hints"]) == (3, "conga", 90, True)
    assert refusal(host.put("/setup", seats=2)) == (409, "too_few_seats")
    assert host.put("/setup", seats=3, rules={"pack": 41}).json()["field"] == "pack"
    assert refusal(host.put("/setup", seats=8, rules={"packs": 1})) == (422, "too_few_cards")
    assert guest.view() == view


def test_a_removed_player_is_told_and_later_seats_move_down(api):
    host = api.host()
    removed, last = host.invite("Bea"), host.invite("Carlos")
    with removed.live() as live:
        live.view()
        ok(host.delete("/seats/1"))
        assert live.error() == "wrong_token"
    assert (last.view()["seat"], names(last.view())) == (1, ["Ana", "Carlos"])
    assert {refusal(host.delete(f"/seats/{seat}")) for seat in (-1, 2)} == {(404, "unknown_seat")}


def test_when_the_host_gives_up_their_seat_a_person_takes_over(api):
    host = api.host()
    ok(host.post("/bots", level="random"))
    guest = host.invite()
    ok(host.delete("/seats/0"))
    assert ok(guest.post("/start"))["host"] == 1


def test_a_deserted_lobby_is_hosted_by_whoever_comes(api):
    host = api.host()
    ok(host.post("/bots", level="random"))
    ok(host.delete("/seats/0"))
    assert ok(host.invite().post("/start"))["phase"] == "playing"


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


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("<b>Ñu</b>", "<b>Ñu</b>"), ("  Jose\u0301 \t Luis ", "José Luis"), ("ñ" * 24, "ñ" * 24)],
)
def test_a_name_appears_as_typed(api, typed, shown):
    host = api.host(typed)
    ok(host.invite().put("/name", name=typed))
    assert names(host.view()) == [shown, shown]


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        (" ", "name_empty"),
        ("\u200b", "name_empty"),
        ("x" * 25, "name_too_long"),
        ("a\x1b[2J", "name_unreadable"),
        ("a\u202eb", "name_unreadable"),
    ],
)
def test_a_bad_name_changes_nothing(api, typed, code):
    host = api.host()
    answers = [host.post("/seats", name=typed), host.put("/name", name=typed)]
    answers.append(api.post("/api/tables", json={"name": typed, "seats": 2}))
    assert set(map(refusal, answers)) == {(422, code)}
    assert host.view()["version"] == 1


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


def test_a_code_finds_its_lobby_however_it_is_spaced(api):
    host = api.host()
    code = host.view()["code"]
    for typed in (code, f"{code[:4]} {code[4:]}", f"{code[:4]}-{code[4:]}"):
        assert ok(api.get(f"/api/codes/{typed}")) == {"table": host.table}
    host.invite()
    ok(host.post("/start"))
    assert refusal(api.get(f"/api/codes/{code}")) == (404, "unknown_code")


def test_the_first_contribution_stands_and_is_in_the_record(api):
    host = api.host()
    guest = host.holding(ok(host.post("/seats", name="Bea", contribution="bb"))["token"])
    ok(host.post("/contribution", contribution="aa"))
    assert ok(host.post("/contribution", contribution="other"))["contribution"] == "aa"
    commitment = ok(host.post("/start"))["commitment"]
    secret = ok(guest.post("/resign"))["secret"]
    assert hashlib.sha256(bytes.fromhex(secret)).hexdigest() == commitment
    assert ok(host.get("/record"))["contributions"] == ["aa", "bb"]


def test_a_rematch_is_one_new_lobby_with_the_same_people_and_new_shuffles(api):
    ana, bea = api.game(rules={"limit": 50})
    assert refusal(ana.post("/rematch")) == (409, "not_over")
    old = ok(ana.post("/resign"))
    table = ok(bea.post("/rematch"))["table"]
    assert ok(ana.post("/rematch"))["table"] == ana.view()["rematch"] == table
    new = Seat(api, table, ana.token).view()
    assert (names(new), new["rules"], new["seat"], new["host"]) == (names(old), old["rules"], 0, 1)
    assert new["commitment"] != old["commitment"]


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
