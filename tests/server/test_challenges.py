"""Opening a table by turns from a club, and challenging its members."""

from functools import partial

import pytest

from tests.server.clients import ok, refusal
from tests.server.clubs import Club
from tests.server.people import Person
from tests.server.test_doors import DAY, names
from tests.server.test_removal import remove
from tests.server.test_steps import at_once
from tests.servers import Clock


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def club(serve, clock):
    return Club(serve(clock=clock), ["Ana", "Bea", "Cris"], rules={"limit": 100, "pack": 40})


def asking(club, person, *rivals, **more):
    return club.ask(person, "POST", "/turns", members=[rival.id for rival in rivals], **more)


def tables(club, person):
    return [game["table"] for game in club.view(person)["by_turns"]]


def told(club, person):
    return [(each["name"], each["declined"]) for each in club.view(person)["called_off"]]


def get_up(seat):
    ok(seat.delete(f"/seats/{seat.view()['seat']}"))


def test_a_challenge_has_the_clubs_rules_and_starts_when_it_is_accepted(club):
    ana, bea, cris = club.people
    host = club.challenge(ana, bea, limit=50, days=3)
    view = host.view()
    assert (view["by_turns"], view["days"], view["club"], view["phase"]) == (True, 3, club.id, "lobby")
    assert view["rules"] == club.view()["rules"] | {"limit": 50}
    assert [each["invited"] for each in view["players"]] == [False, True]
    assert [club.view(each)["by_turns"][0]["your_turn"] for each in club.people] == [False, True, False]
    assert refusal(cris.at(host.table).post("/seats", name="Cris")) == (409, "table_full")
    assert bea.sit(host.table).view()["phase"] == "playing"


def test_an_open_table_is_for_whoever_sits_down(club):
    ana, bea, cris = club.people
    host = club.challenge(ana, seats=3)
    assert (club.view(bea)["by_turns"][0]["free_seats"], host.view()["rules"]["limit"]) == (2, 100)
    assert [each.sit(host.table).view()["phase"] for each in (cris, bea)] == ["lobby", "playing"]


def test_who_cannot_be_challenged(club):
    ana, bea, cris = club.people
    guest = ok(club.ask(ana, "POST", "/guests", name="Tío Paco"))["player"]
    stranger = Person(club.api, "Dani")
    remove(club, cris)
    assert refusal(club.ask(ana, "POST", "/turns", members=[guest])) == (409, "challenged_has_no_phone")
    assert refusal(asking(club, ana, bea, ana)) == (422, "challenged_self")
    assert refusal(asking(club, ana, bea, bea)) == (422, "bad_request")
    assert refusal(asking(club, ana, cris)) == refusal(asking(club, ana, stranger)) == (404, "unknown_member")
    assert refusal(asking(club, cris, ana)) == (403, "removed_from_club")
    assert refusal(asking(club, stranger, ana)) == (403, "not_member")
    assert {asking(club, ana, bea, **bad).status_code for bad in ({"limit": 0}, {"days": 15})} == {422}
    assert tables(club, ana) == []


def test_sent_twice_or_by_both_at_once_it_is_one_table(serve, db):
    club = Club(serve(db))
    ana, bea, cris = club.people
    both = at_once(*(partial(asking, club, *pair) for pair in [(ana, bea), (bea, ana)] * 2))
    opened = at_once(*[partial(asking, club, cris)] * 3)
    assert sorted(tables(club, ana)) == sorted({each["table"] for each in both + opened})
    assert len(tables(club, ana)) == 2
    for person in (ana, bea):
        seat = person.sit(both[0]["table"])
    assert seat.view()["phase"] == "playing"


def test_a_late_repeat_finds_the_game_and_a_new_challenge_makes_another(club, clock):
    ana, bea, _ = club.people
    host, _ = club.game_by_turns(ana, bea)
    assert club.challenge(ana, bea).table == host.table
    clock.advance(3600)
    assert club.challenge(ana, bea).table != host.table


def test_terms_change_only_while_nobody_else_has_agreed(club):
    ana, bea, cris = club.people
    host = club.challenge(ana, bea, cris, limit=50)
    assert club.challenge(ana, cris, bea, limit=70).table == club.challenge(bea, ana, cris, limit=30).table
    bea.sit(host.table)
    assert club.challenge(ana, bea, cris, limit=90).table == host.table
    assert host.view()["rules"]["limit"] == 70

    opened = club.challenge(cris)
    assert club.challenge(cris, seats=4).table == opened.table
    bea.sit(opened.table)
    assert club.challenge(cris, seats=4).table == opened.table != club.challenge(cris, seats=2).table


def test_challenges_cannot_be_piled_on_someone(club, clock):
    ana, bea, cris = club.people
    for _ in range(3):
        host = club.challenge(ana, bea)
        assert refusal(asking(club, ana, bea, cris)) == (409, "already_challenged")
        get_up(host)
    assert refusal(asking(club, ana, bea)) == (409, "challenged_enough")
    ok(asking(club, ana, cris))
    clock.advance(DAY + 1)
    ok(asking(club, ana, bea))


def test_nor_can_rematches(club):
    ana, bea, _ = club.people
    host, _ = club.game_by_turns(ana, bea)
    ok(host.post("/resign"))
    for _ in range(3):
        get_up(bea.at(ok(host.post("/rematch"))["table"]))
    assert refusal(host.post("/rematch")) == (409, "challenged_enough")


def test_a_refusal_and_a_withdrawal_are_told_to_the_other_for_a_week(club, clock):
    ana, bea, cris = club.people
    get_up(bea.at(club.challenge(ana, bea).table))
    clock.advance(DAY)
    get_up(club.challenge(cris, ana))
    assert [told(club, each) for each in club.people] == [[("Cris", False), ("Bea", True)], [], []]
    for person in club.people:
        assert tables(club, person) == person.games("?unfinished=true") == []
    clock.advance(6.5 * DAY)
    assert told(club, ana) == [("Cris", False)]
    assert club.game_by_turns(ana, bea)[0].view()["phase"] == "playing"


def test_the_others_play_when_one_of_three_declines(club):
    ana, bea, cris = club.people
    host = club.challenge(ana, bea, cris)
    bea.sit(host.table)
    get_up(cris.at(host.table))
    assert (host.view()["phase"], names(host)) == ("playing", ["Ana", "Bea"])
