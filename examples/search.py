"""A bot that searches one lap ahead: the rival's reply in imagined deals, then every card that it could draw.

chinchon arena examples/search.py:Searcher greedy --games 100
"""

from functools import lru_cache
from itertools import combinations
from random import Random
from statistics import fmean

from chinchon import Action, Game, arrange, best_throws
from chinchon.bots import make_bot

GREEDY = make_bot("greedy")
DEALS, CANDIDATES = 12, 4
# In points: a loose card, a group begun (a long one is better than two), a pair, a close, feeding the rival.
LOOSE, GROUP, PAIR, CLOSE, GIFT = 10, 14, -7, -22, 7


class Searcher:
    def __init__(self, seed=None):
        self.random = Random(seed)

    def choose(self, view):
        usual, rules = GREEDY.choose(view), view.rules
        if usual.action not in (Action.DRAW, Action.DISCARD):
            return usual
        unseen = view.unseen

        def outlook(hand):
            return fmean([cost_with(hand, card, rules) for card in unseen], unseen.values())

        if usual.action is Action.DRAW:
            take = (
                view.top_discard
                and cost_with(view.hand, view.top_discard, rules) < outlook(view.hand) + PAIR / 2
            )
            return "take" if take else usual

        games = [Game.sample(view, self.random.getrandbits(32)) for _ in range(DEALS)]

        def cost_of(throw):
            # Every throw is tried in the same deals, so that their luck cancels.
            return outlook(throw.kept) + GIFT * fmean(is_taken(game, throw.card) for game in games)

        throws = sorted(best_throws(view.hand, rules), key=lambda throw: cost(throw.kept, rules))
        return f"discard {min(throws[:CANDIDATES], key=cost_of).card}"


def is_taken(game, card):
    game = game.copy()
    game.play(f"discard {card}")
    return game.turn is not None and GREEDY.choose(game.view(game.turn)).action is Action.TAKE


def cost_with(hand, card, rules):
    """After adding the card and making the best throw."""
    return min(cost(throw.kept, rules) for throw in best_throws((*hand, card), rules))


@lru_cache(maxsize=10_000)
def cost(hand, rules):
    split = arrange(hand, rules)
    pairs = sum(
        (a.rank == b.rank) + (a.suit == b.suit) * {1: 1, 2: 0.5}.get(abs(a.rank - b.rank), 0)
        for a, b in combinations(split.loose, 2)
    )
    shape = LOOSE * len(split.loose) + GROUP * len(split.groups) + PAIR * pairs**0.7
    return split.points + shape + CLOSE * bool(split.close)
