"""No bot can see through the backs of the cards."""

from copy import deepcopy
from random import Random

import pytest

from chinchon.bots import make_bot
from chinchon.bots.evaluation import evaluate
from chinchon.bots.levels import LEVELS
from tests.bots.positions import random_game


def with_hidden_cards_shuffled(game, random):
    """The other hands and the stock change places at random. Cards seen being taken stay where they are."""
    twin = deepcopy(game)
    cards = twin.state.round
    places = [(cards.stock, index) for index in range(len(cards.stock))]
    for seat, hand in cards.hands.items():
        taken = {step.card for step in cards.history if step.action == "take" and step.seat == seat}
        places += [
            (hand, index) for index, card in enumerate(hand) if seat != game.turn and card not in taken
        ]
    hidden = [pile[index] for pile, index in places]
    for (pile, index), card in zip(places, random.sample(hidden, len(hidden)), strict=True):
        pile[index] = card
    assert (cards.hands, cards.stock) != (game.state.round.hands, game.state.round.stock)
    return twin


def twin_views(random, games, every):
    for _ in range(games):
        game, bot = random_game(random), make_bot("greedy")
        for number in range(60):
            if game.winner is not None:
                break
            if number % every == 0:
                yield game.view(game.turn), with_hidden_cards_shuffled(game, random).view(game.turn)
            game.play(bot.choose(game.view(game.turn)))


@pytest.mark.parametrize("level", LEVELS)
def test_changing_the_hidden_cards_never_changes_a_move(level):
    one, other = make_bot(level, seed=5), make_bot(level, seed=5)
    moves = [(one.choose(view), other.choose(twin)) for view, twin in twin_views(Random(1), 8, every=5)]
    assert len(moves) > 50
    assert all(move == same for move, same in moves)


def test_changing_the_hidden_cards_never_changes_an_evaluation():
    for view, twin in twin_views(Random(2), 4, every=15):
        assert evaluate(view, seed=3, effort=1) == evaluate(twin, seed=3, effort=1)
