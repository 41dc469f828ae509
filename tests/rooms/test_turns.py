"""Whose turn it is at any table, and offers of re-entry at one by turns."""

import json

import pytest

from chinchon.rooms.table import absence, by_turns, play, tempo
from tests.rooms.host import QUICK, Host

OFFERS = {**QUICK, "limit": 30, "reentries": 1, "reentry_min_players": 2}


def test_a_live_table_awaits_its_people_but_no_stand_in_and_nobody_in_a_pause():
    host = Host(2, ["greedy"], rules={**QUICK, "limit": 500})
    host.play_until(lambda table: table.phase == "results")
    assert host.table.awaited == {0, 1}
    assert host.move(0)["your_turn"] is False and host.view(1)["your_turn"]
    for seat in (0, 1):
        host.ask(seat, tempo.ask_for_pause)
    assert not host.table.awaited
    host.ask(0, tempo.resume)
    assert host.table.awaited == {1}
    host.leave(1)
    host.ask(0, absence.hand_to_bot, 1)
    assert not host.table.awaited


@pytest.fixture
def offered():
    """Two seats have an offer, and two or more have stayed."""
    hosts = (Host(5, seed=seed, rules=OFFERS, by_turns=True, days=1) for seed in range(100))
    ended = (host.play_until(lambda table: table.phase != "playing") for host in hosts)
    return next(host for host in ended if len(host.view()["offers"]) == 2)


@pytest.mark.parametrize("way", ["answers", "resigns"])
def test_an_answer_waits_unseen_behind_anothers_and_is_played_right_after_it(offered, way):
    first, second = offered.view()["offers"]
    before = offered.view(first)
    offered.send(second, by_turns.answer_beforehand, {"answer": "reenter"})
    assert offered.view(first) == before | {"version": before["version"] + 1}
    assert offered.table.awaited == {first}

    offered.send(second, tempo.ask_for_pause)
    if way == "answers":
        offered.send(first, play.play_move, {"move": "retire", "version": offered.table.version})
    else:
        offered.send(first, play.resign)
    view = offered.view(second)
    assert (view["phase"], view["round"], len(view["hand"])) == ("playing", before["round"] + 1, 7)
    assert view["pause_asked"] == [second] and not offered.table.automatic


def test_the_limit_answers_an_offer_and_gives_the_next_turn_its_full_time(offered):
    for _ in range(4):
        offered.wait()
    assert [json.loads(entry)["type"] for entry in offered.stored[-4:]] == ["reminded", "moved"] * 2
    view = offered.view()
    assert (view["phase"], view["due_at"]) == ("playing", offered.now + 24 * 3600)
    assert not offered.table.hurried
