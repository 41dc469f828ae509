import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from chinchon import Action, Game, Rules
from chinchon.bots import LADDER, make_bot
from chinchon.bots.ladder import RUNGS
from chinchon.core.hands.arranging import best_split
from tests.tables import play, random_rules, seats_enough, stacked

RIVALS = LADDER[:-1]


def move(level, game):
    return str(make_bot(level, seed=2).choose(game.view(game.turn)))


def drawn(hand, card):
    return play(stacked(hand, "", up="9b", stock=card), "draw")


@pytest.mark.parametrize(
    ("level", "hand", "card", "own", "usual"),
    [
        ("dreamer", "1o 2c 4e 7b 10c 11e 12o", "3b", "discard 7b", "discard 12o"),
        ("chaser", "1o 4o 9o 12o 2c 7e 3b", "5c", "discard 7e", "discard 12o"),
        ("hoarder", "4c 5c 6c 7o 7b 7e 2o", "12b", "discard 12b", "close 12b"),
        ("counter", "11o 11c 10e 1b 3c 5o 7b", "2e", "discard 10e", "discard 11"),
    ],
)
def test_each_has_a_habit_that_the_sprinter_lacks(level, hand, card, own, usual):
    assert move(level, drawn(hand, card)) == own
    assert move("sprinter", drawn(hand, card)).startswith(usual)


@pytest.mark.parametrize("level", RIVALS)
def test_none_throws_a_joker_or_a_grouped_card_while_it_has_another(level):
    random, bot, seen = Random(3), make_bot(level, seed=1), Counter()
    for seed in range(10):
        players, rules = random.randint(2, 5), random_rules(random)
        game = Game(players, rules if seats_enough(rules, players) else Rules(), seed)
        while game.winner is None and game.round < 3 and game.state.round.turns < 60:
            view = game.view(game.turn)
            game.play(chosen := bot.choose(view))
            if chosen.action is Action.DISCARD:
                loose = set(best_split(view.hand, view.rules).loose) - set(view.rules.wild_cards)
                assert not view.rules.is_joker(chosen.card)
                assert chosen.card in loose or not loose - {view.history[-1].card}
            seen[chosen.action] += 1
    assert min(seen[action] for action in (Action.DISCARD, Action.TAKE, Action.CLOSE)) > 5


@pytest.mark.parametrize("level", RIVALS)
def test_none_stalls_in_the_round_that_greedy_plays_to_the_last_turn(level):
    game, greedy, bot = Game(4, Rules.preset("cuarenta"), seed=0), make_bot("greedy"), make_bot(level, seed=1)
    while game.round < 6 or game.state.round.turns < 60:
        game.play(greedy.choose(game.view(game.turn)))
    cards = game.state.round
    while game.state.round is cards and game.winner is None:
        game.play(bot.choose(game.view(game.turn)))
    assert game.round <= 7 and cards.turns <= 150


def test_the_page_offers_each_rival_by_the_name_and_face_that_the_table_gives_it():
    page = (Path(__file__).parents[2] / "web/src/components/setup/ladder.ts").read_text("utf-8")
    offered = re.findall(r'level: "(.+)", name: "(.+)", portrait: "(.+)"', page)
    assert offered == [(level, *rung) for level, rung in RUNGS.items()]
