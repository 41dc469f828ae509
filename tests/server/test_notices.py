"""Who is told of what, and when."""

import json
import socket
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import event

from chinchon.server.ledger.projections import rebuild
from chinchon.server.push import words
from chinchon.server.push.night import next_waking
from chinchon.server.services import PROJECTIONS
from tests.hosts.test_tournaments import Organiser
from tests.server.clients import eventually, ok, play_until
from tests.server.clubs import Club
from tests.server.notices import DAY, HOUR, Post, play_turn, seated
from tests.server.people import Person
from tests.server.turns import BRIEF, miss_turn
from tests.servers import Clock

MADRID, ROSARIO = "Europe/Madrid", "America/Argentina/Cordoba"
EVERYTHING = ["turn", "end", "club", "tournament", "chat"]


def moment(zone, *when):
    return datetime(*when, tzinfo=ZoneInfo(zone)).timestamp()


def club_of(post, **choices):
    club = Club(post.api)
    return club, *(post.subscribed(person, **choices) for person in club.people)


@pytest.mark.parametrize("by_turns", [True, False])
def test_a_turn_is_told_once_to_the_one_whose_it_is(post, by_turns):
    first, second = post.game(by_turns=by_turns)
    play_turn(first)
    (push,) = second.phone.wait()
    assert push.notice == {
        "kind": "turn",
        "title": "Te toca",
        "body": f"Partida con {first.name}.",
        "url": f"/t/{first.seat.table}?como={second.id}",
        "tag": f"{second.id}:{first.seat.table}",
        "player": second.id,
        "name": second.name,
        "waiting": 1,
    }
    assert (push.headers["ttl"], push.headers["urgency"]) == (
        (str(7 * DAY), "normal") if by_turns else (str(HOUR), "high")
    )
    ok(second.seat.move("draw"))
    assert (post.heard(first), post.heard(second)) == ([], ["Te toca"])


def test_nobody_is_told_of_a_game_with_bots_alone(post):
    (ana,) = post.people("Ana")
    seat = ana.host(seats=2, rules={"rounds": 1})
    ok(seat.post("/bots", level="greedy"))
    ok(seat.post("/start"))
    play_until([seat])
    post.pass_time(5)
    assert post.heard(ana) == []


def test_a_start_is_told_to_those_who_sat_down_and_left(post):
    people = post.people("Ana", "Bea", "Cris", language="en")
    on_turn, *_ = seated(people)
    post.pass_time(5)
    for person in people:
        started = [] if person is people[-1] else ["The game has started"]
        assert post.heard(person) == (["Your turn"] if person is on_turn else started)


def test_an_end_is_told_to_all_but_whoever_brought_it_about(post):
    first, second, third = post.game(("Ana", "Bea", "Cris"), choices={"kinds": ["end"]})
    for leaver in (first, second):
        ok(leaver.seat.post("/resign"))
    assert [post.heard(each) for each in (first, second, third)] == [[], [], ["¡Has ganado!"]]

    people = post.game(choices={"kinds": ["end"]}, rules={"rounds": 1})
    end = play_until(sorted((each.seat for each in people), key=lambda seat: seat.view()["seat"]))
    (other,) = (each for each in people if each.seat.view()["seat"] != end["seat"])
    winner = end["players"][end["winner"]]["name"]
    assert post.heard(other) == ["¡Has ganado!" if winner == other.name else f"Gana {winner}"]
    assert [post.heard(each) for each in people] == [[], []]


def test_a_game_that_is_closed_is_told_as_having_no_result(post):
    first, second = post.game()
    post.pass_time(31 * DAY)
    assert post.heard(first) == []  # nothing brings people back
    ok(second.seat.post("/close"))
    assert post.heard(first) == ["La partida terminó sin resultado"]


