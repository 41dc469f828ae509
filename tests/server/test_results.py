"""Results, a player's games, claiming what a token holds, and being forgotten."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import create_engine, select

from chinchon import Record
from chinchon.core.verify import verify
from chinchon.server.ledger.projections import rebuild
from chinchon.server.players.personal_data import HOLDINGS, Holding
from chinchon.server.results import GAMES
from chinchon.server.services import PROJECTIONS
from chinchon.server.storage.schema import entries, games, logs, participants, reviews
from tests.rooms.host import QUICK
from tests.server.clients import Seat, eventually, ok, play_until, refusal
from tests.server.people import Person, game_of
from tests.server.stored import Stored
from tests.servers import Clock

RELEASED = Path(__file__).parents[1] / "released" / "1.0"


def rows(stored):
    with stored.engine.connect() as connection:
        return [sorted(connection.execute(select(table)), key=str) for table in (games, participants)]


def assert_rebuilt_alike(api):
    with Stored(api.server.db) as stored:
        written = rows(stored)
        with stored.engine.begin() as connection:
            for table in (games, participants):
                connection.execute(table.delete())
            assert rebuild(PROJECTIONS, connection) == []
        assert rows(stored) == written != [[], []]


def test_a_game_is_listed_from_the_lobby_and_placed_at_the_end(serve, db):
    api = serve(db, seed=1)
    ana, bea = Person(api), Person(api, "Bea")
    seats = game_of([ana, bea], rules=QUICK)
    assert [(game["state"], game["place"]) for game in bea.games()] == [("playing", None)]
    end, lobby = play_until(seats), ana.host()
    waiting, over = ana.games()
    assert (waiting["table"], waiting["state"], over["table"]) == (lobby.table, "lobby", end["table"])
    assert (over["place"], over["total"], over["rounds"]) == (
        end["placings"][0],
        end["scores"][0],
        len(end["sheet"]),
    )
    assert [(each["name"], each["place"]) for each in over["players"]] == list(
        zip(("Ana", "Bea"), end["placings"], strict=True)
    )
    assert (ana.games("?limit=1"), ana.games(f"?after={lobby.table}")) == ([waiting], [over])
    ok(lobby.delete("/seats/0"))
    assert ana.games() == [over]
    assert_rebuilt_alike(api)


def test_a_result_is_stored_with_the_last_move_or_neither_is(serve, monkeypatch):
    api = serve()
    ana, _ = game_of([person := Person(api), Person(api)])
    told = []

    def listen(connection, summaries):
        told.extend(each.state for each in summaries.values())
        if len(told) == 1:
            connection.exec_driver_sql("SELECT * FROM nowhere")

    monkeypatch.setattr(
        api.server.services.ledger, "_projections", [*PROJECTIONS, GAMES._replace(write=listen)]
    )
    ok(ana.post("/pause"))
    assert refusal(ana.post("/resign")) == (503, "database_away")
    assert (ana.view()["phase"], person.games()[0]["place"]) == ("playing", None)
    ok(ana.post("/resign"))
    ok(ana.post("/rematch"))
    assert (told, person.games()[1]["place"]) == (["over", "over", "lobby"], 2)


def test_a_corrected_sheet_corrects_its_result_and_keeps_its_date(serve, db):
    api = serve(db, clock=(clock := Clock()))
    ana = Person(api)
    sheet = "/sheets/" + ok(ana.ask("POST", "/sheets", players=["Bea", "ana"], rules={"limit": 30}))["sheet"]
    assert not ok(Person(api).ask("GET", sheet))["keeper"]
    assert refusal(Person(api).ask("POST", f"{sheet}/rounds", points=[40, 2], closer=1)) == (
        403,
        "not_keeper",
    )
    ok(ana.ask("POST", f"{sheet}/rounds", points=[40, 2], closer=1, id="1"))
    (won,) = ana.sheets()
    clock.advance(1000)
    ok(ana.ask("PUT", f"{sheet}/rounds/1", points=[2, 40], closer=0))
    (lost,) = ana.sheets()
    assert (won["seat"], won["place"], lost["place"], lost["at"]) == (1, 1, 2, won["at"])
    assert_rebuilt_alike(api)
    ok(ana.ask("DELETE", f"{sheet}/rounds/1"))
    assert [(game["state"], game["place"]) for game in ana.sheets()] == [("playing", None)]
    again = ok(ana.ask("POST", f"{sheet}/rematch"))["sheet"]
    assert ok(ana.ask("GET", f"/sheets/{again}"))["keeper"]


def as_released(db):
    """The released database, with the released schema."""
    if db.startswith("sqlite"):
        return shutil.copy(RELEASED / "games.db", db.removeprefix("sqlite:///"))
    engine, config = create_engine(db.replace("postgresql", "postgresql+psycopg", 1)), Config()
    config.set_main_option("script_location", "chinchon.server.storage:migrations")
    source = sqlite3.connect(f"file:{RELEASED / 'games.db'}?immutable=1", uri=True)
    source.row_factory = sqlite3.Row
    with engine.begin() as connection, closing(source):
        config.attributes["connection"] = connection
        command.upgrade(config, "0001")
        for table in (logs, entries, reviews):
            connection.execute(table.insert(), list(map(dict, source.execute(f"SELECT * FROM {table.name}"))))
    return engine.dispose()


def test_the_released_database_is_upgraded_and_what_its_tokens_hold_becomes_a_players(serve, db):
    as_released(db)
    api = serve(db, lobby_seconds=10**10)
    answers = json.loads((RELEASED / "expected.json").read_text("utf-8"))["answers"]
    table, token, view = answers[0]
    sheet, sheets_token, _ = answers[-1]
    ana, eva = Person(api), Person(api, "Eva")
    for path, held in (
        (table.replace("/api/tables", "/me/games"), token),
        (sheet.replace("/api", "/me"), sheets_token),
    ):
        assert refusal(ana.ask("PUT", path, token="wrong")) == (403, "wrong_token")
        assert [ana.ask("PUT", path, token=held).status_code for _ in range(2)] == [204, 204]
        assert refusal(eva.ask("PUT", path, token=held)) == (409, "somebody_elses")
    assert (
        ana.at(view["table"]).view()["hand"] == Seat(api, view["table"], token).view()["hand"] == view["hand"]
    )
    assert [(game["table"], game["place"]) for game in ana.games()] == [(view["table"], 1)]
    assert (ok(ana.ask("GET", sheet.removeprefix("/api")))["keeper"], ana.sheets()[0]["seat"]) == (True, 0)
    assert_rebuilt_alike(api)
    ok(ana.ask("DELETE", "/me"))
    with Stored(db) as stored:
        assert "Ana" not in json.dumps(
            [stored.entries(view["table"]), stored.entries(sheet.rpartition("/")[2])]
        )
        assert view["table"] not in stored.everything([reviews])


def test_a_player_cannot_claim_a_second_seat_at_one_table(api):
    ana = Person(api)
    other = ana.host().invite()
    assert refusal(ana.ask("PUT", f"/me/games/{other.table}", token=other.token)) == (409, "already_seated")


def test_a_forgotten_player_leaves_no_name_and_the_others_games_stay_whole(serve, db):
    api, elsewhere = serve(db, seed=1), serve(db)
    gone, bea = Person(api, "Zoraida"), Person(api, "Bea")
    over, playing = game_of([gone, bea], rules=QUICK), game_of([bea, gone, Person(api, "Eva")])
    ok(over[0].put("/name", name="Zoraida B."))
    end = play_until(over)
    rematch = bea.at(ok(over[1].post("/rematch"))["table"])
    left = bea.host()
    ok(gone.sit(left.table).delete("/seats/1"))
    sheet = "/sheets/" + ok(gone.ask("POST", "/sheets", players=["Bea", "Zoraida"]))["sheet"]
    ok(gone.ask("PATCH", f"{sheet}/players/0", name="Beatriz"))
    cached = [
        f"/api/tables/{end['table']}",
        f"/api/tables/{end['table']}/record",
        f"/api{sheet}",
        f"/api{sheet}/csv",
    ]
    assert all("Zoraida" in elsewhere.get(path).text for path in cached)
    data = ok(gone.ask("GET", "/me/data"))
    assert (len(data["games"]), len(data["sheets"]), len(data["devices"])) == (3, 1, 1)

    ok(gone.ask("DELETE", "/me"))
    assert refusal(gone.ask("GET", "/me")) == (403, "unknown_player")
    assert not any("Zoraida" in client.get(path).text for path in cached for client in (api, elsewhere))
    with Stored(db) as stored:
        assert not [trace for trace in ("Zoraida", gone.id) if trace in stored.everything()]
    if db.startswith("sqlite"):
        assert not any(
            b"Zoraida" in file.read_bytes() for file in Path(db.removeprefix("sqlite:///")).parent.iterdir()
        )
    assert verify(Record.from_json(over[1].get("/record").content)) == (None, True)
    assert [(each["name"], each["place"]) for each in bea.games()[-1]["players"]] == list(
        zip(("Anónimo", "Bea"), end["placings"], strict=True)
    )
    assert [player["resigned"] for player in playing[0].view()["players"]] == [False, True, False]
    assert [player["name"] for player in rematch.view()["players"]] == ["Bea"]
    assert_rebuilt_alike(api)


def test_another_feature_joins_the_download_and_the_forgetting_which_outlasts_a_crash(serve, monkeypatch):
    api, forgotten, crashing = serve(), [], [True]

    async def forget(_, player):
        if crashing:
            raise SystemError
        forgotten.append(player)

    monkeypatch.setitem(HOLDINGS, "notes", Holding(lambda _, player: [player], forget))
    _, other = game_of([ana := Person(api), Person(api, "Bea")])
    assert ok(ana.ask("GET", "/me/data"))["notes"] == [ana.id]
    ok(ana.ask("DELETE", "/me"))
    assert (refusal(ana.ask("GET", "/me")), other.view()["players"][0]["name"]) == (
        (403, "unknown_player"),
        "Ana",
    )
    crashing.clear()
    serve()  # a server finishes such work as it starts
    eventually(lambda: other.view()["players"][0]["name"] == "Anónimo")
    assert forgotten == [ana.id]
