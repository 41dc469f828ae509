"""What one request or one address may store, and that a page costs no more when more is stored."""

import json
import threading
from random import Random

import pytest
from sqlalchemy import event, select

from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.scorekeeper import keeping
from chinchon.server import notebooks
from chinchon.server.http.guard import _check_brackets
from chinchon.server.http.json_file import JsonFile
from chinchon.server.ledger.cache import Cache
from chinchon.server.settings import Settings
from chinchon.server.storage import schema
from chinchon.server.strangers.standing import sum_up_ratings
from tests.hosts.test_tournaments import Organiser
from tests.server.clients import ok, refusal
from tests.server.people import Person, game_of
from tests.server.proofs.largest import VETERAN, game_note, long_game, long_sheet, mistake_note, plant_years
from tests.server.stored import Stored
from tests.servers import Clock

KEY = "k" * 32
AS_KEEPER = {"Authorization": f"Bearer {KEY}"}


def send_up(api, room, entries):
    return api.put(
        f"/api/sheets/{room:s>16}/entries", json={"format": 1, "entries": entries}, headers=AS_KEEPER
    )


def merge(person, *notes, after=0):
    return person.ask("POST", f"/me/notes?after={after}", notes=list(notes))


def test_a_sheet_that_is_sent_up_stops_at_the_rounds_of_any_other(api):
    for rounds in (501, 8500):
        assert refusal(send_up(api, "long", long_sheet(KEY, rounds, 2, each=100))) == (422, "unsound_sheet")
    longer = long_sheet(KEY, 501, 2, each=501)
    removal = json.dumps({"type": "removal", "start": 500, "end": 501, "lines": [], "at": 1})
    assert refusal(send_up(api, "long", [*longer, removal])) == (422, "unsound_sheet")  # an undo away
    ok(send_up(api, "long", long_sheet(KEY, 500, 2, each=250)))


def test_corrections_cannot_make_a_sheet_of_any_size(api, monkeypatch):
    monkeypatch.setattr(keeping, "MAX_SIZE", 30_000)
    path = f"/api/sheets/{ok(send_up(api, 'heavy', long_sheet(KEY, 50, 2, each=50)))['sheet']}"
    answers = [
        api.put(f"{path}/first-dealer", json={"dealer": n % 2}, headers=AS_KEEPER) for n in range(1, 4)
    ]
    assert (answers[0].status_code, refusal(answers[-1])[1]) == (200, "too_many_changes")
    assert len(ok(api.get(path))["rounds"]) == 50


def test_a_huge_note_is_refused_and_a_position_late_in_the_longest_round_is_not(api):
    ana = Person(api)
    assert refusal(merge(ana, game_note(0), mistake_note(0, 1_900_000))) == (413, "note_too_large")
    assert ok(merge(ana))["notes"] == []
    _, table = long_game(ana.id, rounds=1)
    kept = ok(api.post("/api/records", json={"record": table.record().to_json()}))["table"]
    position = ok(api.get(f"/api/tables/{kept}/position?round=1&step=790"))
    puzzle = json.dumps({"position": position, "slip": "x" * 10_000}, separators=(",", ":"))
    ok(merge(ana, mistake_note(1, 0) | {"puzzle": puzzle}))


def test_large_notes_that_are_already_stored_come_down_whole_and_can_be_solved(api, monkeypatch):
    ana, large = Person(api), [mistake_note(number, 600_000) for number in range(2)]
    with monkeypatch.context() as before:
        before.setattr(notebooks, "LONGEST_NOTE", 10**6)
        first = ok(merge(ana, *large))
    second = ok(merge(ana, after=first["until"]))
    assert (first["more"], first["notes"], second["notes"]) == (True, large[:1], large[1:])
    assert ok(ana.ask("GET", "/me/data"))["notes"] == large
    monkeypatch.setattr(notebooks, "MOST_CHARACTERS", 1000)
    for note in large:
        assert refusal(merge(ana, game_note(0))) == (409, "notebook_full")
        ok(merge(ana, note | {"revision": 1, "puzzle": None}))
    ok(merge(ana, game_note(0)))


