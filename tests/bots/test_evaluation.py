from dataclasses import replace
from random import Random
from statistics import mean, stdev

import pytest

from chinchon import Game, Rules, parse_cards
from chinchon.bots import make_bot
from chinchon.bots.evaluation import chances_from_totals, evaluate, hand_chances, position_chance
from chinchon.core.play.moves import REENTER, RETIRE
from tests.bots.positions import holding, random_game
from tests.tables import stacked


def test_every_legal_move_gets_a_chance_under_any_options():
    random = Random(1)
    for _ in range(15):
        game, bot = random_game(random), make_bot("beginner", seed=1)
        for number in range(40):
            if game.winner is not None:
                break
            view = game.view(game.turn)
            if number % 13 == 0:
                found = evaluate(view, seed=number, effort=0)
                assert sorted(each.move for each in found) == sorted(view.legal_moves)
                for each in found:
                    assert 0 <= each.chance <= found[0].chance <= 1
                    assert each.loss == pytest.approx(found[0].chance - each.chance)
                    assert 0 <= each.error < 0.5 and 0 <= each.loss_error < 0.5
                assert all(0 <= position_chance(game.view(seat)) <= 1 for seat in range(game.players))
            if game.players > 2 and random.random() < 0.05:
                game.resign(game.turn)
            else:
                game.play(bot.choose(view))


def test_a_seed_repeats_exactly_and_the_errors_cover_other_seeds():
    view = holding("1o 2o 5c 5e 8o 10c 11c 4b")
    assert evaluate(view, seed=1) == evaluate(view, seed=1) != evaluate(view, seed=2)
    runs = [{each.move: each for each in evaluate(view, seed, effort=1)} for seed in range(12)]
    for move in view.legal_moves:
        assert stdev(run[move].chance for run in runs) < 1.5 * mean(run[move].error for run in runs)


def test_throwing_away_a_chinchon_is_a_loss_far_beyond_its_error():
    best, *others = evaluate(holding("3c 4c 5c 6c 7c 8c 12o 9c"))
    assert (str(best.move), best.chance) == ("close 12o", 1)
    broken = next(each for each in others if str(each.move) == "discard 6c")
    assert broken.loss > 0.3
    assert broken.loss > 5 * broken.loss_error


def test_throwing_a_joker_is_the_worst_move():
    worst = evaluate(holding("1o 2o J 5e 8o 10c 12c 4b"))[-1]
    assert str(worst.move) == "discard J"
    assert worst.loss > 2 * worst.loss_error


def test_a_seat_that_waits_has_nothing_to_evaluate():
    game = Game(seed=1)
    assert evaluate(game.view(1 - game.turn)) == ()


def test_coming_back_is_better_than_retiring():
    game, bot = Game(4, Rules(limit=30, reentries=1, reentry_min_players=2), seed=1), make_bot("greedy")
    while REENTER not in game.legal_moves():
        game.play(bot.choose(game.view(game.turn)))
    back, out = evaluate(game.view(game.turn))
    assert (back.move, out.move, out.chance) == (REENTER, RETIRE, 0)
    assert 0 < back.chance == out.loss < 0.5


def test_chances_from_the_totals():
    view = Game(4, seed=1).view(None)
    assert chances_from_totals(view) == pytest.approx([0.25] * 4)
    chances = chances_from_totals(replace(view, scores=(-10, 40, 100, 120), playing=(0, 1, 2)))
    assert sum(chances) == pytest.approx(1)
    assert chances[0] > chances[1] > chances[2] > chances[3] == 0
    assert chances_from_totals(replace(view, winner=2)) == (0, 0, 1, 0)


def test_a_lead_counts_for_more_as_a_short_game_nears_its_end():
    def chance(rounds, round):
        view = Game(2, Rules(rounds=rounds), seed=1).view(None)
        return chances_from_totals(replace(view, scores=(0, 25), round=round))[0]

    assert 0.5 < chance(None, 3) < chance(5, 3) < chance(5, 5) == chance(1, 1)


def test_a_close_that_would_lose_the_last_round_of_a_short_game_is_worth_nothing():
    def closing(rules):
        view = holding("1o 2o 3o 7c 7e 7b 12c 4e", totals=(99, -500), rules=rules)
        return next(each.chance for each in evaluate(view) if str(each.move) == "close 12c")

    assert closing(Rules(rounds=1, limit=1000)) < 0.01 < closing(Rules(limit=1000))


def test_better_cards_give_a_better_chance():
    view = stacked("1o 2o 5c 5e 8o 10c 4b", "", up="12b").view(0)
    hands = ["12o 11c 10e 9b 8o 7c 6e", "1o 2o 5c 5e 8o 10c 4b", "1o 2o 3o 5c 5e J 10c"]
    bad, own, good = hand_chances(view, map(parse_cards, hands))
    assert bad < own == position_chance(view) < good
    with pytest.raises(ValueError, match="take the place"):
        hand_chances(view, [parse_cards("1o")])
