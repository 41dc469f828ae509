"""A club's games by turns: their list, the season, tonight's doors, and members who come and go."""

import pytest

from tests.server.clients import eventually, ok, on_turn, play_until, refusal
from tests.server.clubs import Club
from tests.server.names import check_rebuild
from tests.server.people import Person
from tests.server.playing import choose
from tests.server.test_challenges import tables
from tests.server.test_doors import DAY, finished, names, wins
from tests.server.test_removal import REMOVED, remove
from tests.servers import Clock


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def club(serve, clock):
    return Club(serve(clock=clock), ["Ana", "Bea", "Cris", "Dani"])


def waiting_for(seats, number):
    """Plays until it is that seat's turn. Nobody closes, or a lucky deal could end so short a game."""
    while (view := on_turn(seats)[0].view())["turn"] != number:
        ok(seats[view["turn"]].move(choose(view | {"closes": []})))
    return seats


def closed(club, clock, *people):
    seats = waiting_for(club.game_by_turns(*people), 1)
    clock.advance(31 * DAY)
    ok(seats[0].post("/close"))
    return seats


def test_the_list_has_those_that_wait_for_the_asker_then_their_own_then_free_seats(club, clock):
    ana, bea, cris, dani = club.people
    made = []
    for make in (
        lambda: waiting_for(club.game_by_turns(ana, bea), 0)[0],
        lambda: club.challenge(cris, ana),
        lambda: waiting_for(club.game_by_turns(ana, dani), 1)[0],
        lambda: dani.host(2, club=club.id, by_turns=True),
        lambda: club.game_by_turns(bea, cris)[0],
    ):
        made.append(make().table)
        clock.advance(5 * DAY)
    cache = club.api.server.services.ledger.cache
    cache._rooms.clear()
    games = club.view()["by_turns"]
    assert not len(cache), "a waiting game was read"
    assert [game["table"] for game in games] == made
    assert [(game["seat"], game["your_turn"], game["free_seats"]) for game in games] == [
        (0, True, 0), (1, True, 0), (0, False, 0), (None, False, 1), (None, False, 0),
    ]  # fmt: skip
    assert ([each["name"] for each in games[2]["players"]], games[2]["turn"]) == (["Ana", "Dani"], [1])
    clock.advance(400 * DAY)
    assert tables(club, ana) == made[::2]
    check_rebuild(club.api)


def test_the_mark_that_the_page_watches_changes_with_the_list(club):
    ana, bea, cris, _ = club.people
    marks = []

    def look():
        marks.append(ok(club.ask(ana, "GET", "/tonight"))["turns_mark"])
        assert marks[-1] == club.view()["turns_mark"]

    look()
    host = club.challenge(ana, bea, cris)
    seats = [host]
    for person in (bea, cris):
        look()
        seats.append(person.sit(host.table))
    look()
    waiting_for(seats, (host.view()["turn"] + 1) % 3)
    look()
    ok(host.post("/pause"))
    look()
    assert len(set(marks)) == len(marks)


def test_they_are_not_tonights_and_do_not_crowd_it_out(club, clock):
    ana, bea, cris, dani = club.people
    tonight = club.sit(cris)
    clock.advance(1)
    for _ in range(17):
        bea.sit(ana.host(2, club=club.id, by_turns=True).table)
    club.challenge(ana)
    assert [game["table"] for game in club.view()["open"]] == [tonight.table]
    assert len(ok(club.ask(dani, "GET", "/invitation"))["open"]) == 1
    assert club.sit(ana).table == club.sit(dani, table=tables(club, dani)[0]).table == tonight.table


def test_a_finished_one_leads_to_no_live_table_and_its_rematch_is_by_turns(club):
    ana, bea, cris, _ = club.people
    host, other = club.game_by_turns(ana, bea, limit=20)
    ok(other.post("/resign"))
    tonight = club.sit(ana)
    assert (host.view()["rematch"], ok(other.get("/present"))["table"]) == (None, None)
    again = bea.at(ok(other.post("/rematch"))["table"])
    assert (again.view()["rules"]["limit"], tables(club, cris)) == (20, [again.table])
    assert names(tonight) == ["Ana"]


def test_a_live_game_leads_to_no_table_by_turns_unless_its_rematch_was_made_one(club):
    ana, bea, cris, _ = club.people
    club.challenge(cris, seats=8)
    host, other = finished(club, ana, bea)
    assert ok(host.get("/present"))["table"] is None
    again = ana.at(ok(host.post("/rematch"))["table"])
    assert not again.view()["by_turns"]
    ok(again.put("/setup", by_turns=True, seats=3))
    assert club.sit(bea).table != again.table == ok(other.post("/rematch"))["table"]


def test_it_counts_in_the_season_in_which_it_ends(club, clock):
    ana, bea, cris, _ = club.people
    seats = club.game_by_turns(ana, bea)
    club.score(cris.id, ana.id)
    ok(club.ask(ana, "POST", "/seasons", season=1))
    clock.advance(20 * DAY)
    winner = ["Ana", "Bea"][play_until(seats)["winner"]]
    assert wins(club) == {"Ana": 0, "Bea": 0, "Cris": 0, "Dani": 0} | {winner: 1}
    assert [each["name"] for each in ok(club.ask(ana, "GET", "/seasons"))["seasons"][0]["champions"]] == [
        "Cris"
    ]
    assert ([game["by_turns"] for game in club.view()["games"]], tables(club, ana)) == ([True, False], [])