def test_an_address_stores_only_so_much_in_a_day_and_still_plays(serve):
    assert Settings().bytes_per_day <= 100_000_000
    api = serve(clock=(clock := Clock()), bytes_per_day=100_000)
    ana, bea = Person(api), Person(api, "Bea")
    sheet = ok(send_up(api, "first", long_sheet(KEY, 20, 2)))["sheet"]
    hall = Organiser(api, entrants=list("ABCDEFGH"), table_size=2)
    for _ in range(3):  # what is sent again is not stored again
        ok(merge(ana, mistake_note(0, 60_000)))
    ok(merge(bea, mistake_note(0, 60_000)))
    for answer in (
        merge(Person(api, "Cris"), game_note(0)),
        send_up(api, "second", long_sheet(KEY, 1)),
        api.post("/api/records", json={"record": "{}"}),
    ):
        assert refusal(answer) == (429, "stored_too_much")

    assert (len(ok(merge(ana))["notes"]), len(hall.draw())) == (1, 4)
    ok(api.post(f"/api/sheets/{sheet}/rounds", json={"points": [1, 9], "closer": 0}, headers=AS_KEEPER))
    ok(game_of([ana, bea])[0].post("/resign"))
    elsewhere = {"X-Forwarded-For": "192.0.2.1", "Authorization": f"Bearer {ana.token}"}
    ok(api.post("/api/me/notes", json={"notes": [game_note(1)]}, headers=elsewhere))
    clock.advance(24 * 3600)
    ok(merge(ana, game_note(2)))


def test_small_changes_to_a_sheet_add_up_to_an_hours_allowance(serve):
    api = serve(clock=(clock := Clock()), bytes_per_day=8000)
    sheet = ok(api.post("/api/sheets", json={"players": ["Ana", "Luis"]}))
    as_keeper = {"Authorization": f"Bearer {sheet['token']}"}

    def rename(number):
        return api.patch(
            f"/api/sheets/{sheet['sheet']}/players/0", json={"name": f"A{number}"}, headers=as_keeper
        )

    statuses = [rename(number).status_code for number in range(30)]
    assert (statuses[:5], statuses[-1]) == ([200] * 5, 429)
    ok(game_of([Person(api), Person(api, "Bea")])[0].post("/resign"))
    clock.advance(3600)
    ok(rename(99))


def test_a_download_in_parts_is_the_json_of_the_whole():
    fields = {"name": "Íñigo", "none": [], "many": list(range(1001)), "last": {"a": None}}
    assert json.loads(b"".join(JsonFile("chinchon.json", fields).parts())) == fields


def test_many_notes_are_written_and_forgotten_in_short_transactions(serve):
    api = serve()
    ana, engine, changed = Person(api), api.server.services.ledger.store._engine, []

    @event.listens_for(engine, "after_cursor_execute")
    def note(_, cursor, statement, *__):
        if statement.startswith(("INSERT INTO notes", "DELETE FROM notes")):
            changed.append(cursor.rowcount)

    ok(merge(ana, *map(game_note, range(500))))
    assert ok(ana.ask("POST", "/progress", notes=[game_note(0), game_note(500)]))["games"] == 501
    ok(ana.ask("DELETE", "/me"))
    assert changed == [200, 200, 100] * 2


