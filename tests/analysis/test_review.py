import json
from dataclasses import replace
from random import Random
from statistics import fmean, stdev

import pytest

from chinchon import ChinchonError, Game, Move, Record, Rules
from chinchon.analysis import review as reviewing
from chinchon.analysis.judging import GRADES, judge
from chinchon.analysis.luck import deal_luck, draw_luck
from chinchon.analysis.report import report
from chinchon.analysis.review import review
from chinchon.bots import make_bot
from chinchon.bots.evaluation import Evaluation
from chinchon.core.formats.position_text import parse_position
from chinchon.core.formats.record import positions
from tests.analysis.truth import falsehoods
from tests.tables import play, played_out, stacked

SHORT = Rules(limit=30)


def finished(game, *levels):
    bots = [make_bot(level, seed=1) for level in levels]
    while game.winner is None:
        game.play(bots[game.turn].choose(game.view(game.turn)))
    return Record.of(game)


@pytest.fixture(scope="module")
def record():
    return finished(Game(2, SHORT, seed=2), "random", "master")


@pytest.fixture(scope="module")
def reviewed(record):
    return review(record)


@pytest.mark.parametrize("thrown", ["1o", "4o", "7o", "12b"])
def test_a_chinchon_thrown_away_is_the_costliest_blunder(thrown):
    game = play(stacked("1o 2o 3o 4o 5o 6o 12b", "", up="7o", rules=SHORT), f"take, discard {thrown}")
    slip = review(finished(game, "greedy", "greedy")).accounts[0].costliest[0]
    assert (slip.moment, slip.played.grade, str(slip.options[0].move)) == ((1, 1), "blunder", "close 12b")


@pytest.mark.parametrize("totals", [(0, 100), (100, 0), (-200, 100)])
def test_it_is_a_blunder_at_any_score(totals):
    view = play(stacked("1o 2o 3o 4o 5o 6o 12b", "", up="7o", totals=totals), "take").view(0)
    grades = {str(option.move): option.grade for option in judge(view, Move.parse("discard 12b"), seed=0)}
    assert grades.pop("close 12b") is None
    assert set(grades.values()) == {"blunder"}


def test_a_decision_is_judged_without_the_hidden_cards():
    def slips(other, stock):
        game = play(stacked("J 2o 3o 9c 9e 5b 12b", other, up="7c", stock=stock), "draw, discard J")
        return review(Record.of(game)).accounts[0].slips

    found = slips("1c 1e 1b 4o 4c 4e 2b", "11c 9o")
    assert found == slips("12o 11e 10b 8o 6c 5e 3b", "11c 10o")
    assert [slip.played.grade for slip in found] == ["blunder"]


def test_only_a_loss_beyond_the_error_is_graded(reviewed):
    options = [option for slip in reviewed.accounts[0].slips for option in slip.options]
    assert {option.grade for option in options} == {None, *GRADES}
    for option in options:
        clear = option.loss > 2 * option.error and option.loss >= GRADES["inaccuracy"]
        assert bool(option.grade) == clear


def test_the_moves_of_a_clock_or_a_stand_in_count_for_nobody(record, reviewed):
    own = [index for index, event in enumerate(record.events) if getattr(event, "seat", None) == 0]
    absent = Record.from_json(replace(record, automatic=tuple(own)).to_json())
    told = report(absent, review(absent))
    idle, other = told["players"]
    assert (idle["automatic"], idle["decisions"], idle["costliest"]) == (len(own), 0, [])
    assert (idle["accuracy"], told["best_player"]) == (None, None)
    assert other["decisions"] == reviewed.accounts[1].decisions


@pytest.mark.parametrize("automatic", [[0], [-1], [10**6], ["2"], 2])
def test_only_moves_can_be_marked_as_automatic(record, automatic):
    with pytest.raises(ChinchonError, match="automatic"):
        Record.from_json(json.dumps(json.loads(record.to_json()) | {"automatic": automatic}))


def test_the_report_ranks_by_accuracy_and_sums_slips_by_their_cause(record, reviewed):
    told = report(record, reviewed)
    random, master = told["players"]
    assert 0 <= random["accuracy"] < 30 < 85 < master["accuracy"] <= 100
    assert told["best_player"] == 1
    assert random["table_luck"] == pytest.approx(random["luck"] - master["luck"], abs=2e-4)
    assert sum(kind["count"] for kind in random["kinds"]) == len(reviewed.accounts[0].slips)
    for slip in random["costliest"] + random["further"]:
        assert all(("cause" in option) == bool(option["grade"]) for option in slip["options"])


