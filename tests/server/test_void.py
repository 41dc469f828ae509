"""A void quick game counts for nothing, and is told as void."""

import json
from importlib import import_module

import pytest

from chinchon.cli import main
from chinchon.rooms.table.table import Table
from chinchon.server.ledger.projections import rebuild
from chinchon.server.services import PROJECTIONS
from chinchon.server.storage.schema import participants
from tests.server.clients import Api, ok, on_turn, play_until, refusal
from tests.server.people import Person
from tests.server.proofs.largest import game_note
from tests.server.stored import Stored
from tests.server.strangers import beat, paired, standing
from tests.servers import embedded

MIGRATION = import_module("chinchon.server.storage.migrations.versions.0009_void_games")


def made_void(api, players=2):
    """The seats of those who stay, after the first has had a turn and the last has left without one."""
    seats = on_turn(paired(*(Person(api, f"P{number}") for number in range(players))))
    ok(seats[0].move(ok(seats[0].move("draw"))["legal_moves"][0]))
    ok(seats[-1].post("/resign"))
    return seats


def progress(person):
    shown = ok(person.ask("POST", "/progress", notes=[]))
    return shown["games"], [each["name"] for each in shown["milestones"] if each["at"]]


@pytest.mark.parametrize("players", [2, 4])
def test_it_has_no_result_anywhere_even_if_the_others_play_it_out(serve, players):
    api = serve(seed=1)
    seats = made_void(api, players)
    end = play_until(sorted(seats, key=lambda seat: seat.view()["seat"]))  # as the documented program does
    assert (end["void"], end["placings"], end["won_by"]) == (True, None, None)
    assert [player["wins"] for player in end["players"]] == [0] * players
    for seat in seats:
        person = Person(api, token=seat.token)
        data = ok(person.ask("GET", "/me/data"))
        (game,) = person.games()
        assert (game["state"], game["void"], game["place"], data["games"]) == ("over", True, None, [game])
        assert {each["place"] for each in (*game["players"], *data["strangers"]["quick_games"])} == {None}
        assert (ok(seat.get("/notes")), standing(person)) == ({"notes": []}, None)
        profile = ok(api.get(f"/api/players/{person.id}"))
        assert (profile["games"], profile["wins"], profile["recent"]) == (0, 0, [])
    stayed = next(seat for seat in seats if seat.view()["seat"] == end["winner"])
    again = Person(api, token=stayed.token).at(ok(stayed.post("/rematch"))["table"])
    assert again.view()["players"][0]["wins"] == 0


def test_its_record_says_so_in_the_terminal_and_cannot_be_sent_up_as_a_win(serve, tmp_path, capsys):
    api = serve(seed=1)
    stayer, _ = made_void(api)
    (path := tmp_path / "game.json").write_text(record := stayer.get("/record").text)
    assert main(["--lang", "en", "replay", str(path), "--all"]) == 0
    told = capsys.readouterr().out
    assert "The game is void" in told and "wins the game" not in told
    assert main(["replay", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["winner"] is None
    sent = Person(api, token=stayer.token).ask("POST", "/records", record=record, seat=0)
    assert refusal(sent) == (422, "void_record")


def test_a_win_that_an_earlier_release_noted_and_never_sent_is_taken_back_when_it_comes(serve):
    stayer, _ = made_void(api := serve(seed=1))
    ana, won = Person(api, token=stayer.token), game_note(0) | {"id": f"game:{stayer.table}:0"}
    for sent in (won, won, won | {"revision": 1, "void": True}):
        (kept,) = ok(ana.ask("POST", "/me/notes", notes=[sent]))["notes"]
        assert (kept["void"], kept["revision"], progress(ana)) == (True, 1, (0, []))


def test_what_an_earlier_release_stored_comes_right(serve, db, monkeypatch):
    with monkeypatch.context() as earlier, embedded(db, seed=1) as server, Api(server) as api:
        earlier.setattr(Table, "void", False)
        stayer, _ = made_void(api)
        ana = Person(api, token=stayer.token)
        (won,) = ok(stayer.get("/notes"))["notes"]
        reviewed = {
            "type": "review",
            "id": won["id"].replace("game", "review", 1),
            "revision": 0,
            "at": 1,
            "table": stayer.table,
        }
        until = ok(ana.ask("POST", "/me/notes", notes=[won, reviewed | {"accuracy": 100, "kinds": []}]))[
            "until"
        ]
        assert (progress(ana), ana.games()[0]["place"]) == ((1, ["win", "fine_game"]), 1)
        true_win = beat(ana, Person(api, "Cris"))
    with Stored(db) as stored, stored.engine.begin() as connection:
        MIGRATION.take_back_results(connection)

    ana = Person(serve(db), token=ana.token)
    assert {game["table"]: (game["place"], game.get("void")) for game in ana.games()} == {
        stayer.table: (None, True),
        true_win: (1, None),
    }
    # A device that still has the win sends it in vain, and is given what takes it back.
    taken_back, _ = ok(ana.ask("POST", f"/me/notes?after={until}", notes=[won]))["notes"]
    assert (taken_back["id"], taken_back["won"], progress(ana)) == (won["id"], False, (0, []))
    assert ok(ana.api.post("/api/progress", json={"notes": [won, taken_back]}))["games"] == 0
    with Stored(db) as stored:
        migrated = stored.everything([participants])
        with stored.engine.begin() as connection:
            rebuild(PROJECTIONS, connection)
        assert stored.everything([participants]) == migrated