def test_a_limit_reminds_and_then_says_that_it_has_played(post):
    first, second = post.game(days=3)
    post.clock.advance(2 * DAY + 60)
    first.phone.wait()
    assert post.heard(first) == ["Todavía te toca"]
    post.clock.advance(DAY)
    first.seat.view()  # the server finds that it has slept, and allows an hour more
    for _ in range(13):
        post.clock.advance(290)
        first.seat.view()
    second.phone.wait()
    assert (post.heard(first), post.heard(second)) == (["Tu turno se jugó solo"], ["Te toca"])


def test_a_limit_that_plays_says_so_if_the_next_turn_is_theirs_too(serve, service):
    clock = Clock()
    post = Post(serve(clock=clock, seed=1, push_services=service.origin), service, clock)
    people = post.game(("Ana", "Bea", "Cris"), days=1, rules=BRIEF)
    people.sort(key=lambda person: person.seat.view()["seat"])
    late = people[play_until([each.seat for each in people], lambda view: view["offers"])["turn"]]
    post.pass_time(5)
    post.heard(late)
    miss_turn(late.seat, clock)  # the offer of re-entry
    assert late.seat.view()["your_turn"]
    assert post.heard(late)[-1] == "Te toca otra vez"


def test_an_invitation_and_what_comes_of_it_replace_each_other(post):
    first, second = post.game(choices={"kinds": ["turn"]})
    ok(first.seat.post("/resign"))
    rematch = ok(first.seat.post("/rematch"))["table"]
    assert post.heard(second) == [f"{first.name} te propone la revancha"]
    seat = second.at(rematch)
    assert seat.delete(f"/seats/{seat.view()['seat']}").is_success
    assert first.phone.wait()[0].notice["title"] == f"{second.name} no acepta la invitación"
    assert post.heard(second) == []


def test_only_a_visible_page_counts_as_looking(post):
    first, second = post.game()
    with second.seat.live() as live:
        post.is_looking(second)
        play_turn(first)
        play_turn(second)
        live.socket.send(json.dumps({"looking": False}))
        post.is_looking(second, False)
        post.pass_time(5)
        assert post.heard(second) == []
        play_turn(first)
        assert post.heard(second) == ["Te toca"]
        live.socket.send("anything else")
        live.socket.send(json.dumps({"looking": True}))
        post.is_looking(second)
    play_turn(second)
    with second.seat.connect() as hidden:
        hidden.send(json.dumps({"token": second.token, "looking": False}))
        hidden.recv()
        play_turn(first)
        assert post.heard(second) == ["Te toca"]


@pytest.mark.parametrize("by_turns", [True, False])
@pytest.mark.parametrize(("dies", "after", "told"), [(True, 40, True), (True, 90, False), (False, 0, False)])
def test_a_phone_whose_socket_had_died_is_told_once_that_is_known(post, by_turns, dies, after, told):
    first, second = post.game(by_turns=by_turns)
    with second.seat.live() as live:
        post.is_looking(second)
        play_turn(first)
        post.pass_time(after)
        if dies:
            live.socket.socket.shutdown(socket.SHUT_RDWR)
    post.is_looking(second, False)
    eventually(lambda: bool(post.rows()) == told and not post.api.server.services._recorder._missed)
    post.pass_time(20)
    assert post.heard(second) == ["Te toca"] * told