def test_the_report_has_every_graded_move_with_its_cause(monkeypatch, record, reviewed):
    monkeypatch.setattr("chinchon.analysis.report.MOST_EXPLAINED", 1)
    random = report(record, reviewed)["players"][0]
    slips, graded = random["costliest"] + random["further"], reviewed.accounts[0].worst_first
    assert [(slip["round"], slip["step"]) for slip in slips] == [slip.moment for slip in graded]
    assert len(slips) > 1
    for slip in slips[1:]:
        assert [option for option in slip["options"] if "cause" in option] == [slip["played"]]


def test_all_that_a_report_says_is_true_of_the_position_that_it_gives(record, reviewed):
    slips = report(record, reviewed)["players"][0]["costliest"]
    assert slips
    for slip in slips:
        view, better = parse_position(slip["position"]), slip["better"]
        assert falsehoods(view, slip["reason"], better, slip["played"]["move"]) == []
        for option in slip["options"]:
            if "cause" in option:
                assert falsehoods(view, option["cause"]["fault"], better, option["move"]) == []


@pytest.mark.parametrize(
    ("loss", "error", "grade"),
    [
        (0.06, 0.031, None),
        (0.06, 0.029, "blunder"),
        (0.049, 0.001, "mistake"),
        (0.019, 0.001, "inaccuracy"),
        (0.007, 0.001, None),
    ],
)
def test_a_grade_follows_from_the_loss_and_its_error(monkeypatch, loss, error, grade):
    draw, take = map(Move.parse, ("draw", "take"))
    figures = Evaluation(take, 0.5, 0.01, 0, 0), Evaluation(draw, 0.5 - loss, 0.01, loss, error)
    monkeypatch.setattr("chinchon.analysis.judging.evaluate", lambda *_: figures)
    assert [option.grade for option in judge(stacked("", "").view(0), draw, seed=0)] == [None, grade]


def test_slips_point_at_their_positions(record, reviewed):
    views, step, number = {}, 0, 0
    for _, game in positions(record):
        step, number = (step + 1 if game.round == number else 0), game.round
        views[number, step] = game.view(0)
    assert all(views[slip.moment] == slip.view for slip in reviewed.accounts[0].slips)
    named = [slip for slip in reviewed.accounts[0].slips if slip.cause.kind != "close_call"]
    losses = sorted((slip.played.loss for slip in named), reverse=True)
    assert [slip.played.loss for slip in reviewed.accounts[0].costliest] == losses[:3]


def test_the_chances_share_one_win_and_end_with_the_winner(record, reviewed):
    assert all(sum(point.chances) == pytest.approx(1) for point in reviewed.points)
    assert reviewed.points[-1].chances[record.game().winner] == 1
    assert 0.2 < reviewed.points[0].chances[0] < 0.8


def test_random_play_loses_far_more_than_the_master(reviewed):
    assert reviewed.accounts[0].lost > 10 * reviewed.accounts[1].lost


def test_progress_runs_to_the_end_and_the_review_repeats(record, reviewed):
    shares = []
    assert report(record, review(record, shares.append)) == report(record, reviewed)
    assert shares == sorted(shares)
    assert (len(shares) > 20, shares[-1]) == (True, 1)


def test_a_joker_is_good_luck_and_luck_averages_zero():
    def luck(drawn):
        game = play(stacked("5o 6o 12b 1c 3e 8b 10c", "1o 2e 4c 9o 9c 7e 2b", up="3b", stock=drawn), "draw")
        return draw_luck(game.view(0), game.state.round.stock)

    stock = stacked("5o 6o 12b 1c 3e 8b 10c", "1o 2e 4c 9o 9c 7e 2b", up="3b").state.round.stock
    assert luck("J") > luck("7o") > 0 > luck("11e")
    assert fmean(luck(str(card)) for card in stock) == pytest.approx(0, abs=1e-9)

    random = Random(1)
    assert deal_luck(stacked("J J 1o 2o 3o 4c 4e", "").view(0), random) > 0.05
    deals = [deal_luck(Game(seed=seed).view(0), random) for seed in range(120)]
    assert abs(fmean(deals)) < 3 * stdev(deals) / len(deals) ** 0.5


def test_reentries_resignations_and_unfinished_games_are_reviewed():
    game = played_out(4, Rules(limit=35, reentries=1, reentry_min_players=2), seed=3)
    assert any(game.state.sheet.reentries_used)
    assert review(Record.of(game)).points[-1].chances[game.winner] == 1
    game = play(Game(3, seed=1), "draw")
    game.resign(game.turn)
    assert sorted(review(Record.of(game)).points[-1].chances)[0] == 0


def test_an_endless_game_is_refused(record, monkeypatch):
    monkeypatch.setattr(reviewing, "MOST_MOVES", 10)
    with pytest.raises(ChinchonError, match="too long to review"):
        review(record)
