from itertools import pairwise

import pytest

from chinchon import Game, Rules
from chinchon.bots import calibration, make_bot
from chinchon.bots.calibration import Calibration, Contest, own_chance, shared_chances
from chinchon.bots.evaluation import chances_from_totals, evaluate, position_chance, table_chances
from tests.bots.positions import holding

DUEL = Contest(2)
TRAILING = holding("1o 2o J 5e 8o 10c 12c 4b", totals=(70, 10))


@pytest.fixture
def raw(monkeypatch):
    def uncalibrated(figure, *arguments):
        with monkeypatch.context() as patch:
            patch.setattr(calibration, "FITTED", Calibration(0, 0, 0, 0, 0))
            return figure(*arguments)

    return uncalibrated


@pytest.mark.parametrize("rounds", [None, 1, 3, 20])
@pytest.mark.parametrize("players", range(2, 9))
def test_it_keeps_the_order_the_ends_and_an_even_table(players, rounds):
    even, contest = 1 / players, Contest(players, rounds)
    assert [own_chance(each, contest) for each in (0, even, 1)] == pytest.approx([0, even, 1])
    assert own_chance(even - 1e-9, contest) == pytest.approx(even)
    assert all(low < high for low, high in pairwise(own_chance(n / 1000, contest) for n in range(1001)))
    hopeful = [(seat, even + 0.02) for seat in range(players)]
    assert shared_chances([even] * players, hopeful, contest) == pytest.approx([even] * players)
    assert shared_chances([1, *[0] * (players - 1)], (), Contest(1, rounds)) == (1, *[0] * (players - 1))


def test_whoever_trails_is_told_less_and_losses_and_errors_follow(raw):
    assert position_chance(TRAILING) == pytest.approx(own_chance(raw(position_chance, TRAILING), DUEL))
    shown, before = evaluate(TRAILING), raw(evaluate, TRAILING)
    assert [each.move for each in shown] == [each.move for each in before]
    for now, was in zip(shown, before, strict=True):
        assert was.chance - 0.03 < now.chance == pytest.approx(own_chance(was.chance, DUEL))
        assert now.chance < was.chance - 0.002
        assert now.loss == shown[0].chance - now.chance
        assert now.loss * was.loss_error == pytest.approx(was.loss * now.loss_error)
        low, high = (own_chance(was.chance + side * was.error, DUEL) for side in (-1, 1))
        assert now.error == pytest.approx((high - low) / 2)


def test_a_table_shares_one_win_as_the_benchmark_works_it_out(raw):
    game, bot = Game(4, seed=3), make_bot("greedy")
    while len(game.state.sheet.playing) == 4:
        game.play(bot.choose(game.view(game.turn)))
    views = [game.view(seat) for seat in range(4)]
    own = [(seat, raw(position_chance, views[seat])) for seat in views[0].playing]
    chances = table_chances(views)
    assert chances == pytest.approx(
        shared_chances(raw(chances_from_totals, views[0]), own, Contest(len(own)))
    )
    assert sum(chances) == pytest.approx(1)
    assert [seat for seat in range(4) if chances[seat]] == sorted(views[0].playing)


def test_a_lead_counts_for_more_in_a_short_duel(raw):
    view = holding("1o 2o J 5e 8o 10c 12c 4b", totals=(30, 10), rules=Rules(rounds=3))
    assert position_chance(view) < own_chance(raw(position_chance, view), DUEL) - 0.01
