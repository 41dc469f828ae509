"""A device's games belong to whoever played them, and a server's game against bots goes on there."""

import json
import time

import httpx
import pytest

from chinchon.rooms import daily
from chinchon.rooms.table import carrying
from tests.hosts.conftest import pocket_api
from tests.hosts.pocket import PocketTransport, Worker
from tests.progress.days import dealt, resigned, today
from tests.server.clients import Seat, eventually, ok, play_until, refusal
from tests.server.clubs import Club
from tests.server.people import Person, game_of
from tests.server.playing import choose
from tests.server.stored import Stored

SHORT = {"rounds": 2, "close_sum": True, "close_max": 30, "close_first_lap": False}
DAY = 24 * 3600


@pytest.fixture
def device():
    with pocket_api(Worker()) as client:
        yield client


def played(device, people=1, name="Ana"):
    host = device.host(name, seats=2, rules=SHORT)
    seats = [host, host.invite()] if people == 2 else [host]
    if people == 1:
        ok(host.post("/bots", level="greedy"))
    ok(host.post("/start"))
    play_until(seats)
    return host


def send(person, game, **more):
    return person.ask("POST", "/records", **{"record": game.get("/record").text, "seat": 0, **more})


def test_a_game_is_its_players_once_with_its_date_and_counts_once(api, device):
    ana, game, when = Person(api), played(device), time.time() - 3 * DAY
    newer = ana.host().table
    own_notes = ok(game.get("/notes"))["notes"]
    ok(ana.ask("POST", "/me/notes", notes=own_notes))
    (table,) = {ok(send(ana, game, origin=game.table, played_at=when))["table"] for _ in range(2)}

    first, listed = ana.games()
    assert (first["table"], first["from_device"]) == (newer, False)
    assert (listed["table"], listed["seat"], listed["state"]) == (table, 0, "over")
    assert (listed["at"], listed["from_device"]) == (when, True)
    (note,) = ok(ana.ask("POST", "/me/notes", notes=own_notes))["notes"]
    assert note == own_notes[0] | {"table": table, "revision": 3, "at": when}
    assert ok(ana.at(table).get("/notes"))["notes"] == [note]
    assert ok(ana.ask("POST", "/progress", notes=own_notes))["games"] == 1
    view = ana.at(table).view()
    assert (view["seat"], view["powers"], view["club"], view["rated"]) == (0, [], None, False)
    assert refusal(ana.at(table).post("/rematch")) == (403, "not_at_this_table")
    assert ok(ana.ask("GET", "/me"))["rating"] is None


@pytest.mark.parametrize(("told", "ago"), [(1e12, 0), (1, 5 * 365 * DAY)])
def test_a_date_from_a_wrong_clock_is_brought_within_reason(api, device, told, ago):
    ok(send(ana := Person(api), played(device), played_at=told))
    assert ana.games()[0]["at"] == pytest.approx(time.time() - ago, abs=600)


def test_only_a_free_seat_of_a_person_is_taken_and_one_that_had_a_link_is_free(api, device):
    ana, bea, game = Person(api), Person(api, "Bea"), played(device)
    record = game.get("/record").text
    linked = ok(api.post("/api/records", json={"record": record}))["table"]
    assert refusal(api.post("/api/records", json={"record": record, "seat": 0})) == (401, "player_needed")
    assert refusal(send(bea, game, player=ana.id))[1] == "unknown_player"
    assert [refusal(send(ana, game, seat=seat))[1] for seat in (1, 2)] == ["seat_is_bot", "unknown_seat"]
    assert ana.games() == []
    assert ok(send(ana, game))["table"] == linked
    assert refusal(send(bea, game)) == (409, "somebody_elses")
    assert ([each["table"] for each in ana.games()], bea.games()) == ([linked], [])


def test_a_phone_passed_round_gives_each_one_seat_and_no_progress(api, device):
    ana, bea, game = Person(api), Person(api, "Bea"), played(device, people=2)
    ok(send(ana, game, played_at=(when := time.time() - DAY)))
    assert refusal(send(ana, game, seat=1))[1] == "already_seated"
    ok(send(bea, game, seat=1, played_at=when - DAY))
    assert [(each["seat"], each["at"]) for each in (*ana.games(), *bea.games())] == [(0, when), (1, when)]
    assert ok(ana.ask("POST", "/progress", notes=[]))["games"] == 0


