"""Games and views for the tests of the bots."""

from chinchon import Game, RulesError
from tests.tables import play, random_rules, stacked


def random_game(random):
    """Any options and any number of players."""
    while True:
        try:
            return Game(random.choice((2, 2, 3, 4, 5, 6, 7, 8)), random_rules(random), random.getrandbits(32))
        except RulesError:
            continue


def holding(hand, **table):
    """Seat 0's view in a game of two with these eight cards, the last of them just taken."""
    *seven, taken = hand.split()
    return play(stacked(" ".join(seven), "", up=taken, **table), "take").view(0)
