"""Making a table, filling it and starting it."""

import hashlib

import pytest

from tests.server.clients import Seat, ok, refusal


def names(view):
    return [player["name"] for player in view["players"]]


def test_seats_go_in_the_order_of_joining_and_a_full_table_does_not_start_itself(api):
    host = api.host(seats=3)
    ok(host.post("/bots", level="greedy"))
    guest = host.invite("Bea")
    view = guest.view()
    assert (names(view), view["seat"], view["phase"]) == (["Ana", "Violeta", "Bea"], 2, "lobby")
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
        *(
            (blank, "name_empty")
            for blank in ("\u3164", "\uffa0", "\u2800", "\u115f\u1160", "\U0001d159\u0301")
        ),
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


def test_only_a_server_keeps_a_table_by_turns(api):
    made = api.post("/api/tables", json={"name": "Ana", "by_turns": True})
    for answer in (made, api.host().put("/setup", by_turns=True)):
        assert refusal(answer) == (409, "needs_server") if api.base_url.host == "pocket" else ok(answer)
