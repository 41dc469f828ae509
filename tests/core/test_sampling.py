from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from chinchon import Game, Rules
from chinchon.bots import make_bot
from tests.bots.positions import random_game
from tests.bots.test_hidden_cards import with_hidden_cards_shuffled
from tests.tables import every_card

GREEDY = make_bot("greedy")


def moments(random, games):
    """With reshuffles, resignations, offers of re-entry and endings."""
    for number in range(games):
        game = random_game(random) if number % 3 else Game(4, Rules(limit=20, reentries=1), number)
        bot = make_bot("beginner", number)
        while game.winner is None and game.round < 4:
            if game.state.sheet.offers or random.random() < 0.05:
                yield game
            if random.random() < 0.005:
                game.resign(random.choice(game.view(None).playing))
            else:
                game.play(bot.choose(game.view(game.turn)))
        yield game


def test_a_sample_looks_the_same_from_its_seat_and_has_every_card_once():
    random, seen = Random(1), Counter()
    for game in moments(random, 30):
        view = game.view(random.choice([game.turn, None, random.randrange(game.players)]))
        sample = Game.sample(view, seed=1)
        assert sample.view(view.seat) == view
        assert every_card(sample) == every_card(game)
        for seat, hand in sample.state.round.hands.items():
            assert view.result or Counter(view.known_cards[seat]) <= Counter(hand)
        seen.update(offers=bool(view.offers), resigned=bool(view.resigned), over=view.winner is not None)
        seen.update(reshuffled=bool(game.state.round.reshuffles))
    assert len(+seen) == 4


def test_with_the_real_cards_put_back_a_sample_ends_as_the_real_game_does():
    for game in list(map(Game.copy, moments(Random(2), 9)))[::6]:
        sample = Game.sample(game.view(game.turn), seed=1)
        sample.seal, sample.state.round = game.seal, game.state.round.copy()
        while game.winner is None and game.round < 8:
            move = GREEDY.choose(game.view(game.turn))
            game.play(move)
            sample.play(move)
        assert sample.view(None) == game.view(None)


def test_it_knows_only_the_view_and_deals_the_rest_evenly():
    game = Game(seed=1)
    view, twin = game.view(game.turn), with_hidden_cards_shuffled(game, Random(1)).view(game.turn)
    assert Game.sample(view, 5).state.round.stock == Game.sample(twin, 5).state.round.stock
    held = Counter(card for seed in range(600) for card in Game.sample(view, seed).view(1 - view.seat).hand)
    naturals = [count for card, count in held.items() if card.rank]
    assert len(naturals) >= 40 and 60 < min(naturals) < max(naturals) < 140  # each in one deal of six


def test_a_reshuffled_stock_holds_only_what_was_reshuffled():
    game = Game(4, Rules.preset("cuarenta"), seed=0)
    while game.state.round.reshuffles < 2:
        game.play(GREEDY.choose(game.view(game.turn)))
    reshuffled = set(game.state.round.stock)
    for _ in range(4):
        game.play(GREEDY.choose(game.view(game.turn)))
    stocks = [Game.sample(game.view(None), seed).state.round.stock for seed in range(20)]
    assert {card for stock in stocks for card in stock} <= reshuffled
    assert len(set(map(tuple, stocks))) == 20


def test_a_view_without_the_rounds_history_is_refused():
    game = Game(seed=1)
    game.play("draw")
    view = game.view(0)
    with pytest.raises(ValueError, match="history"):
        Game.sample(replace(view, history=view.history[1:]), 1)