def work_of_pages(api):
    """The instructions of SQLite's machine that each request takes."""
    ana, steps = Person(api, token=VETERAN.token), [0]

    def step():
        steps[0] += 1

    @event.listens_for(api.server.services.ledger.store._engine, "checkout")
    def count(connection, *_):
        connection.set_progress_handler(step, 10)

    def work(ask):
        ask()
        before, _ = steps[0], ask()
        return steps[0] - before

    notes = map(game_note, range(10**6, 10**7))
    middle = ana.games("?limit=30")[-1]["table"]
    return [
        work(lambda: ana.games("?limit=20")),
        work(lambda: ana.games(f"?limit=20&after={middle}")),
        work(lambda: ok(api.get("/api/leaderboard"))),
        work(lambda: ok(merge(ana, next(notes), after=10**8))),
        work(lambda: ok(ana.ask("GET", "/me/tournaments"))),
    ]


def test_a_page_takes_no_more_work_when_twenty_times_as_much_is_stored(serve, tmp_path):
    works = []
    for scale in (1, 20):
        db = f"sqlite:///{tmp_path}/{scale}.db"
        plant_years(db, games=60 * scale, tournaments=25 * scale, notes=100 * scale, rated=1000 * scale)
        works.append(work_of_pages(serve(db, heartbeat_seconds=60)))
    assert all(0 < much < 1.5 * little + 20 for little, much in zip(*works, strict=True)), works


def test_what_release_1_1_stored_is_listed_and_summed_as_if_it_were_new(serve, db):
    plant_years(db, games=25, tournaments=25, notes=5, rated=1050)
    ana = Person(api := serve(db), token=VETERAN.token)
    first = ana.games("?limit=20")
    rest = ana.games(f"?limit=20&after={first[-1]['table']}")
    assert [game["table"] for game in first + rest] == [f"game{n:012}" for n in reversed(range(25))]
    listed = ok(ana.ask("GET", "/me/tournaments"))["tournaments"]
    assert [each["at"] - 1e9 for each in listed] == list(range(24, 4, -1))
    leaders = ok(api.get("/api/leaderboard"))["players"]
    assert (len(leaders), leaders[0]["games"], leaders[0]["name"]) == (50, 10, "P100")
    with Stored(db) as stored, stored.engine.begin() as connection:
        size = select(schema.players.c.notebook_size).where(schema.players.c.id == ana.id)
        assert connection.scalar(size) == sum(len(json.dumps(game_note(n))) for n in range(5))
        migrated = set(connection.execute(select(schema.ratings)))
        sum_up_ratings(connection, [row.player for row in migrated])
        assert set(connection.execute(select(schema.ratings))) == migrated


def test_a_room_is_not_read_from_the_disk_while_every_move_waits(serve, monkeypatch):
    api = serve()
    sheet, ledger = ok(send_up(api, "cold", long_sheet(KEY, 3)))["sheet"], api.server.services.ledger
    ledger.cache._rooms.clear()
    load, threads = Cache.load, []

    def noting(cache, db, kind, room):
        threads.extend([threading.current_thread().name] * (cache.get(kind, room) is None))
        return load(cache, db, kind, room)

    monkeypatch.setattr(Cache, "load", noting)
    ana = Person(api)
    assert ana.ask("PUT", f"/me/sheets/{sheet}", token=KEY).is_success
    assert ([name.partition("_")[0] for name in threads], len(ana.sheets())) == (["read"], 1)


def test_the_depth_of_a_body_is_judged_whatever_its_strings_hold():
    random, settings = Random(1), Settings(max_nesting=4)

    def nested(depth):
        text = "".join(random.choices('[]{}"\\a', k=random.randrange(5)))
        if not depth:
            return text
        items = [nested(depth - 1), nested(random.randrange(depth))]
        random.shuffle(items)
        return items if random.random() < 0.5 else {text: items[0], text + "'": items[1]}

    for _ in range(200):
        _check_brackets(json.dumps(nested(4)).encode(), settings)
        with pytest.raises(RefusalError, match="4"):
            _check_brackets(json.dumps(nested(5)).encode(), settings)
    with pytest.raises(RefusalError) as refused:
        _check_brackets(json.dumps([[]] * 200_000).encode(), settings)
    assert refused.value.code == "bad_request"
