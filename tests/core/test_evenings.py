"""A kept game as real evenings go: people arrive, leave and return, rules change, and it gets late."""

import json
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from chinchon import ChinchonError, Rules
from chinchon.core.formats.line_json import line_from_json, line_to_json
from chinchon.core.scoring.lines import Written
from tests.core.test_kept import kept, sheet


def then(game, *points, closer=None):
    return game.with_round(Written(f"r{len(game.lines)}", points, closer))


def refusal(change):
    with pytest.raises(ChinchonError) as caught:
        change()
    assert caught.value.say("es") != caught.value.say("en")
    return caught.value.code


def test_a_latecomer_starts_at_the_highest_total_still_in_and_spends_no_reentry():
    game = then(kept((101, 40, 10)).with_latecomer("Eva"), None, 5, 5, 7)
    assert (sheet(game).totals, sheet(game).reentries_used) == ([101, 45, 15, 47], [0] * 4)
    assert (sheet(game).rows[0].points[3], sheet(game).rows[0].restarts) == (None, (None, None, None, 40))
    assert (game.reckoning.conflicts, game.reckoning.rounds[0].written.points) == ([], (101, 40, 10, None))


@pytest.mark.parametrize("points", [(10, 70), (10, 70, None)])
def test_a_correction_flows_into_a_latecomers_start_unless_it_was_agreed(points):
    for agreed, start in [(None, 70), (0, 0)]:
        game = kept((10, 40)).with_latecomer("Eva", agreed).with_correction(Written("1", points, None))
        assert sheet(game).totals == [10, 70, start]


def test_a_latecomer_does_not_make_up_the_number_for_a_reentry_or_set_its_total():
    game = kept((101, 102, 40, 10), reentries=1, reentry_min_players=2).with_latecomer("Eva", 90)
    assert sheet(game.with_answer("1", 0, True).with_answer("1", 1, True)).totals == [40, 40, 40, 10, 90]
    assert sheet(game.with_resigned(2, True)).offers == []


def test_who_cannot_join():
    game = kept((10, 40))
    assert refusal(lambda: game.with_latecomer("Eva", 101)) == "bad_start"
    assert refusal(lambda: then(game.with_latecomer("Eva"), 1, 1)) == "points_count"
    assert refusal(lambda: kept((101, 0)).with_latecomer("Eva")) == "game_over"
    assert refusal(lambda: kept(players=8).with_latecomer("Eva")) == "table_full"
    assert refusal(lambda: kept(players=6, packs=1).with_latecomer("Eva")) == "too_few_cards"
    assert refusal(lambda: kept((101, 0, 0)).with_return(0)) == "went_over"


@pytest.mark.parametrize(("own", "back"), [(10, 45), (90, 90)])
def test_coming_back_gains_nothing(own, back):
    away = kept((own, 40, 20)).with_resigned(0, True)
    assert sheet(away.with_return(0)).totals[0] == own
    game = then(away, None, 5, 5).with_return(0)
    assert (sheet(game).totals[0], sheet(game).resigned, sheet(game).rows[1].restarts[0]) == (back, [], back)
    assert game.with_return(0) == game.with_resigned(0, True).with_resigned(0, False) == game


def test_new_rules_give_a_reentry_to_whoever_has_just_gone_out():
    game = kept((105, 40, 10, 0)).with_rules(Rules(reentries=1))
    assert sheet(game).offers == game.reckoning.rounds[0].offered == [0]
    assert sheet(game.with_answer("1", 0, True)).totals == [40, 40, 10, 0]


def test_a_higher_limit_revives_a_game_that_has_just_ended():
    game = then(kept((105, 40)).with_rules(Rules(limit=150)), 10, 10)
    assert (sheet(game).totals, sheet(game).winner, game.rules.limit) == ([115, 50], None, 100)


def test_new_rules_leave_earlier_rounds_as_they_were():
    game = (
        kept((105, 40, 10, 0), reentries=1).with_answer("1", 0, True).with_rules(Rules(all_grouped_points=-5))
    )
    game = then(game, -5, 70, 0, 0, closer=0)
    assert (sheet(game).totals, sheet(game).offers, game.reckoning.conflicts) == ([35, 110, 10, 0], [], [])
    assert refusal(lambda: game.with_correction(Written("1", (-5, 0, 0, 0), 0))) == "no_such_bonus"


def test_ending_here_crowns_the_lowest_total_and_can_be_taken_back():
    going = then(kept(players=5, reentries=1), 30, 5, 101, 5, 50, closer=3)
    game = going.with_stop()
    assert (sheet(game).winner, sheet(game).placings, sheet(game).offers) == (3, (3, 2, 5, 1, 4), [])
    assert (game.with_stop(), game.with_stop(False)) == (game, going)
    assert sheet(game.with_correction(Written("r0", (0, 5, 101, 5, 50), 3))).winner == 0
    assert refusal(lambda: then(game, 0, 0, None, 0, 0)) == "game_over"
    assert refusal(kept(players=2).with_stop) == "nothing_played"


def test_a_forgotten_round_goes_in_its_place():
    game = kept((1, 2), (3, 4)).with_round(Written("x", (5, 6), None), before="2")
    assert [row.totals for row in sheet(game).rows] == [(1, 2), (6, 8), (9, 12)]


def at_random(game, random):
    now, player = sheet(game), random.randrange(len(game.names))
    some = random.choice([worked.written.id for worked in game.reckoning.rounds] or [""])
    points = tuple(random.randrange(60) if p in now.playing else None for p in range(len(game.names)))
    rules = Rules(limit=random.choice([60, 150]), reentries=1, rounds=random.choice([None, 4]))
    return random.choice(
        [
            *[lambda: game.with_round(Written(str(random.random()), points, None))] * 4,
            lambda: game.with_round(Written(str(random.random()), points, None), before=some),
            lambda: game.with_correction(Written(some, points, None)),
            lambda: game.without_round(some),
            lambda: game.with_answer(some, player, random.choice([True, False, None])),
            lambda: game.with_resigned(player, random.random() < 0.7),
            lambda: game.with_return(player),
            lambda: game.with_latecomer("Eva"),
            lambda: game.with_rules(rules),
            lambda: game.with_stop(random.random() < 0.3),
            lambda: game.with_first_dealer(player),
        ]
    )()


def test_after_any_changes_the_stored_lines_give_what_judging_them_all_again_gives():
    for seed in range(60):
        random, game = Random(seed), kept(players=4, reentries=1, reentry_min_players=2)
        for _ in range(30):
            with suppress(ChinchonError):
                game = at_random(game, random)
            stored = json.loads(json.dumps([line_to_json(line) for line in game.lines]))
            assert replace(game, lines=tuple(map(line_from_json, stored))) == game
            assert vars(sheet(game)) == vars(sheet(game._judged_from(0)))
            assert sheet(game).winner is None or len(sheet(game).placings) == len(game.names)
