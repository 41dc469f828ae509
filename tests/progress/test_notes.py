import json
from pathlib import Path

import pytest

from chinchon.core.hands.arranging import Close
from chinchon.rooms.progress.notes import SentNotes, notes_on
from chinchon.rooms.progress.summary import progress
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.shapes import checked
from chinchon.rooms.table import play
from tests.progress.days import dealt
from tests.rooms.host import QUICK, Host

# A device's notebook, as the first version that had one stored it. It is never rewritten.
STORED = json.loads((Path(__file__).parents[1] / "released/1.1/notes_1.json").read_text(encoding="utf-8"))


def game(at, ahead_of, **more):
    facts = {"won": all(ahead_of.values()), "chinchon": False, "all_grouped": False, **more}
    return {"type": "game", "id": f"game:{at}", "revision": 0, "at": at, "ahead_of": ahead_of, **facts}


def review(at, accuracy, *kinds):
    kinds = [{"kind": kind, "count": 1, "lost": lost} for kind, lost in kinds]
    return {
        "type": "review",
        "id": f"review:{at}",
        "revision": 0,
        "at": at,
        "accuracy": accuracy,
        "kinds": kinds,
    }


def test_a_game_is_noted_as_it_ended():
    seen = set()
    for seed in range(8):
        host = Host(
            1, ["dreamer", "dreamer", "chaser"], seed, rules=QUICK | {"close_first_lap": False}
        ).play_until()
        view, (note,) = host.view(0), notes_on(host.table, 0)["notes"]
        own, first, second, chaser = view["placings"]
        assert note["ahead_of"] == {"dreamer": own < min(first, second), "chaser": own < chaser}
        assert note["won"] == (view["winner"] == 0)
        seen |= set(note["ahead_of"].values())
    assert seen == {True, False}


def test_only_ones_own_close_is_a_milestone():
    def closed_all_grouped(seed):
        host = Host(2, seed=seed, rules={"rounds": 1}).play_until()
        return host.table.game.state.result.settlement.close is Close.ALL_GROUPED and host

    host = next(filter(None, map(closed_all_grouped, range(50))))
    noted = [notes_on(host.table, seat)["notes"][0]["all_grouped"] for seat in (0, 1)]
    assert noted == [seat == host.view()["sheet"][0]["closer"] for seat in (0, 1)]


def test_a_tally_agrees_with_the_score_sheet():
    for seed in range(4):
        host = Host(3, seed=seed, rules={"limit": 50}).play_until()
        for seat in range(3):
            rows = [row for row in host.view()["sheet"] if row["points"][seat] is not None]
            closed = [row["points"][seat] for row in rows if row["closer"] == seat]
            assert notes_on(host.table, seat)["notes"][0]["tally"] == {
                "rounds": len(rows),
                "points": host.view()["scores"][seat],
                "closes": len(closed),
                "all_grouped": closed.count(-10),
                "chinchones": sum(row["chinchon"] and row["closer"] == seat for row in rows),
            }


def test_a_round_that_was_left_to_the_clock_is_in_no_tally():
    host = Host(2, rules={"rounds": 5, "limit": 1000}, clock=5)
    host.play_until(lambda table: table.game.state.sheet.rows, idle=[0]).play_until()
    _, *rest = host.view()["sheet"]
    away, there = (notes_on(host.table, seat)["notes"][0]["tally"] for seat in (0, 1))
    assert (away["rounds"], there["rounds"]) == (4, 5)
    assert away["points"] == sum(row["points"][0] for row in rest)


