"""Hints during a game; its replay and review afterwards."""

import asyncio
import json
import shutil
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
from sqlalchemy import select

import chinchon
from chinchon import Record
from chinchon.analysis.hints import hint
from chinchon.analysis.report import report
from chinchon.analysis.review import review
from chinchon.bots import master
from chinchon.server.review.reviews import _maker
from chinchon.server.storage.schema import reviews
from chinchon.server.tables.thinker import Thinker
from tests.hosts.test_review import finished, reviewed
from tests.server.clients import PATIENCE, ok, on_turn, refusal
from tests.server.stored import Stored, each_version
from tests.servers import Clock


def test_a_hint_is_the_masters_move_for_the_seat_on_turn(api, shared):
    master.warm_up()
    mover, other = on_turn(api.game(hints=True))
    with Stored(shared.db) as stored:
        *_, table = each_version(stored.entries(mover.table))
    move, reason = hint(table.game.view(table.turn))
    assert ok(mover.get("/hint")) == {"version": table.version, "move": str(move), "reason": reason._asdict()}
    assert refusal(other.get("/hint")) == (409, "not_your_turn")
    assert refusal(other.holding(None).get("/hint")) == (401, "token_needed")


def test_a_crowd_of_masters_lowers_the_effort_and_says_so(caplog):
    async def efforts():
        thinker = Thinker()
        crowded = await asyncio.gather(*(thinker.think(lambda effort: effort) for _ in range(20)))
        afterwards = await thinker.think(lambda effort: effort)
        await thinker.own_up()
        thinker.stop()
        return crowded[0], crowded[-1], afterwards

    assert asyncio.run(efforts()) == (None, 0, None)
    assert "lowest effort for 12 moves" in caplog.text


def test_a_review_is_made_once_by_one_of_two_servers_and_kept(serve, db):
    first, second = serve(db), serve(db)
    watcher = finished(first)
    assert ok(watcher.get("/review"))["review"] is None
    record = Record.from_json(watcher.get("/record").content)
    made = reviewed(watcher.through(second))
    assert made == report(record, review(record))
    with Stored(db) as stored, stored.engine.connect() as connection:
        kept = connection.scalars(select(reviews.c.body)).one()
        assert [player["name"] for player in json.loads(kept)["review"]["players"]] == ["", ""]
        assert ok(watcher.through(serve(db)).get("/review"))["review"] == made
        assert connection.scalars(select(reviews.c.body)).one() == kept


@pytest.mark.parametrize("age", [0, 60])
def test_a_claim_is_respected_until_it_lapses(serve, age):
    api = serve(clock=(clock := Clock()))
    watcher = finished(api)
    with Stored(api.server.db) as stored, stored.engine.begin() as connection:
        claim = json.dumps({"at": clock() - age, "progress": 0.4})
        connection.execute(reviews.insert(), {"log_id": watcher.table, "body": claim})
    assert ok(watcher.get("/review"))["progress"] == (0 if age else 0.4)
    if age:
        assert len(reviewed(watcher)["players"]) == 2


@pytest.fixture
def endless_reviews(monkeypatch):
    stopped = threading.Event()
    endless = SimpleNamespace(progress=0.0, review=lambda _: stopped.wait(PATIENCE), stop=stopped.set)
    monkeypatch.setattr("chinchon.server.review.reviews._Worker", lambda: endless)
    monkeypatch.setattr("chinchon.server.review.reviews._AT_ONCE", 1)


def ask_from(watcher, address):
    return watcher.api.get(f"/api/tables/{watcher.table}/review", headers={"X-Forwarded-For": address})


def test_the_queue_is_bounded_and_tables_play_on_meanwhile(serve, endless_reviews):
    api = serve(reviews_waiting=2)
    watchers, (mover, _) = [finished(api) for _ in range(3)], on_turn(api.game())
    answers = [ask_from(watcher, f"10.0.0.{number}") for number, watcher in enumerate(watchers)]
    assert [answer.json()["queued"] for answer in answers[:2]] == [False, True]
    assert (refusal(answers[2]), answers[2].headers["retry-after"]) == ((429, "reviews_busy"), "30")
    assert len(ok(mover.move("draw"))["hand"]) == 8
    assert ok(watchers[1].get("/review"))["review"] is None


def test_one_address_cannot_fill_the_queue(serve, endless_reviews):
    api = serve(reviews_waiting=8)
    watchers = [finished(api) for _ in range(3)]
    assert [ask_from(watcher, "10.0.0.1").status_code for watcher in watchers] == [200, 200, 429]
    assert ask_from(watchers[2], "10.0.0.2").status_code == 200


def test_a_short_game_does_not_wait_behind_a_long_one(serve, endless_reviews, monkeypatch):
    lengths = iter([5000, 5000, 200])
    monkeypatch.setattr("chinchon.server.review.reviews.check_length", lambda _: next(lengths))
    api = serve()
    assert [ok(finished(api).get("/review"))["queued"] for _ in range(3)] == [False, True, False]


def test_records_are_limited_like_replays(serve):
    watcher = finished(serve(verdicts_per_minute=1, clock=Clock()))
    assert [watcher.get("/record").status_code for _ in range(2)] == [200, 429]


def test_a_review_that_other_code_made_is_made_again(serve):
    api = serve()
    watcher = finished(api)
    with Stored(api.server.db) as stored, stored.engine.begin() as connection:
        old = json.dumps({"at": 0, "progress": 1, "maker": "other", "review": {"players": [{}, {}]}})
        connection.execute(reviews.insert(), {"log_id": watcher.table, "body": old})
    assert ok(watcher.get("/review"))["review"] is None
    assert reviewed(watcher)["chances"]


def test_a_new_calibration_is_other_code(tmp_path, monkeypatch):
    package = Path(chinchon.__file__).parent
    for part in ("analysis", "bots"):
        shutil.copytree(package / part, tmp_path / part, ignore=shutil.ignore_patterns("__pycache__"))
    present = _maker()
    monkeypatch.setattr(chinchon, "__file__", str(tmp_path / "__init__.py"))
    assert _maker.__wrapped__() == present
    refitted = tmp_path / "bots/calibration.py"
    refitted.write_text(refitted.read_text().replace("behind=0.", "behind=1."))
    assert _maker.__wrapped__() != present