def test_the_moves_of_people_who_are_looking_touch_no_row_of_notices(post):
    first, second = post.game(by_turns=False)
    statements, engine = [], post.api.server.services.ledger.store._engine
    with first.seat.live(), second.seat.live():
        post.is_looking(first)
        post.is_looking(second)
        event.listen(engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
        play_turn(first)
        play_turn(second)
    assert sum("INSERT INTO entries" in each for each in statements) == 4
    assert not [each for each in statements if "subscriptions" in each or "INTO notices" in each]


def test_a_notice_whose_reason_has_gone_is_not_sent(post):
    first, second = post.game()
    post.service.answer(503, times=1)
    play_turn(first)
    post.settle()
    play_turn(second)  # from another device
    post.pass_time(60)
    assert (post.heard(second), post.rows()) == ([], [])


def test_a_look_at_the_table_takes_back_what_waited(post):
    first, second = post.game()
    post.service.answer(503)
    play_turn(first)
    post.settle()
    assert post.rows()
    with second.seat.live():
        eventually(lambda: not post.rows())


def test_a_table_in_a_club_is_told_to_its_other_members_and_not_again_for_a_while(post):
    club, ana, bea, cris = club_of(post)
    dani = post.subscribed(Person(post.api, "Dani"))
    ok(club.ask(dani, "POST", "/members"))
    assert club.ask(ana, "DELETE", f"/members/{dani.id}").is_success
    post.pass_time(60)
    seat = club.sit(ana)
    notice = bea.phone.wait()[0].notice
    assert (notice["kind"], notice["body"]) == ("club", "Ana tiene una mesa abierta.")
    assert notice["url"] == f"/t/{seat.table}?como={bea.id}"
    assert [post.heard(each) for each in (ana, bea, cris, dani)] == [[], *[["Los domingos"]] * 2, []]
    for wait, heard in ((60, []), (3 * HOUR, ["Los domingos"])):
        assert seat.delete("/seats/0").is_success
        post.pass_time(wait)
        seat = club.sit(ana)
        assert post.heard(bea) == heard


def test_whoever_has_the_clubs_page_open_or_has_sat_down_is_not_told_of_its_table(post):
    club, ana, bea, cris = club_of(post)
    for _ in range(3):
        post.clock.advance(11)
        club.view(bea)
        club.view(cris)
    club.sit(ana)
    post.pass_time(11)
    club.view(bea)  # Cris has just gone
    post.pass_time(5)
    assert (post.heard(bea), post.heard(cris)) == ([], ["Los domingos"])

    post.pass_time(DAY)
    post.service.answer(503, times=2)
    seat = club.sit(ana)
    post.settle()
    club.sit(bea)
    ok(seat.post("/start"))
    post.pass_time(60)
    assert "club" not in post.heard(bea, "kind") + post.heard(cris, "kind")


def test_a_challenge_is_told_only_to_the_challenged(post):
    club, ana, bea, cris = club_of(post)
    table = ok(club.ask(ana, "POST", "/turns", members=[bea.id]))["table"]
    assert [post.heard(each) for each in (ana, bea, cris)] == [[], ["Ana te invita a una partida"], []]
    assert ana.at(table).delete("/seats/0").is_success
    assert post.heard(bea) == ["Ana retira la invitación"]
    ok(club.ask(ana, "POST", "/turns"))
    assert post.heard(cris, "body") == ["Ana tiene abierta una mesa por turnos."]


def test_someone_who_is_removed_from_a_club_hears_no_more_of_its_games(post):
    club, ana, bea, cris = club_of(post, kinds=["end"])
    seat = club.sit(bea)
    club.sit(cris)
    ok(seat.post("/start"))
    assert club.ask(ana, "DELETE", f"/members/{bea.id}").is_success
    assert (post.heard(bea), post.heard(cris)) == ([], ["¡Has ganado!"])


def test_a_stage_is_told_once_to_each_entrant(post):
    people = post.people("Ana", "Bea", "Cris", "Dani")
    own = Organiser(post.api, table_size=2, stages=1, finalists=2, clock=30)
    for person in people:
        ok(own.ask("POST", "/signups", token=person.token))
    tables = own.draw()
    post.pass_time(5)
    for number, table in enumerate(tables, 1):
        for person in (people[entrant] for entrant in table["entrants"]):
            (notice,) = person.phone.notices
            assert (notice["kind"], notice["body"][-7:]) == ("tournament", f"mesa {number}.")
            assert notice["url"] == f"/t/{table['table']}?como={person.id}"


def test_chat_is_told_to_those_who_want_it_with_who_wrote_and_not_what(post):
    first, second, third = post.game(("Ana", "Bea", "Cris"))
    for person in (first, second):
        person.phone.subscribe(person, kinds=EVERYTHING, language="es")
    for _ in range(2):
        ok(first.seat.post("/messages", text="tengo el 7 de oros", id="once"))
        post.settle()
    (push,) = second.phone.pushes
    assert "oros" not in push.text
    assert push.notice["tag"] != f"{second.id}:{first.seat.table}"  # it does not hide their turn
    assert [post.heard(each) for each in (first, second, third)] == [[], [f"Mensaje de {first.name}"], []]
    assert second.ask("PUT", f"/me/blocks/{first.id}").is_success
    ok(first.seat.post("/messages", text="hola"))
    assert post.heard(second) == []


def test_a_clubs_chat_leads_to_the_club_and_a_forgotten_author_is_in_nothing_sent_later(post):
    club, ana, bea, _ = club_of(post, kinds=["chat"])
    ok(club.ask(ana, "POST", "/messages", text="hola"))
    assert post.heard(bea, "url") == [f"/p/{club.id}?como={bea.id}"]
    post.service.answer(503, times=2)
    ok(club.ask(ana, "POST", "/messages", text="adiós"))
    post.settle()
    assert len(post.rows()) == 2
    ok(ana.ask("DELETE", "/me"))
    post.pass_time(60)
    assert (post.heard(bea), post.rows()) == ([], [])


def test_rebuilding_and_forgetting_tell_of_nothing_that_is_old(post):
    first, second = post.game()
    ok(first.seat.post("/resign"))
    post.heard(second)
    with post.stored.engine.begin() as db:
        rebuild(PROJECTIONS, db)
    ok(first.ask("DELETE", "/me"))
    assert post.heard(second) == []


def test_a_browser_that_cannot_be_silent_is_told_in_the_morning_of_what_is_still_news(post):
    post.clock.advance(moment(MADRID, datetime.now().year + 2, 1, 10, 23) - post.clock())
    first, second = post.game(choices={"time_zone": MADRID})
    daughter, mother = post.game(choices={"time_zone": ROSARIO})
    awake, asleep = post.game(by_turns=False, choices={"time_zone": MADRID})
    for mover in (first, daughter, awake):
        play_turn(mover)
    assert (post.heard(second), post.heard(mother), len(post.rows())) == ([], ["Te toca"], 1)
    post.pass_time(9 * HOUR - 1)
    assert post.heard(second) == []
    post.pass_time(1)
    assert second.phone.pushes[0].headers["ttl"] == str(7 * DAY - 9 * HOUR)
    assert post.heard(asleep) == []


def test_the_morning_is_eight_by_the_clocks_there_also_when_they_change():
    assert next_waking(moment(MADRID, 2027, 3, 27, 22), MADRID) == moment(MADRID, 2027, 3, 28, 8)
    assert next_waking(moment(MADRID, 2027, 3, 28, 7, 59), MADRID) == moment(MADRID, 2027, 3, 28, 8)
    assert next_waking(evening := moment(MADRID, 2027, 3, 27, 21, 59), MADRID) == evening


def test_eight_names_of_the_widest_letters_fit_in_a_push(post):
    first, second, *_ = post.game([chr(0x1F600 + n) * 24 for n in range(8)], rules={"packs": 2})
    play_turn(first)
    (push,) = second.phone.wait()
    assert push.size < 1024
    assert push.notice["body"].endswith(" y 5 más.")


def test_names_are_joined_as_people_say_them():
    assert words.Names(["Ana", "Bea", "Inés"]).say("es") == "Ana, Bea e Inés"
    assert words.Names(["Ana", "Inés"]).say("en") == "Ana and Inés"
    assert words.TURN.body.say("es", others=words.Names(["{who}"])) == "Partida con {who}."
