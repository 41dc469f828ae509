"""Games set up for tests: stacked decks, chosen totals, random house rules."""

from collections import Counter
from itertools import chain
from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from chinchon import Game, Rules, RulesError, parse_cards
from chinchon.bots import make_bot
from chinchon.core.play.events import DealerDrawn, Dealt
from chinchon.core.play.game import restored
from chinchon.core.play.shuffle import Seal
from chinchon.core.rules import CLASICO, cards_for

# Values worth trying for each option, the default first.
OPTIONS = {
    "pack": [48, 40],
    "jokers": [2, 0, 1],
    "packs": [None, 1, 2],
    "limit": [100, 1, 50, 150],
    "rounds": [None, 1, 3],
    "reentries": [0, 1, 2, None],
    "reentry_min_players": [3, 2, 4],
    "wild_ace": [False, True],
    "joker_points": [50, 25, 3],
    "figure_points": [(10, 11, 12), (10, 10, 10), (8, 9, 10), (1, 2, 3)],
    "jokers_per_group": [None, 0, 1, 2],
    "set_max": [None, 3, 4],
    "close_max": [5, 0, 3, 15],
    "close_sum": [False, True],
    "close_first_lap": [True, False],
    "close_over_limit": [True, False],
    "all_grouped_points": [-10, 0, -15],
    "joker_run_points": [(-20, -20), (-25, -5)],
    "chinchon_points": [None, -50, 0],
    "lay_off": ["always", "loose_close", "never"],
    "lay_off_jokers": [True, False],
    "max_reshuffles": [None, 0, 2],
}


def quick(examples):
    """Hypothesis settings that give the same examples on every run and never depend on the clock."""
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


def random_rules(random, changed=0.35):
    """House rules in which each option leaves its default with the chance `changed`."""
    return Rules(**{field: random.choice(v[1:]) for field, v in OPTIONS.items() if random.random() < changed})


def seats_enough(rules, players):
    try:
        return bool(cards_for(rules, players))
    except RulesError:
        return False


house_rules = st.builds(Rules, **{field: st.sampled_from(values) for field, values in OPTIONS.items()})
tables = st.tuples(st.integers(2, 8), house_rules).filter(lambda table: seats_enough(table[1], table[0]))
seeds = st.integers(0, 2**32)


def stacked(*hands, up="", stock="", rules=CLASICO, totals=None):
    """A game whose first round is dealt as told. The last seat deals, so seat 0 plays first.

    Hands and the face-up card may be given in part; cards that are named nowhere fill them up.
    `stock` is the top of the stock, top first. Later rounds are shuffled as usual. The record of such a
    game loads but does not verify, and it does not hold `totals`.
    """
    players = len(hands)
    piles = [parse_cards(text) for text in (*hands, up, stock)]
    spare = Counter(cards_for(rules, players))
    spare.subtract(card for pile in piles for card in pile)
    assert min(spare.values()) >= 0, f"not in the pack: {-spare}"
    rest = list(spare.elements())
    Random(0).shuffle(rest)
    for pile, size in zip(piles, [*[7] * players, 1], strict=False):
        pile += [rest.pop() for _ in range(size - len(pile))]
    dealt = [card for lap in zip(*piles[:players], strict=True) for card in lap]
    dealer = players - 1
    deal = Dealt(dealer, dealer - 1, 1, (*dealt, *piles[-2], *piles[-1], *rest))
    game = restored(players, rules, Seal.of_seed(0), [DealerDrawn((), dealer), deal])
    if totals:
        game.state.sheet.totals = list(totals)
    return game


def play(game, moves):
    """Play moves written like `draw, discard 7o`."""
    for move in moves.split(","):
        game.play(move.strip())
    return game


def every_card(game):
    """The cards of the round, wherever they lie."""
    cards = game.state.round
    return Counter(chain(*cards.hands.values(), cards.stock, cards.discards, cards.aside))


def played_out(players=2, rules=CLASICO, seed=0, level="greedy"):
    """A finished game between bots of one level."""
    game, bot = Game(players, rules, seed), make_bot(level, seed=1)
    while game.winner is None:
        game.play(bot.choose(game.view(game.turn)))
    return game
