import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chinchon import ChinchonError, Game, Rules
from chinchon.bots import make_bot
from chinchon.core.rules import PRESETS, changed
from chinchon.core.scoring.lines import Written
from chinchon.core.scoring.possible_points import bonuses
from chinchon.core.scoring.written_sheet import MAX_ROUNDS, KeptGame

NAMES = ("Ana", "Blas", "Cruz", "Dani", "Eva", "Fran", "Gema", "Hugo")


def kept(*rounds, players=None, **rules):
    """Rounds that nobody closed, whose ids are "1", "2" and so on."""
    game = KeptGame.start(NAMES[: players or len(rounds[0])], Rules(**rules))
    for number, points in enumerate(rounds, 1):
        game = game.with_round(Written(str(number), points, None))
    return game


def sheet(game):
    return game.reckoning.sheet


@pytest.mark.parametrize(
    ("points", "closer", "chinchon", "rules", "code"),
    [
        ((-7, 5, 5), 0, False, {}, "no_such_bonus"),
        ((-20, 5, 5), 0, False, {"jokers": 0}, "no_such_bonus"),
        ((-20, 5, 5), 0, False, {"jokers_per_group": 0}, "no_such_bonus"),
        ((-25, 5, 5), 0, False, {"jokers": 1, "joker_run_points": (-50, -25)}, "no_such_bonus"),
        ((-10, -10, 5), 0, False, {}, "not_the_closer"),
        ((-10, 5, 5), None, False, {}, "not_the_closer"),
        ((6, 5, 5), 0, False, {}, "close_too_high"),
        ((5, 0, 0), 0, False, {"limit": 4, "close_over_limit": False}, "closer_over_limit"),
        ((0, 160, 5), 0, False, {}, "more_than_a_hand"),
        ((0, None, 5), 0, False, {}, "points_missing"),
        ((0, 5), 0, False, {}, "points_count"),
        ((0, 5, 5), 3, False, {}, "no_such_player"),
        ((0, 0, 0), None, True, {}, "closer_needed"),
        ((0, 9, 0), 0, True, {}, "nobody_scores"),
        ((-10, 9, 0), 0, True, {"chinchon_points": -25}, "chinchon_points"),
    ],
)
def test_an_impossible_round_is_refused_with_the_reason(points, closer, chinchon, rules, code):
    with pytest.raises(ChinchonError) as refusal:
        kept(players=3, **rules).with_round(Written("x", points, closer, chinchon))
    assert refusal.value.code == code
    assert refusal.value.say("es") != refusal.value.say("en")


@pytest.mark.parametrize(
    ("points", "rules"),
    [
        ((-10, 0, 0), {}),
        ((-20, 159, 1), {}),
        ((5, 0, 3), {}),
        ((0, 1, 1), {}),
        ((-20, 5, 5), {"jokers": 0, "wild_ace": True}),
        ((-25, 5, 5), {"joker_run_points": (-50, -25)}),
        ((-50, 5, 5), {"chinchon_points": -50}),
    ],
)
def test_a_possible_round_is_written(points, rules):
    assert sheet(kept(players=3, **rules).with_round(Written("x", points, 0))).totals == list(points)


def test_the_bonuses_on_offer_follow_the_cards():
    assert [bonus.points for bonus in bonuses(PRESETS["clasico"], 4)] == [-10, -20, None]
    assert [bonus.points for bonus in bonuses(PRESETS["cuarenta"], 4)] == [-10, None]


@pytest.mark.parametrize("points", [(0, 0, 0), (None, None, None), (None, 0, None)])
def test_a_chinchon_ends_the_game(points):
    game = kept((101, 90, 5)).with_round(Written("x", points, 1, chinchon=True))
    assert (sheet(game).winner, sheet(game).totals, game.reckoning.conflicts) == (1, [101, 90, 5], [])
    with pytest.raises(ChinchonError, match="over"):
        game.with_round(Written("y", (None, 1, 1), 1))


def test_someone_who_is_out_neither_scores_nor_closes_nor_deals():
    game = kept((90, 90, 0), (10, 11, 0))
    assert (sheet(game).out, sheet(game).dealer) == ([1], 2)
    with pytest.raises(ChinchonError, match="Blas is out and scores"):
        game.with_round(Written("x", (0, 0, 0), 0))
    with pytest.raises(ChinchonError, match="Blas is out and cannot close"):
        game.with_round(Written("x", (0, None, 0), 1))


def test_undoing_a_round_leaves_its_reentry_unspent():
    game = kept((90, 60, 5, 5), (20, 0, 0, 0), reentries=1).with_answer("2", 0, True)
    assert sheet(game).totals[0] == 60
    undone = game.without_round("2")
    assert (sheet(undone).totals[0], sheet(undone).reentries_used[0]) == (90, 0)
    assert sheet(undone.with_round(Written("3", (20, 0, 0, 0), 1))).offers == [0]


