"""Where two features meet. Each of these is the shortest form of a run of tests/weeks that failed."""

from functools import partial
from threading import Barrier

import pytest

from chinchon.server.clubs import forgetting, running
from tests.server.clients import PATIENCE, Seat, ok, refusal
from tests.server.clubs import Club
from tests.server.people import Person
from tests.server.test_removal import ENDED, REMOVED, bearing, remove
from tests.server.test_steps import at_once


def test_a_removed_member_cannot_sit_with_no_name_and_then_claim_the_seat(api):
    club = Club(api)
    ana, bea, _ = club.people
    remove(club, bea)
    visitor = Seat(api, club.sit(ana).table).invite()
    assert refusal(bea.ask("PUT", f"/me/games/{visitor.table}", token=visitor.token)) == REMOVED
    assert bea.games() == []


def online(club, maker):
    return ok(maker.ask("POST", "/tournaments", name="Copa", table_size=2, stages=1, clock=60, club=club.id))


@pytest.mark.parametrize("forgotten", [False, True])
def test_an_entrant_who_is_out_of_the_club_or_forgotten_is_not_brought_back(api, forgotten):
    club = Club(api)
    ana, bea, _ = club.people
    path = f"/tournaments/{online(club, ana)['tournament']}"
    ok(bea.ask("POST", f"{path}/signups"))
    ok(bea.ask("DELETE", "/me")) if forgotten else remove(club, bea, "?new_link=true")
    assert refusal(ana.ask("PATCH", f"{path}/entrants/0", withdrawn=False)) == (409, "entrant_gone")
    if not forgotten:
        ok(bea.ask("POST", f"/clubs/{club.view()['club']}/members"))
        assert ok(ana.ask("PATCH", f"{path}/entrants/0", withdrawn=False))["withdrawn"] == []


def test_the_token_of_a_clubs_tournament_ends_when_its_maker_is_forgotten(api):
    club = Club(api)
    ana, bea, _ = club.people
    ticket = online(club, bea)
    path = f"/tournaments/{ticket['tournament']}"
    ok(bea.ask("DELETE", "/me"))
    assert refusal(bearing(api, ticket["token"], "PUT", f"{path}/plan", stages=2)) == ENDED
    assert ok(ana.ask("PUT", f"{path}/plan", stages=2))["planned_stages"] == 2


def test_a_tournament_that_passed_with_a_place_leaves_the_old_players_list(api):
    club = Club(api)
    bea, again = club.people[1], Person(api, "Bea")
    online(club, bea)
    ok(club.ask(again, "POST", "/return", secret=club.way_back(bea.id)))
    assert [len(ok(each.ask("GET", "/me/tournaments"))["tournaments"]) for each in (bea, again)] == [0, 1]


def test_a_player_who_resumes_a_sheet_leads_back_from_a_rematch_that_only_its_token_keeps(api):
    ana, ticket = Person(api), ok(api.post("/api/sheets", json={"players": ["A", "B"]}))
    path = f"/sheets/{ticket['sheet']}"
    later = ok(bearing(api, ticket["token"], "POST", f"{path}/rematch"))["sheet"]
    assert ana.ask("PUT", f"/me{path}", token=ticket["token"]).status_code == 204
    ok(ana.ask("POST", f"{path}/resume"))
    assert ok(api.get(f"/api/sheets/{later}"))["rematch"] == ticket["sheet"]


def test_a_club_that_is_founded_on_two_servers_at_once_is_one(serve, postgres, monkeypatch):
    db = postgres.new_database()
    first, second = serve(db), serve(db)
    ana, in_step, clean = Person(first), Barrier(2, timeout=PATIENCE), running._clean
    monkeypatch.setattr(running, "_clean", lambda *given: (in_step.wait(), clean(*given))[1])
    phones = [Person(api, token=ana.token) for api in (first, second)]
    for request in "abc":
        one, other = at_once(
            *(partial(each.ask, "POST", "/clubs", name="Peña", id=request) for each in phones)
        )
        assert one == other
    assert len(ok(ana.ask("GET", "/me/clubs"))["clubs"]) == 3


def test_forgetting_passes_over_a_club_that_another_process_has_just_taken_them_out_of(serve, monkeypatch):
    club, export = Club(serve()), forgetting.export
    ana, bea, cris = club.people
    club.score(bea.id, cris.id)
    monkeypatch.setattr(forgetting, "export", lambda *given: export(*given) * 2)
    ok(bea.ask("DELETE", "/me"))
    assert [each["name"] for each in club.view(ana)["games"][0]["players"]] == ["Anónimo", "Cris"]


def test_forgetting_who_one_was_leaves_what_one_wrote_from_a_seat_that_one_has_since_left(api):
    club = Club(api)
    ana, bea, _ = club.people
    host, again = club.sit(ana), Person(api, "Bea")
    club.sit(bea)
    ok(club.ask(again, "POST", "/return", secret=club.way_back(bea.id)))
    ok(again.at(host.table).post("/messages", text="Ahora vuelvo"))
    ok(again.at(host.table).delete("/seats/1"))
    ok(bea.ask("DELETE", "/me"))
    assert [each["text"] for each in ok(host.get("/messages"))["messages"]] == ["Ahora vuelvo"]
