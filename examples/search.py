"""A bot that searches one lap ahead: the rival's reply in imagined deals, then every card that it could draw.

chinchon arena examples/search.py:Searcher greedy --games 100
"""

from functools import lru_cache
from itertools import combinations
from random import Random
from statistics import fmean

from chinchon import Action, Card, Game, arrange
from chinchon.bots import make_bot

GREEDY = make_bot("greedy")
PACKS = {48: [Card(rank, suit) for suit in "oceb" for rank in range(1, 13)]}
PACKS[40] = [card for card in PACKS[48] if card.rank not in (8, 9)]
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
        seen = view.hand + view.discards + sum(view.known_cards, ())
        unseen = [card for card in PACKS[rules.pack] if card not in seen] or view.discards

        def outlook(hand):
            return fmean(cost_with(hand, card, rules) for card in unseen)

        if usual.action is Action.DRAW:
            take = (
                view.top_discard
                and cost_with(view.hand, view.top_discard, rules) < outlook(view.hand) + PAIR / 2
            )
            return "take" if take else usual

        games = [Game.sample(view, self.random.getrandbits(32)) for _ in range(DEALS)]

        def cost_of_throw(move):
            # Every move is tried in the same deals, so that their luck cancels.
            return outlook(kept(view.hand, move.card)) + GIFT * fmean(is_taken(game, move) for game in games)

        moves = sorted(view.legal_moves, key=lambda move: cost(kept(view.hand, move.card), rules))
        return min(moves[:CANDIDATES], key=cost_of_throw)


def is_taken(game, move):
    game = game.copy()
    game.play(move)
    return game.turn is not None and GREEDY.choose(game.view(game.turn)).action is Action.TAKE


def cost_with(hand, card, rules):
    """After adding the card and making the best throw."""
    return min(cost(kept((*hand, card), thrown), rules) for thrown in (*hand, card))


def kept(hand, thrown):
    cards = sorted(hand)
    cards.remove(thrown)
    return tuple(cards)


@lru_cache(maxsize=10_000)
def cost(hand, rules):
    split = arrange(hand, rules)
    pairs = sum(
        (a.rank == b.rank) + (a.suit == b.suit) * {1: 1, 2: 0.5}.get(abs(a.rank - b.rank), 0)
        for a, b in combinations(split.loose, 2)
    )
    shape = LOOSE * len(split.loose) + GROUP * len(split.groups) + PAIR * pairs**0.7
    return split.points + shape + CLOSE * bool(split.close)