def test_records_take_from_an_old_note_what_it_holds_and_a_later_revision_replaces_it():
    tally = {"rounds": 6, "points": 41, "closes": 4, "all_grouped": 2, "chinchones": 0}
    old = [game(1, {}, all_grouped=True), game(2, {}, chinchon=True)]
    new, void = game(3, {}, all_grouped=True, tally=tally), game(4, {}, tally=tally, void=True)
    expected = tally | {"tallied": 1, "all_grouped": 3, "chinchones": 1, "best_run": 3}
    assert progress([*old, new, void])["records"] == expected
    filled_in = progress([old[0] | {"revision": 2, "tally": tally}], [*old, new])["records"]
    assert filled_in == expected | {"tallied": 2, "rounds": 12, "points": 82, "closes": 8, "all_grouped": 4}


def test_the_best_run_goes_by_when_each_game_ended_and_a_void_one_does_not_break_it():
    results = "WWLWW-WLW"
    notes = [game(at, {}, won=result == "W", void=result == "-") for at, result in enumerate(results)]
    assert progress(sorted(notes, key=lambda note: note["won"]))["records"]["best_run"] == 3
    assert set(progress([])["records"].values()) == {0}


def test_a_game_that_was_left_to_the_clock_or_never_played_counts_for_nobody():
    idle = Host(2, rules=QUICK, clock=5).play_until(idle=[0])
    assert [len(notes_on(idle.table, seat)["notes"]) for seat in (0, 1)] == [0, 1]
    unplayed = Host(1, ["dreamer"])
    unplayed.ask(0, play.resign)
    assert notes_on(unplayed.table, 0)["notes"] == []


def test_whoever_is_out_among_bots_has_lost_without_watching_the_rest():
    host = Host(1, ["dreamer"] * 2).play_until(lambda table: table.turn == 0)
    host.move(0)
    with pytest.raises(RefusalError):
        notes_on(host.table, 0)
    host.ask(0, play.resign)
    assert notes_on(host.table, 0)["notes"][0]["ahead_of"] == {"dreamer": False}


def test_the_deal_of_the_day_is_no_part_of_the_record_against_master():
    notes = notes_on(dealt().play_until().table, 0)["notes"]
    assert notes[0]["ahead_of"] == {}
    assert progress(notes)["records"]["rounds"] == len(notes[1]["result"]["rounds"]), "It counts once"


def test_the_record_and_the_milestones_go_by_when_each_game_ended():
    notes = [
        game(30, {"chaser": True}, chinchon=True),
        game(10, {"chaser": False, "dreamer": True}),
        game(20, {"chaser": True, "greedy": True}),
    ]
    summed = progress([*notes, notes[0]])
    assert [list(rival.values()) for rival in summed["rivals"][:3]] == [
        ["dreamer", 1, 0, 10],
        ["chaser", 2, 1, 20],
        ["hoarder", 0, 0, None],
    ]
    assert {each["name"]: each["at"] for each in summed["milestones"] if each["at"]} == {
        "win": 20,
        "chinchon": 30,
    }


def test_accuracy_is_set_against_the_games_before():
    summed = progress([review(at, 50 + 5 * at) for at in range(10)] + [review(11, None)])
    assert (summed["accuracy"][-1], summed["form_before"]) == ({"at": 9, "accuracy": 95, "form": 85}, 60)
    assert progress([review(at, 50) for at in range(9)])["form_before"] is None


def test_the_costliest_kind_is_recent_and_goes_by_cost_and_not_by_count():
    cheap = [review(at, 70, ("kept_points", 0.01), ("close_call", 0.5)) for at in range(1, 19)]
    dear = [review(at, 70, ("joker", 0.1)) for at in (19, 20)]
    summed = progress([review(0, 70, ("fed_rival", 0.9)), *cheap, *dear])
    assert (summed["costliest"], summed["reviewed"]) == ({"kind": "joker", "count": 2, "lost": 0.2}, 20)


def test_a_stored_notebook_still_goes_to_a_server_and_adds_up_as_it_did():
    notes = checked(list(STORED["notes"].values()), SentNotes, "notes")
    assert {note["type"] for note in notes} == {"game", "review", "mistake", "daily"}
    assert STORED["progress"].items() <= progress(notes).items()
