from itertools import pairwise

import pytest

from chinchon import Game, Move
from chinchon.analysis.judging import GRADES, judge
from chinchon.analysis.ranking import evaluate, is_level
from chinchon.bots import make_bot
from chinchon.bots.evaluation import Evaluation
from tests.tables import play, stacked

HAND = "5o 5c 5e 1b 3c J 12b"


def ranked(monkeypatch, game, chances, error=0.002):
    """The ranking of a position whose evaluation is given, best first."""
    best = max(chances.values())
    figures = tuple(
        Evaluation(Move.parse(move), chance, 0.01, best - chance, error * (chance < best))
        for move, chance in chances.items()
    )
    monkeypatch.setattr("chinchon.bots.evaluation.evaluate", lambda *_, **__: figures)
    return evaluate(game.view(0))


def drawn(hand=HAND, card="10o", **more):
    return play(stacked(hand, "", up="9b", stock=card, **more), "draw")


@pytest.mark.parametrize("odd", ["discard J", "discard 5o"])
def test_an_odd_move_is_named_only_if_it_is_clearly_ahead(monkeypatch, odd):
    first, second, third = ranked(monkeypatch, drawn(), {odd: 0.503, "discard 12b": 0.5, "discard 1b": 0.47})
    assert (str(first.move), first.chance, first.loss) == ("discard 12b", 0.5, 0)
    assert (str(second.move), second.chance, is_level(second)) == (odd, 0.5, True)
    assert (third.loss, is_level(third)) == (pytest.approx(0.03), False)
    assert judge(drawn().view(0), third.move, seed=0)[0].move == first.move
    assert str(ranked(monkeypatch, drawn(), {odd: 0.51, "discard 12b": 0.5})[0].move) == odd


@pytest.mark.parametrize(("chance", "named"), [(0.5004, "discard 12b"), (0.501, "discard 3c")])
def test_between_throws_that_are_alike_the_dearer_card_goes(monkeypatch, chance, named):
    assert str(ranked(monkeypatch, drawn(), {"discard 3c": chance, "discard 12b": 0.5})[0].move) == named


def test_the_card_just_taken_is_not_thrown_back(monkeypatch):
    game = play(stacked("5o 5c 5e 1b 3c 8e 12b", "", up="12o"), "take")
    assert str(ranked(monkeypatch, game, {"discard 12o": 0.501, "discard 12b": 0.5})[0].move) == "discard 12b"


@pytest.mark.parametrize("totals", [(0, 0), (-200, 100), (100, -200)])
def test_a_sure_win_is_first_and_nothing_is_level_with_it(totals):
    first, *rest = evaluate(drawn("1o 2o 3o 4o 5o 6o 12b", "7o", totals=totals).view(0))
    assert (str(first.move), first.chance, is_level(first)) == ("close 12b", 1, True)
    assert not any(each.chance == 1 or is_level(each) for each in rest)


def test_a_loss_that_could_be_graded_is_never_level():
    loss = GRADES["inaccuracy"] + 1e-4
    assert not is_level(Evaluation(Move.parse("draw"), 0.5 - loss, 0.05, loss, 0.05))


def test_chances_never_rise_down_the_list():
    game, bot = Game(3, seed=5), make_bot("beginner", 1)
    for _ in range(40):
        view = game.view(game.turn)
        moves = evaluate(view, effort=1)
        assert sorted(str(each.move) for each in moves) == sorted(map(str, view.legal_moves))
        assert all(first.chance >= second.chance for first, second in pairwise(moves))
        assert [each.loss for each in moves] == pytest.approx([moves[0].chance - e.chance for e in moves])
        game.play(bot.choose(view))
