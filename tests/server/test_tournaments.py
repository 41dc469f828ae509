"""Tournaments played online, and those that belong to players."""

import sqlite3
from contextlib import closing

from tests.hosts.test_tournaments import NAMES, Organiser
from tests.server.clients import eventually, ok, refusal
from tests.server.people import Person
from tests.server.playing import choose
from tests.servers import Clock


def signed_up(own, *people):
    for person in people:
        ok(own.ask("POST", "/signups", token=person.token))


def test_absent_players_hold_nobody_up_and_are_placed_last(serve):
    api = serve(clock=(clock := Clock()), max_pace=0)
    people = [Person(api, name) for name in NAMES[:4]]
    own = Organiser(api, table_size=2, stages=1, finalists=2, clock=30, rules={"rounds": 1})
    signed_up(own, *people, people[0])
    assert refusal(own.ask("POST", "/stages", token=people[0].token)) == (403, "not_organiser")
    attended, _ = own.draw()
    present, absent = attended["entrants"]
    seat = people[present].at(attended["table"])

    def plays_on():
        """The clock moves only while the absent player is waited for."""
        own.view()
        view = seat.view()
        if view["legal_moves"]:  # a close in the first turn would leave the other no turn to miss
            seat.move(choose(view if view["players"][1]["stand_in"] else view | {"closes": []}))
        elif not view["players"][1]["stand_in"] and view["winner"] is None:
            clock.advance(31)
        return view["winner"] is not None and view["players"][1]["stand_in"]

    with seat.live():
        clock.advance(20)
        eventually(plays_on)
    clock.advance(121)
    view = own.view()
    ended, deserted = view["stages"][0]["tables"]
    assert (ended["points"], ended["absent"]) == ([12, 0], [absent])
    assert (deserted["points"], deserted["places"]) == ([0, 0], [2, 2])
    assert own.ask("GET", f"?unless={view['stamp']}").status_code == 204

    assert (view["missing"], view["winner"]) == (sorted({0, 1, 2, 3} - {present}), present)
    signed_up(own, people[rival := deserted["entrants"][0]])
    (final,) = ok(own.ask("POST", "/stages", token=people[present].token))["stages"][1]["tables"]
    assert set(final["entrants"]) == {present, rival}
    assert (
        refusal(own.ask("PATCH", f"/entrants/{present}", token=people[rival].token, withdrawn=True))[0] == 403
    )
    assert (
        ok(own.ask("PATCH", f"/entrants/{rival}", token=people[rival].token, withdrawn=True))["winner"]
        == present
    )
    assert [each["place"] for each in ok(people[present].ask("GET", "/me/tournaments"))["tournaments"]] == [1]


def test_only_members_sign_up_for_a_clubs_tournament_and_its_games_count_there(api):
    ana, luis, stranger = (Person(api, name) for name in NAMES[:3])
    club = ok(ana.ask("POST", "/clubs", name="Peña"))["club"]
    ok(luis.ask("POST", f"/clubs/{club}/members"))
    own = Organiser(api, ana.token, club=club, clock=600, stages=0)
    assert own.ask("POST", "/signups", token=stranger.token).status_code in (403, 404)
    signed_up(own, ana, luis)
    ok(luis.at(own.draw()[0]["table"]).post("/resign"))
    assert [each["winner"] for each in ok(luis.ask("GET", f"/clubs/{club}/tournaments"))["tournaments"]] == [
        "Ana"
    ]
    assert [row["played"] for row in ok(luis.ask("GET", f"/clubs/{club}"))["standings"]] == [1, 1]


def test_a_removal_takes_no_title_from_someone_whose_rival_gave_up_at_once(api):
    ana, luis = (Person(api, name) for name in NAMES[:2])
    club = ok(ana.ask("POST", "/clubs", name="Peña"))["club"]
    ok(luis.ask("POST", f"/clubs/{club}/members"))
    own = Organiser(api, ana.token, club=club, clock=600, stages=0)
    signed_up(own, ana, luis)
    ok(ana.at(own.draw()[0]["table"]).post("/resign"))
    before = own.view()

    assert ana.ask("DELETE", f"/clubs/{club}/members/{luis.id}").is_success
    after = own.view()
    assert (after["winner"], after["withdrawn"], after["stages"]) == (1, [1], before["stages"])


def test_bringing_back_someone_who_is_back_reopens_no_game(api):
    own = Organiser(api, entrants=NAMES[:2], table_size=2, stages=1)
    (table,) = own.draw()
    ok(own.send("PATCH", f"/api/sheets/{table['sheet']}/players/0", resigned=True))
    view = ok(own.ask("PATCH", f"/entrants/{table['entrants'][0]}", withdrawn=False))
    assert view["winner"] == table["entrants"][1]


def test_a_tie_that_was_settled_another_way_meanwhile_is_another_result(api):
    own = Organiser(api, entrants=NAMES[:2], table_size=2, stages=1)
    route, paper = f"/results/{own.draw()[0]['sheet']}", {"totals": [10, 10], "rounds": 2, "seen": []}
    first = ok(own.ask("PUT", route, placings=[1, None], **paper))
    ok(own.ask("PUT", route, placings=[1, 2], **paper))
    assert refusal(own.ask("PUT", route, placings=[None, 1], **paper)) == (409, "result_differs")
    assert own.view()["winner"] == first["winner"]


def test_a_player_organises_with_their_own_token_and_leaves_no_trace_when_forgotten(serve, tmp_path):
    api = serve()
    gone, other = Person(api, "Zenobia"), Person(api, "Luis")
    hall, online = Organiser(api, gone.token, entrants=NAMES), Organiser(api, clock=600)
    table = hall.draw()[0]
    assert hall.sheet(table)["keeper"]
    ok(hall.send("PUT", f"/api/sheets/{table['sheet']}/result", totals=[1, 2, 3, 4]))
    signed_up(online, gone, other)
    online.draw()
    assert len(ok(gone.ask("GET", "/me/data"))["tournaments"]) == 2

    assert gone.ask("DELETE", "/me").is_success
    assert online.view()["entrants"] == ["Anónimo", "Luis"]
    assert ok(api.get(hall.path))["standings"][0]["points"] == 12
    with closing(sqlite3.connect(tmp_path / "games.db")) as db:
        stored = "\n".join(db.iterdump())
    assert ("Zenobia" in stored, gone.id in stored, other.id in stored) == (False, False, True)
