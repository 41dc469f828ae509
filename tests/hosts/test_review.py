"""Hints during a game; its replay and review afterwards."""

from chinchon import Record
from chinchon.core.formats.record import positions
from tests.server.clients import eventually, ok, on_turn, play_until, refusal

SHORT = {"limit": 25, "close_sum": True, "close_max": 20}


def finished(api, **rules):
    seats = api.game(rules=SHORT | rules)
    play_until(seats)
    return seats[0].holding(None)


def reviewed(watcher):
    return eventually(lambda: ok(watcher.get("/review"))["review"])


def test_hints_need_agreement_unless_the_others_are_bots(api):
    assert refusal(on_turn(api.game())[0].get("/hint")) == (403, "no_hints")
    (alone,) = api.game(people=1, bots=1, rules={"close_first_lap": False})
    legal = eventually(lambda: alone.view()["legal_moves"])
    assert ok(alone.get("/hint"))["move"] in legal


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
