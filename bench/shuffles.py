"""Chi-squared tests of where the cards land over a million shuffles, each from a secret of its own.

The deck is measured both before the cut, which would hide much of a bad shuffle, and as dealt. The
well-known faulty shuffle (swap each card with any card) runs as a control: the test must reject it.
"""

import argparse

import numpy as np
from scipy.stats import chi2

from chinchon import Rules
from chinchon.core.play.dealing import shuffle_and_cut
from chinchon.core.play.shuffle import Seal
from chinchon.core.rules import cards_for

# The cards are numbered so that the two jokers can be told apart.
CARDS = range(len(cards_for(Rules(), 2)))
LEVEL = 0.001
BATCH = 10_000


def faulty(stream):
    order = list(CARDS)
    for place in CARDS:
        other = stream.below(len(order))
        order[place], order[other] = order[other], order[place]
    return order


def tally(decks):
    """How often each card lay at each place."""
    cells = np.array(decks) + np.arange(len(CARDS)) * len(CARDS)
    return np.bincount(cells.ravel(), minlength=len(CARDS) ** 2)


def passes(name, counts, freedom, scale=1.0):
    statistic = scale * ((counts - counts.mean()) ** 2 / counts.mean()).sum()
    p = chi2.sf(statistic, freedom)
    print(f"{name:28} chi-squared {statistic:10.1f}  degrees of freedom {freedom:5}  p = {p:.3f}")
    return LEVEL < p < 1 - LEVEL


def positions_pass(name, counts):
    # A deck fills each row and column exactly once, which inflates Pearson's sum by n / (n - 1).
    n = len(CARDS)
    return passes(name, counts, (n - 1) ** 2, scale=(n - 1) / n)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shuffles", type=int, default=1_000_000)
    shuffles = parser.parse_args().shuffles
    shuffled = dealt = cuts = 0
    for start in range(0, shuffles, BATCH):
        seeds = range(start, min(start + BATCH, shuffles))
        deals = [shuffle_and_cut(Seal.of_seed(seed), CARDS, 1, dealer=0, cutter=1) for seed in seeds]
        shuffled += tally([deal.deck[-deal.cut :] + deal.deck[: -deal.cut] for deal in deals])
        dealt += tally([deal.deck for deal in deals])
        cuts += np.bincount([deal.cut - 1 for deal in deals], minlength=len(CARDS) - 1)
    control = tally([faulty(Seal.of_seed(seed).stream("control")) for seed in range(5 * BATCH)])
    print(f"{shuffles:,} shuffles of {len(CARDS)} cards")
    results = [
        positions_pass("positions before the cut", shuffled),
        positions_pass("positions as dealt", dealt),
        passes("place of the cut", cuts, len(cuts) - 1),
        not positions_pass(f"control ({5 * BATCH:,} faulty)", control),
    ]
    return not all(results)


if __name__ == "__main__":
    raise SystemExit(main())