def test_a_closed_game_counts_nowhere_and_the_history_says_so(serve, db, clock):
    club = Club(serve(db, clock=clock))
    ana, bea, _ = club.people
    closed(club, clock, ana, bea)
    view = club.view()
    (game,) = view["games"]
    assert (game["void"], game["won_by"], view["by_turns"]) == (True, None, [])
    assert [(each["name"], each["place"]) for each in game["players"]] == [("Ana", None), ("Bea", None)]
    assert {row["played"] for row in view["standings"]} == {0}
    assert ok(club.ask(ana, "GET", f"/members/{ana.id}/rivals"))["rivals"] == []
    assert refusal(club.ask(ana, "POST", "/seasons", season=1)) == (409, "season_empty")


def test_a_closed_game_does_not_part_a_member_from_their_lost_phone(club, clock):
    again = Person(club.api, "Bea")
    ok(club.ask(again, "POST", "/members"))
    closed(club, clock, again, club.people[1])
    assert club.view()["members"][-1]["may_be"] == club.people[1].id


def test_a_removal_reaches_every_game_and_invitation_of_any_age(club, clock):
    ana, bea, cris, dani = club.people
    duel, three = waiting_for(club.game_by_turns(ana, bea), 1), club.game_by_turns(ana, bea, cris)
    waiting_for(three, 1)
    ok(three[1].post("/pause"))
    clock.advance(200 * DAY)
    lobbies = [club.challenge(cris, bea), club.challenge(bea, dani), club.challenge(bea)]
    lacking = club.challenge(dani, ana, bea)
    ana.sit(lacking.table)
    remove(club, bea)
    for seats in (duel, three):
        version = seats[0].view()["version"]
        assert refusal(seats[1].post("/moves", move="draw", version=version)) == REMOVED
    for lobby in lobbies:
        assert refusal(bea.at(lobby.table).post("/seats", name="Bea")) == REMOVED
    assert (wins(club)["Ana"], three[0].view()["paused"], lacking.view()["phase"]) == (1, False, "playing")
    assert sorted(tables(club, ana)) == sorted([three[0].table, lacking.table])
    assert bea.games("?unfinished=true") == []
    assert "Bea" not in names(ana.at(ok(duel[0].post("/rematch"))["table"]))


def test_whoever_leaves_may_finish_their_games_and_their_invitations_end(club, clock):
    ana, bea, cris, _ = club.people
    seats = waiting_for(club.game_by_turns(ana, bea), 1)
    clock.advance(60 * DAY)
    club.challenge(cris, bea)
    assert club.ask(bea, "DELETE", f"/members/{bea.id}").status_code == 204
    assert tables(club, cris) == [seats[0].table]
    ok(seats[1].move("draw"))


def test_a_place_passes_with_its_old_games_and_its_invitations(club, clock):
    ana, bea, cris, _ = club.people
    seats = waiting_for(club.game_by_turns(ana, bea), 1)
    clock.advance(60 * DAY)
    invitation, again = club.challenge(cris, bea), Person(club.api, "Bea")
    ok(club.ask(again, "POST", "/members"))
    club.challenge(again, bea)
    ok(club.ask(again, "POST", "/return", secret=club.way_back(bea.id)))
    both = [(seats[0].table, True), (invitation.table, True)]
    eventually(lambda: [(each["table"], each["your_turn"]) for each in club.view(again)["by_turns"]] == both)
    assert club.view(again)["called_off"] == []
    assert refusal(seats[1].move("draw")) == (403, "not_seated")
    ok(again.at(seats[0].table).move("draw"))
    assert again.sit(invitation.table).view()["phase"] == "playing"


def test_being_forgotten_ends_them_and_leaves_no_name(club, clock):
    ana, bea, cris, dani = club.people
    club.game_by_turns(ana, bea)
    clock.advance(60 * DAY)
    club.challenge(cris, bea)
    club.challenge(bea, dani)
    ok(bea.ask("DELETE", "/me"))
    assert wins(club)["Ana"] == 1
    for person in (ana, cris, dani):
        assert tables(club, person) == person.games("?unfinished=true") == []
        assert '"Bea"' not in club.ask(person).text


def test_a_visitor_is_let_in_long_after_and_visitors_play_on_when_the_club_has_gone(serve, clock):
    club = Club(serve(clock=clock), ["Ana"])
    (ana,), visitors = club.people, [Person(club.api, name) for name in ("Eva", "Fran", "Gala")]
    host = club.challenge(ana, seats=4)
    seats = [host, *(person.sit(host.table) for person in visitors)]
    clock.advance(60 * DAY)
    ok(seats[3].post("/resign"))
    assert seats[3].post("/visitors").is_success
    assert host.post(f"/visitors/{visitors[2].id}").is_success
    assert club.view(visitors[2])["by_turns"][0]["seat"] is None
    for person in (ana, visitors[2]):
        ok(person.ask("DELETE", "/me"))
    assert refusal(club.ask(visitors[0])) == (404, "unknown_club")
    ok(waiting_for(seats[1:2] + seats[1:], 1)[1].move("draw"))


def test_a_group_that_played_by_turns_has_days_to_become_a_club(serve, clock):
    api = serve(clock=clock)
    ana, bea = Person(api, "Ana"), Person(api, "Bea")
    won, still = (ana.host(2, by_turns=True) for _ in range(2))
    waiting_for([still, bea.sit(still.table)], 1)
    clock.advance(31 * DAY - 3 * DAY)
    ok(bea.sit(won.table).post("/resign"))
    clock.advance(3 * DAY)
    ok(still.post("/close"))
    assert [ok(seat.get("/club"))["offered"] for seat in (won, still)] == [True, False]
