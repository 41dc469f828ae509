"""Hints during a game; its replay and review afterwards."""

import asyncio
import json
import threading
from types import SimpleNamespace

import pytest
from sqlalchemy import select

from chinchon import Record
from chinchon.analysis.hints import hint
from chinchon.analysis.report import report
from chinchon.analysis.review import review
from chinchon.bots import master
from chinchon.core.formats.record import positions
from chinchon.server.storage.schema import reviews
from chinchon.server.tables.thinker import Thinker
from tests.server.clients import PATIENCE, eventually, ok, on_turn, play_until, refusal
from tests.server.stored import Stored, each_version
from tests.servers import Clock

SHORT = {"limit": 25, "close_sum": True, "close_max": 20}


def finished(api, **rules):
    seats = api.game(rules=SHORT | rules)
    play_until(seats)
    return seats[0].holding(None)


def reviewed(watcher):
    return eventually(lambda: ok(watcher.get("/review"))["review"])


def test_a_hint_is_the_masters_move_for_the_seat_on_turn(api, shared):
    master.warm_up()
    mover, other = on_turn(api.game(hints=True))
    with Stored(shared.db) as stored:
        *_, table = each_version(stored.entries(mover.table))
    move, reason = hint(table.game.view(table.turn))
    assert ok(mover.get("/hint")) == {"version": table.version, "move": str(move), "reason": reason._asdict()}
    assert refusal(other.get("/hint")) == (409, "not_your_turn")
    assert refusal(other.holding(None).get("/hint")) == (401, "token_needed")


def test_hints_need_agreement_unless_the_others_are_bots(api):
    assert refusal(on_turn(api.game())[0].get("/hint")) == (403, "no_hints")
    (alone,) = api.game(people=1, bots=1, rules={"close_first_lap": False})
    legal = eventually(lambda: alone.view()["legal_moves"])
    assert ok(alone.get("/hint"))["move"] in legal


def test_a_crowd_of_masters_lowers_the_effort():
    async def efforts():
        thinker = Thinker()
        crowded = await asyncio.gather(*(thinker.think(lambda effort: effort) for _ in range(20)))
        afterwards = await thinker.think(lambda effort: effort)
        thinker.stop()
        return crowded[0], crowded[-1], afterwards

    assert asyncio.run(efforts()) == (None, 0, None)


def test_nothing_is_looked_back_on_before_the_end(api):
    ana, _ = api.game()
    assert {refusal(ana.get(path)) for path in ("/record", "/replay", "/review")} == {(409, "not_over")}


def test_the_replay_holds_every_position_of_the_record(api):
    watcher = finished(api)
    record, view = Record.from_json(watcher.get("/record").content), watcher.view()
    rounds = [ok(watcher.get(f"/replay?round={number + 1}")) for number in range(view["round"])]
    shown = [
        (replay["round"], frame["turn"], [hand["hand"] for hand in frame["hands"]], frame["stock_size"])
        for replay in rounds
        for frame in replay["frames"][:-1]
    ]
    assert shown == [
        (game.round, game.turn, [list(map(str, cards.hands[seat])) for seat in (0, 1)], len(cards.stock))
        for _, game in positions(record)
        if game.winner is None and (cards := game.state.round)
    ]
    assert rounds[-1]["result"] == view["result"]
    assert [replay["scores"] for replay in rounds] == [[0, 0], *(row["totals"] for row in view["sheet"][:-1])]
    for number in (0, view["round"] + 1):
        assert refusal(watcher.get(f"/replay?round={number}")) == (404, "unknown_round")


def test_a_resigned_game_has_a_replay_and_a_review(api):
    ana, _ = api.game()
    ok(ana.post("/resign"))
    replay = ok(ana.get("/replay"))
    assert (len(replay["frames"]), replay["result"], replay["history"][-1]["action"]) == (2, None, "resign")
    assert reviewed(ana)["chances"][-1]["chances"] == [0, 1]


def test_a_review_is_made_once_by_one_of_two_servers_and_kept(serve, db):
    first, second = serve(db), serve(db)
    watcher = finished(first)
    assert ok(watcher.get("/review"))["review"] is None
    record = Record.from_json(watcher.get("/record").content)
    assert reviewed(watcher.through(second)) == report(record, review(record))
    with Stored(db) as stored, stored.engine.connect() as connection:
        kept = connection.scalars(select(reviews.c.body)).one()
        assert ok(watcher.through(serve(db)).get("/review"))["review"] == json.loads(kept)["review"]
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


def test_the_queue_is_bounded_and_tables_play_on_meanwhile(serve, monkeypatch):
    stopped = threading.Event()
    endless = SimpleNamespace(progress=0.0, review=lambda _: stopped.wait(PATIENCE), stop=stopped.set)
    monkeypatch.setattr("chinchon.server.hindsight.reviews._Worker", lambda: endless)
    api = serve(reviews_waiting=2)
    watchers, (mover, _) = [finished(api) for _ in range(3)], on_turn(api.game())
    answers = [watcher.get("/review") for watcher in watchers]
    assert [answer.json()["queued"] for answer in answers[:2]] == [False, True]
    assert (refusal(answers[2]), answers[2].headers["retry-after"]) == ((429, "reviews_busy"), "30")
    assert len(ok(mover.move("draw"))["hand"]) == 8
    assert ok(watchers[1].get("/review"))["review"] is None
