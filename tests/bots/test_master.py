import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest

from chinchon import Action, Game, Rules
from chinchon.bots import make_bot
from chinchon.bots.evaluation import evaluate
from chinchon.bots.master import MasterBot
from chinchon.bots.master.backend.plain import PLAIN
from chinchon.bots.master.engine.encoding import NUMBERS, pack_rules, table_of
from chinchon.bots.master.network.beliefs import Beliefs, form_beliefs
from chinchon.bots.master.network.weights import shipped_model
from chinchon.core.rules import PRESETS
from tests.bots.positions import holding, random_game
from tests.tables import play, stacked


def closers(game):
    return [row.closer for row in game.state.sheet.rows]


def test_importing_and_making_bots_loads_no_compiler():
    code = (
        "import sys, chinchon, chinchon.bots.evaluation; chinchon.bots.make_bot('master');"
        "print([name for name in ('numba', 'numpy', 'llvmlite') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_it_plays_legally_and_closes_under_any_options_while_others_resign():
    random, moves_after_resigning = Random(1), 0
    for number in range(30):
        game, bot = random_game(random), MasterBot(effort=number % 3)
        while game.winner is None and game.round <= 2:
            view = game.view(game.turn)
            if len(view.playing) > 2 and random.random() < 0.02:
                game.resign(random.choice(view.playing))
                continue
            move, last = bot.choose(view), view.history[-1]
            assert move in view.legal_moves
            assert (last.action, move) != ("take", (Action.DISCARD, last.card))
            moves_after_resigning += bool(view.resigned)
            game.play(move)
        if game.rules.max_reshuffles is None:  # which stops a round early
            assert closers(game) and None not in closers(game)
    assert moves_after_resigning > 100


@pytest.mark.parametrize(
    "rules",
    [
        *PRESETS.values(),
        Rules(close_max=0, close_over_limit=False, jokers=0, set_max=3),
        Rules(limit=1, all_grouped_points=-1000, chinchon_points=-1000),
        Rules(limit=30, all_grouped_points=-60, joker_run_points=(-99, -99), chinchon_points=-200),
        Rules(figure_points=(100, 1, 100), joker_points=1, close_sum=True, close_max=30),
    ],
)
def test_a_game_between_masters_ends(rules):
    game, bot = Game(2, rules, seed=3), MasterBot(effort=0)
    while game.winner is None:
        game.play(bot.choose(game.view(game.turn)))
        assert game.round <= 50 and None not in closers(game)


def test_it_gives_up_bonuses_that_keep_a_game_going_for_ever():
    game = stacked("1o 2o 3o 7c 7e 7o 12c", "", up="4o", rules=Rules(all_grouped_points=-1000))
    game.play("take")
    assert str(MasterBot().choose(game.view(0))) == "close 12c"
    assert str(MasterBot().choose(replace(game.view(0), round=201))) != "close 12c"


def test_threads_share_one_bot_and_get_the_same_moves():
    game, bot, views = Game(3, seed=2), make_bot("master"), []
    for _ in range(80):
        views.append(game.view(game.turn))
        game.play(make_bot("greedy").choose(views[-1]))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(bot.choose, views * 3)) == [bot.choose(view) for view in views] * 3


@pytest.mark.parametrize(
    ("hand", "move"),
    [
        ("3c 4c 5c 6c 7c 8c 12o 9c", "close 12o"),
        ("1o 2o 3o 7c 7e 7o 12c 4o", "close 12c"),
        ("1o 2o 3o 4c 4e 2c 12c 4o", "close 12c"),
    ],
)
def test_it_makes_the_best_close(hand, move):
    assert str(make_bot("master").choose(holding(hand))) == move


def test_it_knows_what_the_reshuffled_stock_holds():
    game, bot = Game(4, Rules.preset("cuarenta"), seed=0), make_bot("greedy")
    while not game.state.round.reshuffles:
        game.play(bot.choose(game.view(game.turn)))
    view, beliefs = game.view(game.turn), Beliefs()
    rules, habits = pack_rules(PLAIN, game.rules, 4), shipped_model(PLAIN, False).habits
    form_beliefs(habits, rules, table_of(PLAIN, view), view.seat, beliefs)
    believed = {card: beliefs.in_stock[number] for card, number in NUMBERS[40].items()}
    assert believed == {card: game.state.round.stock.count(card) for card in believed}


def test_it_takes_a_joker_and_leaves_a_useless_king():
    hand = "1o 2o 5c 5e 8o 10c 4b"
    assert make_bot("master").choose(stacked(hand, "", up="J").view(0)).action is Action.TAKE
    assert make_bot("master").choose(stacked(hand, "", up="12b").view(0)).action is Action.DRAW


def test_it_waits_for_a_chinchon_when_behind_and_closes_when_that_wins():
    hand = "3c 4c 5c 6c 7c 4o 12o 8c"
    assert make_bot("master").choose(holding(hand, totals=(80, 0))).action is Action.DISCARD
    assert make_bot("master").choose(holding(hand, totals=(0, 99))).action is Action.CLOSE


def test_a_card_that_the_next_player_collects_is_dearer_to_throw():
    def gap(taken):
        """Seat 1 takes two jacks or two queens from seat 0, which then has one of each to spare."""
        hands = f"{taken}o {taken}c 1o 2o 3o 10e 11b", "1b 3b 5b 7b 9b 8c 6e"
        game = stacked(*hands, up="12b", stock="1c 2c 2e")
        play(
            game, f"draw, discard {taken}o, take, discard 9b, draw, discard {taken}c, take, discard 8c, draw"
        )
        chances = {str(each.move): each.chance for each in evaluate(game.view(0))}
        return chances["discard 10e"] - chances["discard 11b"]

    assert gap(10) < gap(11)