def test_being_forgotten_takes_the_name_for_good(serve, db, device):
    api, game = serve(db), played(device, name="Filomena")
    table = ok(send(person := Person(api, "Filomena"), game, origin=game.table))["table"]
    ok(person.ask("DELETE", "/me"))
    assert refusal(send(Person(api, "Otra"), game))[1] == "somebody_elses"
    assert Seat(api, table).view()["players"][0]["name"] == "Anónimo"
    with Stored(db) as stored:
        assert "Filomena" not in stored.everything()


def test_two_who_play_the_day_alike_each_have_it_and_it_beats_no_rung(api, device):
    ticket = ok(device.post(f"/api/daily/{today()}/tables", json={"name": "Visitante"}))
    play_until([game := Seat(device, ticket["table"], ticket["token"])])
    for person in (Person(api), Person(api)):
        table = ok(send(person, game, day=today(), origin=game.table))["table"]
        assert person.at(table).view()["daily"] == today()
        (note,) = ok(person.ask("POST", "/me/notes", notes=[]))["notes"]
        assert (note["table"], note["ahead_of"]) == (table, {})
    assert refusal(send(person, played(device), day=today()))[1] == "untrue_record"


def test_a_backlog_of_games_keeps_nobody_from_making_a_table(serve, device):
    ana, game = Person(serve(tables_per_hour=2)), played(device)
    assert [send(ana, game).status_code for _ in range(3)] == [200, 200, 429]
    ana.host()


def test_a_day_against_another_master_is_listed_unchecked_and_takes_no_place(api):
    day, club = today(), Club(api, ["Ana", "Bea", "Cris"])
    game = dealt(day).table.game
    while game.turn != daily.RIVAL:
        game.play(game.view(game.turn).legal_moves[0])
    other = next(move for move in game.view(1).legal_moves if move != daily._masters_move(game))
    older = resigned(day) | {"moves": [*daily.moves_of(game), str(other), "resign"]}
    forged = older | {"moves": ["draw"]}
    for person, note in zip(club.people, (older, resigned(day), forged), strict=True):
        (kept,) = ok(person.ask("POST", "/me/notes", notes=[note]))["notes"]
        assert kept == note | {"revision": 2, "verified": note not in (older, forged)}
    rows = ok(club.ask(club.people[0], "GET", f"/daily/{day}"))["results"]
    assert [(row["name"], row["place"], row["verified"]) for row in rows] == [
        ("Bea", 1, True),
        ("Ana", None, False),
    ]


def test_one_guess_tells_what_a_code_is_and_a_pairing_code_is_not_used_up(serve):
    api = serve(wrong_codes_per_minute=3)
    ana = Person(api)
    table, sheet = ana.host(), ok(ana.ask("POST", "/sheets", players=["Ana", "Bea"]))["sheet"]
    pairing = ok(ana.ask("POST", "/me/pairing"))["code"]
    codes = table.view()["code"], ok(api.post(f"/api/sheets/{sheet}/code"))["code"], pairing
    meanings = [ok(api.post("/api/codes", json={"code": code})) for code in codes]
    assert meanings == [{"table": table.table}, {"sheet": sheet}, {"pairs_with": "Ana"}]
    assert ok(api.post("/api/players/pairing", json={"code": pairing}))["player"] == ana.id
    assert [api.post("/api/codes", json={"code": pairing}).status_code for _ in range(4)] == [404] * 3 + [429]


class Phone:
    """Carries a server's table on, as `carriedGames.ts` does."""

    def __init__(self, on_server):
        self.on_server, self.worker, self.agreed = on_server, Worker(), 0
        self.entries = []
        self.worker.plant({on_server.table: {"kind": "table", "format": 1, "entries": self.entries}})
        self.seat = Seat(
            httpx.Client(base_url="http://pocket", transport=PocketTransport(self.worker)),
            on_server.table,
            "@player",
        )
        eventually(lambda: ok(self.exchange())["entries"])

    def exchange(self):
        answer = self.on_server.post("/entries", after=self.agreed, entries=self.entries[self.agreed :])
        if answer.is_success:
            self.entries += answer.json()["entries"]
            self.agreed = answer.json()["agreed"]
        return answer