def test_the_next_round_answers_open_offers():
    game = kept((105, 110, 60, 40, 20), (3, None, 0, 0, 0), reentries=1)
    assert (sheet(game).totals, sheet(game).out) == ([63, 110, 60, 40, 20], [1])
    assert game.reckoning.conflicts == []


def test_an_answer_can_be_changed_or_taken_back():
    game = kept((105, 60, 40, 20), reentries=1).with_answer("1", 0, False)
    assert sheet(game.with_answer("1", 0, True)).totals[0] == 60
    assert sheet(game.with_answer("1", 0, None)).offers == [0]
    with pytest.raises(ChinchonError, match="No re-entry"):
        game.with_answer("1", 1, True)


def test_a_correction_moves_a_later_reentry():
    game = kept((90, 60, 5, 5), (20, 0, 0, 0), (4, 0, 0, 0), reentries=1)
    assert sheet(game.with_correction(Written("1", (90, 70, 5, 5), None))).totals == [74, 70, 5, 5]


@pytest.mark.parametrize(
    ("rounds", "rules", "first", "conflicts", "totals"),
    [
        ([(9, 0, 0), (5, 1, 1)], {}, (101, 0, 0), [("player_is_out", 2, 0)], [101, 1, 1]),
        ([(101, 0, 0), (None, 1, 1)], {}, (9, 0, 0), [("points_missing", 2, 0)], [9, 1, 1]),
        ([(9, 0), (5, 1)], {}, (101, 0), [("after_the_end", 2, None)], [101, 0]),
        (
            [(9, 7, 0, 0), (5, 1, 1, 1)],
            {"reentries": 1},
            (101, 7, 0, 0),
            [("offer_unanswered", 1, 0)],
            [12, 8, 1, 1],
        ),
        (
            [(101, 7, 0, 0), (5, 1, 1, 1)],
            {"reentries": 1},
            (9, 7, 0, 0),
            [("reentry_unused", 1, 0)],
            [14, 8, 1, 1],
        ),
    ],
)
def test_a_correction_says_what_conflicts_and_loses_nothing(rounds, rules, first, conflicts, totals):
    game = kept(*rounds, **rules)
    corrected = game.with_correction(Written("1", first, None))
    assert (corrected.reckoning.conflicts, sheet(corrected).totals) == (conflicts, totals)
    assert corrected.with_correction(Written("1", rounds[0], None)) == game


def test_a_chinchon_by_someone_who_turns_out_to_be_out_wins_nothing():
    game = kept((9, 0, 0)).with_round(Written("2", (0, 0, 0), 0, chinchon=True))
    corrected = game.with_correction(Written("1", (101, 0, 0), None))
    assert (sheet(corrected).winner, corrected.reckoning.conflicts) == (None, [("player_is_out", 2, 0)])


def test_a_player_leaves():
    game = kept((1, 2, 3)).with_resigned(1, True)
    assert (sheet(game).out, sheet(game).dealer) == ([1], 2)
    assert sheet(game.with_round(Written("2", (1, None, 1), 0))).dealer == 0
    assert sheet(game.with_resigned(0, True)).winner == 2
    assert sheet(game.without_round("1")).out == [1]
    assert game.with_resigned(1, False) == kept((1, 2, 3))


def test_a_sheet_has_a_last_line():
    lines = tuple(Written(str(number), (0, 0), 0) for number in range(MAX_ROUNDS))
    with pytest.raises(ChinchonError, match="500 rounds at most"):
        KeptGame(NAMES[:2], Rules(), lines=lines).with_round(Written("x", (0, 0), 0))


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    preset=st.sampled_from(sorted(PRESETS)),
    changes=st.fixed_dictionaries(
        {
            "limit": st.sampled_from([10, 30, 60]),
            "reentries": st.sampled_from([0, 1, 2]),
            "chinchon_points": st.sampled_from([None, -25]),
            "close_over_limit": st.booleans(),
            "max_reshuffles": st.sampled_from([0, 1]),
        }
    ),
    players=st.integers(2, 8),
    seed=st.integers(0, 10_000),
)
def test_a_played_game_gives_the_same_totals_and_winner_on_a_sheet(preset, changes, players, seed):
    rules, chance = changed(PRESETS[preset], changes), random.Random(seed)
    game, bot = Game(players, rules, seed), make_bot("greedy", seed=seed)
    copy = KeptGame.start(NAMES[:players], rules, game.dealer)
    while game.winner is None:
        offered = game.state.sheet.offers
        game.play(chance.choice(game.legal_moves()) if offered else bot.choose(game.view(game.turn)))
    for number, row in enumerate(game.state.sheet.rows):
        copy = copy.with_round(Written(str(number), row.points, row.closer, row.chinchon))
    assert (tuple(sheet(copy).totals), sheet(copy).winner) == (game.scores, game.winner)
    assert (sheet(copy).rows, copy.reckoning.conflicts) == (game.state.sheet.rows, [])
