"""The bots that need no search."""

from dataclasses import replace
from random import Random

import pytest

from chinchon import Action, ChinchonError, Game, Rules
from chinchon.bots import make_bot
from chinchon.core.cards import texts
from chinchon.core.rules import PRESETS
from tests.core.oracle import Oracle, minus
from tests.tables import OPTIONS, play, played_out, random_rules, stacked

SIMPLE = ["random", "beginner", "greedy"]
GREEDY = make_bot("greedy")
SIX_GROUPED = "1o 2o 3o 7c 7e 7b"
PAIRS = "4o 4c 8e 9e 12b 2c 11o"


@pytest.mark.parametrize(
    ("hand", "up", "rules", "move"),
    [
        ("1o 3c 5e 7b 9o 11c 12e", "J", {}, "take"),
        ("2o 3c 5e 7b 9o 11c 12e", "1o", {"wild_ace": True}, "take"),
        (PAIRS, "4b", {}, "take"),
        (PAIRS, "10e", {}, "take"),
        (PAIRS, "1b", {}, "draw"),  # cheaper, but loose
        (PAIRS, "2b", {}, "draw"),  # only a pair
        ("5o 6o 7o 7c 1e 3b 12e", "7b", {}, "take"),  # three sevens are worth more than the run
        ("10o 11o 12o 10c 1e 3b 5e", "10b", {}, "draw"),  # three sotas are not
        (SIX_GROUPED + " 12e", "5b", {}, "take"),  # loose, but it closes
        (SIX_GROUPED + " 12e", "6b", {}, "draw"),
        (SIX_GROUPED + " 2e", "5b", {}, "draw"),  # its best close would throw the five again
        (SIX_GROUPED + " 12e", "5b", {"close_first_lap": False}, "draw"),
        (SIX_GROUPED + " 12e", "5b", {"close_over_limit": False, "limit": 4}, "draw"),
        ("4o 5o 6o 12e 11b 9c 1c", "5o", {"packs": 2}, "draw"),  # the run has its five
    ],
)
def test_what_greedy_draws(hand, up, rules, move):
    assert str(GREEDY.choose(stacked(hand, "", up=up, rules=Rules(**rules)).view(0))) == move


@pytest.mark.parametrize(
    ("hand", "drawn", "rules", "move"),
    [
        (PAIRS, "1b", {}, "discard 12b"),
        ("12o 12c 12e 11b 1o 3c 5e", "7b", {}, "discard 11b"),
        ("10o 12c 11e 1b 2o 3c 5e", "7b", {"figure_points": (10, 10, 10)}, "discard 12c"),
        ("1o 3c 5e 7b 9o 11c 12e", "J", {}, "discard 12e"),  # never the joker, though it costs most
        (SIX_GROUPED + " 5e", "2b", {}, "close 5e"),
        (SIX_GROUPED + " 1e", "4o", {}, "close 1e"),
        ("1o 2o 3o 4o 5o 6o J", "7o", {}, "close J"),  # a chinchón is better than −20
        ("1o 2o 3o 4o 5o 6o J", "7o", {"chinchon_points": -15}, "close 7o"),
        (SIX_GROUPED + " 5e", "2b", {"close_first_lap": False}, "discard 5e"),
    ],
)
def test_what_greedy_throws(hand, drawn, rules, move):
    game = stacked(hand, "", stock=drawn, rules=Rules(**rules))
    game.play("draw")
    assert str(GREEDY.choose(game.view(0))) == move


def test_greedy_keeps_to_its_definition_as_a_brute_force_referee_reads_it():
    random, closes = Random(1), 0
    for seed in range(15):
        game = Game(2, random_rules(random), seed)
        oracle = Oracle(game.rules)
        while game.winner is None and game.round < 3:
            draw = GREEDY.choose(game.view(game.turn))
            game.play(draw)
            view = game.view(game.turn)
            game.play(throw := GREEDY.choose(view))
            hand, thrown = texts(view.hand), str(throw.card)
            if options := [str(move.card) for move in view.legal_moves if move.action is Action.CLOSE]:
                results = {card: oracle.close(minus(hand, [card]))[:2] for card in options}
                wins = [card for card in options if results[card][0] == "chinchon"]
                assert throw.action is Action.CLOSE
                assert thrown in wins or results[thrown][1] == min(points for _, points in results.values())
                closes += 1
            else:
                left = {c: oracle.fewest_points(minus(hand, [c])) for c in hand if not oracle.wild(c)}
                best = [card for card in left if left[card] == min(left.values())]
                assert thrown in best
                assert oracle.value(thrown) == max(map(oracle.value, best))
            if draw.action is Action.TAKE and not oracle.wild(taken := hand[-1]):
                assert thrown != taken
                ways = oracle.cheapest(oracle.groupings(tuple(sorted(minus(hand, [thrown])))))
                assert options or any(taken in group for groups, _ in ways for group in groups)
    assert closes > 20


def test_beginner_loses_clearly_to_greedy_and_random_to_beginner():
    def wins(strong, weak, games):
        won = 0
        for seed in range(games):
            game, bots = Game(seed=seed), [make_bot(weak, seed), make_bot(weak, seed)]
            bots[seed % 2] = make_bot(strong, seed)
            while game.winner is None:
                game.play(bots[game.turn].choose(game.view(game.turn)))
            won += game.winner == seed % 2
        return won

    assert wins("greedy", "beginner", 60) >= 42  # even players do this once in 700 tries
    assert wins("beginner", "random", 15) >= 14


@pytest.mark.parametrize("level", SIMPLE)
def test_bots_accept_a_reentry(level):
    rules = Rules(reentries=1)
    game = stacked(
        SIX_GROUPED + " 2e", "12o 11c 9b", "", "", stock="12b", rules=rules, totals=(0, 99, -99, -99)
    )
    game.play("draw")
    game.play("close 12b")
    assert {str(make_bot(level, seed).choose(game.view(1))) for seed in range(10)} == {"reenter"}


@pytest.mark.parametrize("level", SIMPLE)
def test_games_end_under_every_option_and_preset(level):
    short = Rules(limit=30)
    variants = [replace(short, **{field: value}) for field, values in OPTIONS.items() for value in values[1:]]
    for seed, rules in enumerate([*variants, *PRESETS.values()]):
        players = 2 + seed % (7 if rules.packs != 1 else 3)
        assert played_out(players, rules, seed, level).winner in range(players)


@pytest.mark.parametrize("level", ["random", "beginner"])
def test_the_same_seed_plays_the_same_game(level):
    assert played_out(level=level) == played_out(level=level)


def test_an_unknown_level_lists_the_known_ones():
    with pytest.raises(ChinchonError, match="greedy"):
        make_bot("clever")


def test_greedy_takes_a_card_to_close_with_once_the_house_allows_the_close():
    hands, rules = (SIX_GROUPED + " 12e", "5b"), Rules(close_first_lap=False, close_over_limit=False)
    for total, move in [(95, "take"), (96, "draw")]:
        game = stacked(*hands, stock="12b", rules=rules, totals=(total, 0))
        play(game, "draw, discard 12b, draw, discard 5b")
        assert str(GREEDY.choose(game.view(0))) == move