def against_bots(person, **setup):
    seat = person.host(seats=3, rules=SHORT, **setup)
    for _ in range(2):
        ok(seat.post("/bots", level="greedy"))
    ok(seat.post("/start"))
    return seat


def test_a_game_goes_on_from_either_device_and_ends_as_one(api):
    on_server = against_bots(ana := Person(api))
    assert not on_server.view()["from_device"]
    one, other = Phone(on_server), Phone(on_server)
    assert one.seat.view()["hand"] == on_server.view()["hand"]
    assert (on_server.view()["from_device"], on_server.view()["secret"]) == (True, None)

    ok(one.seat.put("/pace", pace=0.01))
    ok(one.seat.put("/pace", pace=0))
    ok(one.seat.put("/name", name="Anita"))
    play_until([one.seat], lambda view: view["round"] == 2 and view["legal_moves"])
    before = one.agreed
    ok(one.exchange())
    one.agreed = before  # the answer was lost
    ok(one.exchange())
    ok(other.exchange())
    assert other.seat.view()["hand"] == on_server.view()["hand"] == one.seat.view()["hand"]

    play_until([other.seat])
    ok(other.seat.post("/rematch"))
    assert [ok(phone.exchange())["over"] for phone in (other, one)] == [True, True]
    assert on_server.get("/record").text == one.seat.get("/record").text
    assert [(game["state"], game["from_device"]) for game in ana.games()] == [("over", True)]


def test_a_move_waits_for_the_bots_answers_and_a_forged_one_is_refused(api):
    phone = Phone(on_server := against_bots(Person(api)))
    for _ in range(2):
        ok(phone.seat.move(choose(phone.seat.view())))
    draw, throw = phone.entries[phone.agreed :][:2]
    forged = json.loads(throw)
    forged["facts"].append(forged["facts"][0])
    for entry in (
        json.dumps(forged),
        draw,
        "{",
        "[]",
        json.dumps({"type": "forgotten", "seats": [1], "at": 1}),
    ):
        answer = on_server.post("/entries", after=phone.agreed, entries=[draw, entry])
        assert refusal(answer) == (422, "untrue_record")
    assert (
        ok(on_server.post("/entries", after=phone.agreed, entries=[draw, throw]))["agreed"]
        == phone.agreed + 1
    )
    assert len(on_server.view()["hand"]) == 8


def test_a_table_goes_on_while_a_devices_entries_are_judged_and_they_then_come_too_late(api, monkeypatch):
    phone, judged = Phone(on_server := against_bots(Person(api))), carrying.judged
    ok(phone.seat.move("draw"))

    def overtaken(*sent):
        ok(on_server.move("take"))
        return judged(*sent)

    monkeypatch.setattr(carrying, "judged", overtaken)
    assert refusal(phone.exchange()) == (409, "played_elsewhere")
    assert on_server.view()["version"] == phone.agreed + 1


def test_a_game_that_two_devices_play_differently_is_kept_twice(api):
    on_server = against_bots(ana := Person(api))
    one, other = Phone(on_server), Phone(on_server)
    for phone, move in ((one, "draw"), (other, "take")):
        ok(phone.seat.move(move))
        play_until([phone.seat])
    ok(one.exchange())
    assert refusal(other.exchange()) == (409, "played_elsewhere")
    second = ok(send(ana, other.seat, origin=on_server.table))["table"]
    assert {game["table"] for game in ana.games() if game["state"] == "over"} == {on_server.table, second}
    assert ok(ana.ask("POST", "/progress", notes=ok(one.seat.get("/notes"))["notes"]))["games"] == 1


def test_the_secret_is_given_only_where_nobody_else_has_a_stake(api):
    club = Club(api, ["Ana", "Bea"])
    ana, bea = club.people
    refused = [
        game_of([ana, bea])[0],
        *(against_bots(ana, **setup) for setup in ({"club": club.link}, {"public": True}, {"clock": 600})),
    ]
    assert {refusal(seat.post("/entries"))[1] for seat in refused} == {"not_at_this_table"}
    assert not any(seat.view()["from_device"] for seat in refused)
    own = against_bots(ana)
    others = ana.host(), bea.at(own.table), own.holding(None), api.game(1, 1)[0]
    codes = [refusal(seat.post("/entries"))[1] for seat in others]
    assert codes == ["not_started", "not_seated", "token_needed", "player_needed"]
