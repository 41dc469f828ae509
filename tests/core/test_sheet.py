"""Totals, going out, re-entry and the winner."""

import pytest

from chinchon import Rules
from chinchon.core.scoring.sheet import ScoreSheet


def sheet_after(points, closer=None, dealer=0, **rules):
    sheet = ScoreSheet(len(points), Rules(**rules), dealer)
    sheet.score(points, closer)
    return sheet


def test_exactly_the_limit_stays_in():
    sheet = sheet_after([90, -10])
    sheet.score([10, -10], 1)
    assert (sheet.totals, sheet.out, sheet.winner) == ([100, -20], [], None)
    sheet.score([1, 0], 1)
    assert (sheet.out, sheet.winner, sheet.rows[-1].went_out) == ([0], 1, (0,))


def test_the_house_sets_the_limit():
    assert sheet_after([70, 71, 0], limit=70).out == [1]


@pytest.mark.parametrize(
    ("points", "closer", "dealer", "winner"),
    [
        ([110, 105, 120], 0, 0, 1),
        ([105, 105, 105], 1, 0, 1),
        ([105, 110, 105], 1, 2, 2),
        ([105, 105, 110], 2, 0, 0),
        ([105, 105, 105], None, 1, 2),
        ([105, 105, 110], None, 1, 0),
    ],
)
def test_when_all_go_over_together_the_lowest_wins_and_ties_go_round_the_table(
    points, closer, dealer, winner
):
    sheet = sheet_after(points, closer, dealer, reentries=None, reentry_min_players=2)
    assert (sheet.winner, sheet.offers) == (winner, [])


def test_two_who_go_out_together_come_back_at_the_same_total():
    sheet = sheet_after([105, 110, 60, 40, 20], reentries=1)
    assert (sheet.offers, sheet.reentry_total) == ([1, 0], 60)
    sheet.answer(1, True)
    sheet.answer(0, True)
    assert (sheet.totals, sheet.out, sheet.dealer) == ([60, 60, 60, 40, 20], [], 1)
    assert (sheet.rows[0].totals, sheet.rows[0].restarts) == ((105, 110, 60, 40, 20), (60, 60, *[None] * 3))


def test_a_reentry_looks_at_present_totals_not_at_all_points_ever_scored():
    sheet = sheet_after([50, 120, 60, 20], reentries=1)
    sheet.answer(1, True)
    sheet.score([55, 10, 25, 10], None)
    sheet.answer(0, True)
    assert sheet.totals == [85, 70, 85, 30]


@pytest.mark.parametrize(
    ("points", "fewest", "offers"),
    [
        ([101, 0, 0, 0], 3, [0]),
        ([101, 0, 0], 3, []),
        ([101, 0, 0], 2, [0]),
        ([101, 101, 0, 0], 3, []),
        ([101, 0], 2, []),
    ],
)
def test_a_reentry_needs_enough_players_who_stayed_in(points, fewest, offers):
    assert sheet_after(points, reentries=1, reentry_min_players=fewest).offers == offers


@pytest.mark.parametrize(("reentries", "times"), [(0, 0), (1, 1), (2, 2), (None, 5)])
def test_the_house_says_how_often_one_may_come_back(reentries, times):
    sheet = ScoreSheet(4, Rules(reentries=reentries))
    while 0 in sheet.playing and len(sheet.rows) < 5:
        sheet.score([101, 0, 0, 0], 1)
        if sheet.offers:
            sheet.answer(0, True)
    assert sheet.reentries_used == [times, 0, 0, 0]


def test_the_offer_is_made_once():
    sheet = sheet_after([101, 0, 0, 0], reentries=None)
    sheet.answer(0, False)
    sheet.score([None, 5, 5, 5], 1)
    assert (sheet.offers, sheet.out, sheet.totals) == ([], [0], [101, 5, 5, 5])


def test_one_who_came_back_does_not_make_up_the_number_for_another():
    sheet = sheet_after([0, 105, 110, 40, 20], reentries=1)
    sheet.answer(1, True)
    sheet.resign(0)
    assert (sheet.offers, sheet.playing, sheet.dealer) == ([], [1, 3, 4], 1)


def test_a_player_who_comes_back_may_be_the_next_dealer():
    sheet = sheet_after([0, 101, 0, 0], reentries=1)
    sheet.answer(1, True)
    assert sheet.dealer == 1
    assert sheet_after([0, 101, 0, 0]).dealer == 2


def test_one_who_came_back_does_not_set_the_total_for_another():
    sheet = sheet_after([60, 105, 110, 40, 20], reentries=1, reentry_min_players=2)
    sheet.answer(1, True)
    sheet.resign(0)
    sheet.answer(2, True)
    assert sheet.totals[1:3] == [60, 40]


def test_there_are_no_placings_before_there_is_a_winner():
    assert sheet_after([101, 0, 0]).placings is None


def test_who_lasted_longer_comes_first_and_then_the_lower_total():
    sheet = sheet_after([0, 101, 0, 0, 0])
    sheet.score([130, None, 0, 120, 120], 2)
    assert sheet.placings == (4, 5, 1, 2, 2)


def test_after_a_chinchon_those_still_in_are_placed_by_total():
    sheet = sheet_after([90, 30, 101, 30, 10])
    sheet.score([0, 0, None, 0, 0], 0, chinchon=True)
    assert sheet.placings == (1, 3, 5, 3, 2)


def test_a_tie_for_the_win_is_never_shared():
    assert sheet_after([105, 105, 105], closer=1).placings == (2, 1, 2)


def test_who_resigns_comes_below_those_who_finish_that_round_and_above_those_already_out():
    sheet = sheet_after([0, 5, 101, 0, 9])
    sheet.resign(1)
    sheet.resign(4)
    sheet.score([0, None, None, 150, None], 0)
    assert sheet.placings == (1, 3, 5, 2, 4)


def test_only_the_last_going_out_counts_and_resigning_an_offer_is_declining_it():
    sheet = sheet_after([0, 101, 102, 110, 0], reentries=1, reentry_min_players=2)
    sheet.answer(1, True)
    sheet.resign(2)
    sheet.answer(3, False)
    sheet.score([0, 120, None, None, 130], 0)
    assert sheet.placings == (1, 2, 4, 5, 3)


def test_a_short_game_ends_after_its_rounds_with_no_reentry_after_the_last():
    sheet = sheet_after([101, 20, 30, 10], rounds=2, reentries=None)
    sheet.answer(0, True)
    assert sheet.winner is None
    sheet.score([0, 10, 90, 20], 0)
    assert (sheet.winner, sheet.offers, sheet.out, sheet.placings) == (0, [], [2], (1, 2, 4, 2))


@pytest.mark.parametrize(("closer", "dealer", "winner"), [(2, 0, 2), (1, 0, 2), (None, 2, 0), (None, 0, 2)])
def test_a_tie_in_a_short_game_goes_round_the_table(closer, dealer, winner):
    assert sheet_after([4, 5, 4], closer, dealer, rounds=1).winner == winner


def test_a_chinchon_wins_a_short_game_whatever_the_totals():
    sheet = sheet_after([90, 0], rounds=2)
    sheet.score([0, 0], 0, chinchon=True)
    assert sheet.placings == (1, 2)
