"""Public tables, and what can be done about a stranger."""

import pytest

from chinchon.cli import main
from tests.server.clients import eventually, ok, refusal
from tests.server.clubs import Club
from tests.server.people import Person
from tests.server.stored import Stored
from tests.server.strangers import beat, standing, wait
from tests.servers import Clock


def listed(api, reader=None):
    answer = reader.ask("GET", "/tables") if reader else api.get("/api/tables")
    return [table["table"] for table in ok(answer)["tables"]]


def test_only_public_tables_are_listed_and_the_list_follows_them(serve, db):
    api, elsewhere = serve(db), serve(db)
    ana, bea = Person(api), Person(api, "Bea")
    ana.host(), (club := Club(api)).sit(club.people[0])
    assert ok(api.get("/api/tables")) == {
        "tables": [],
        "crowd": {"two": 0, "four": 0, "playing": 0},
        "offered": False,
    }
    host = ana.host(seats=2, public=True, rules={"limit": 70})
    answer = ok(elsewhere.get("/api/tables"))
    assert (answer["offered"], answer["tables"][0]["rules"]["limit"]) == (True, 70)
    ok(bea.at(host.table).post("/seats", name="Un insulto"))
    ok(host.post("/start"))
    (game,) = ok(api.get("/api/tables"))["tables"]
    assert (game["started"], [each["name"] for each in game["players"]]) == (True, ["Ana", "Bea"])
    assert host.holding(None).view()["hand"] == []
    ok(host.post("/resign"))
    assert listed(api) == []


def test_a_table_is_off_the_list_while_nobody_is_at_it(serve):
    api = serve(clock=(clock := Clock()))
    host = api.host(public=True)
    clock.advance(31)
    eventually(lambda: not listed(api))
    host.view()
    assert listed(api) == [host.table]
    ok(host.delete("/seats/0"))
    assert listed(api) == []


def test_a_table_is_off_the_list_once_its_people_are_all_at_newer_ones(serve):
    api = serve(clock=(clock := Clock()))
    ana, opened = Person(api), []
    for host in (api, api, ana, ana, ana):  # the first two are not players, and cannot be told apart
        opened.insert(0, host.host(public=True).table)
        clock.advance(1)
    Person(api, "Bea").sit(opened[1])
    assert listed(api) == [opened[0], opened[1], opened[3], opened[4]]


def test_a_penas_table_cannot_be_public(serve):
    club = Club(serve())
    answer = club.people[0].ask("POST", "/tables", name="Ana", seats=2, club=club.id, public=True)
    assert refusal(answer) == (422, "club_is_private")


@pytest.mark.parametrize("shown", [False, True])
def test_the_lobby_is_offered_by_the_operator_or_by_someone_waiting(serve, shown):
    api = serve(show_lobby=shown)
    assert ok(api.get("/api/tables"))["offered"] is shown
    wait(Person(api), 4)
    assert ok(api.get("/api/tables"))["offered"]


def test_a_block_works_both_ways_until_it_is_lifted(serve, db):
    api = serve(db)
    ana, bea = Person(api), Person(api, "Bea")
    for _ in range(2):
        assert [each["name"] for each in ok(ana.ask("PUT", f"/me/blocks/{bea.id}"))["players"]] == ["Bea"]
    assert refusal(ana.ask("PUT", f"/me/blocks/{ana.id}")) == (422, "not_yourself")
    assert refusal(ana.ask("PUT", f"/me/blocks/{'x' * 16}")) == (404, "no_such_player")
    assert ok(bea.ask("GET", "/me/blocks"))["players"] == []
    assert [wait(person)["table"] for person in (ana, bea, ana)] == [None] * 3
    table = ana.host(public=True).table
    assert (listed(api, bea), listed(api)) == ([], [table])
    assert refusal(bea.at(table).post("/seats", name="Bea")) == (403, "not_welcome")
    ok(ana.ask("DELETE", f"/me/blocks/{bea.id}"))
    assert wait(bea)["table"]


def test_whoever_the_host_removes_cannot_sit_again(serve):
    api = serve()
    host, bea = Person(api).host(public=True), Person(api, "Bea")
    bea.sit(host.table)
    ok(host.delete("/seats/1"))
    assert refusal(bea.at(host.table).post("/seats", name="Bea")) == (403, "not_welcome")


def test_the_operator_lists_reports_renames_and_bans(serve, db, capsys):
    api = serve(db)
    ana, rude = Person(api), Person(api, "[red]Tonto")

    def admin(*words):
        status = main(["admin", *words, "--db", db, "--lang", "en"])
        return status, "".join(capsys.readouterr())

    table = rude.host(public=True).table
    assert [ana.ask("POST", "/reports", player=rude.id).status_code for _ in range(2)] == [204, 204]
    assert f"@{rude.id}  “[red]Tonto”  reports: 1," in admin("reports")[1]
    assert admin("rename", f"https://cartas.example/jugador/{rude.id}", "Juan", "José") == (0, "Done.\n")
    assert ok(api.get("/api/tables"))["tables"][0]["players"][0]["name"] == "Juan José"
    assert admin("reports") == (0, "No name is reported.\n")
    assert admin("ban", "@nobody") == (2, "chinchon: That player does not exist.\n")
    wait(rude)
    admin("ban", f"@{rude.id}")
    assert (listed(api), wait(ana)["table"]) == ([], None)
    assert "is banned" in admin("reports")[1]
    assert refusal(rude.ask("POST", "/queue", players=2)) == (403, "banned")
    assert refusal(rude.ask("POST", "/tables", name="Yo", seats=2, public=True)) == (403, "banned")
    assert rude.host().view()["phase"] == "lobby"
    admin("unban", f"@{rude.id}")
    assert admin("rebuild")[0] == 0
    assert listed(api) == [table]


def test_someone_who_only_plays_friends_has_no_profile(api):
    assert refusal(api.get(f"/api/players/{Person(api).id}")) == (404, "no_profile")


def test_a_player_gets_all_of_it_and_is_forgotten_from_all_of_it(serve, db):
    api = serve(db)
    ana, bea = Person(api), Person(api, "Beatriz")
    beat(ana, bea)
    bea.host(public=True)
    for one, other in ((ana, bea), (bea, ana)):
        ok(one.ask("PUT", f"/me/blocks/{other.id}"))
        one.ask("POST", "/reports", player=other.id)
    wait(bea)
    data = ok(bea.ask("GET", "/me/data"))["strangers"]
    assert (len(data["quick_games"]), data["blocked"], len(data["reports"])) == (1, [ana.id], 1)
    before = standing(ana)
    ok(bea.ask("DELETE", "/me"))
    with Stored(db) as stored:
        assert bea.id not in stored.everything()
        assert "Beatriz" not in stored.everything()
    assert standing(ana) == before
