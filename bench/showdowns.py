"""The slowest of 10,000 eight-player show-downs with all four jokers in the hands, in process CPU time.

The closer's hand is one that random deals gave. A further 1,000 "dense" deals use two suits
and the sevens only, so that nearly every card fits somewhere and the search has the most to weigh.
"""

import statistics
import time
from collections import Counter
from random import Random

from chinchon import JOKER, Close, Rules, settle
from chinchon.core.hands.arranging import closing_of
from chinchon.core.hands.groups import may_close
from chinchon.core.rules import cards_for

RULES = Rules()
PLAYERS, JOKERS, TARGET_MS = 8, 4, 50
NATURALS = [card for card in cards_for(RULES, PLAYERS) if card != JOKER]
POOLS = {
    "whole packs": (NATURALS, 10_000),
    "dense": ([card for card in NATURALS if card.suit in "oc" or card.rank == 7], 1_000),
}


def deal(random, pool):
    cards = [*random.sample(pool, 7 * PLAYERS - JOKERS), *[JOKER] * JOKERS]
    while True:
        closer = random.sample(cards, 7)
        closing = may_close(closer, RULES) and closing_of(closer, RULES)
        if closing and closing.close is not Close.CHINCHON:
            break
    others = list((Counter(cards) - Counter(closer)).elements())
    random.shuffle(others)
    return [closer, *(others[first : first + 7] for first in range(0, len(others), 7))]


def milliseconds(hands):
    start = time.process_time()
    settle(hands, RULES)
    return (time.process_time() - start) * 1000


def main():
    random, slowest = Random(1), 0
    for name, (pool, deals) in POOLS.items():
        times = [milliseconds(deal(random, pool)) for _ in range(deals)]
        print(f"{name:12} median {statistics.median(times):.1f} ms, slowest of {deals:,} {max(times):.1f} ms")
        slowest = max(slowest, *times)
    return slowest >= TARGET_MS


if __name__ == "__main__":
    raise SystemExit(main())
