"""The referee against a brute-force one, on hands thick with near groups and jokers.

For a long run: `python -m tests.core.test_oracle 10000`.
"""

import sys
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from chinchon import arrange, settle
from chinchon.core.cards import texts
from chinchon.core.hands.arranging import closing_of, closings, points_after_throwing, without
from chinchon.core.hands.groups import may_close
from chinchon.core.rules import cards_for
from tests.core.oracle import Oracle
from tests.tables import random_rules


def dense_pool(random, rules, least):
    """The jokers and a corner of the pack: a few suits, a stretch of ranks, or both."""
    cards = cards_for(replace(rules, packs=rules.packs or random.choice((1, 2))), 2)
    while True:
        suits, low = random.sample("oceb", random.randint(1, 4)), random.choice((1, 1, 1, 3, 5, 7))
        ranks = range(low, low + random.randint(2, 12))
        pool = [card for card in cards if not card.rank or (card.suit in suits and card.rank in ranks)]
        if len(pool) >= least:
            return pool


def compare_hands(random, count):
    seen = Counter()
    for _ in range(count):
        rules = random_rules(random)
        oracle, eight = Oracle(rules), random.sample(dense_pool(random, rules, 8), 8)
        expected = {}
        for thrown, points in points_after_throwing(eight, rules).items():
            seven = without(eight, thrown)
            close, bonus, _ = oracle.close(texts(seven))
            best = arrange(seven, rules)
            assert (best.points, best.close) == (oracle.fewest_points(texts(seven)), close), (seven, rules)
            assert points == best.points
            seen[close] += 1
            if close:
                expected[thrown] = close, bonus
        assert {card: (c.close, c.points) for card, c in closings(eight, rules).items()} == expected, eight
        few = eight[: random.randint(1, 7)]
        best = arrange(few, rules)
        assert best.points == oracle.fewest_points(texts(few)) == oracle.points(texts(best.loose))
        assert all(oracle.is_group(tuple(texts(group))) for group in best.groups)
        assert Counter(sum(best.groups, best.loose)) == Counter(few)
        assert len(few) == 7 or best.close is None
    return seen


def closed_round(random):
    while True:
        rules, players = random_rules(random, changed=0.25), random.choice((2, 2, 3, 3, 4, 5, 6, 8))
        rules = replace(rules, packs=2) if players > 4 else rules
        pool = dense_pool(random, rules, 7 * players)
        for _ in range(200):
            if closing_of(closer := random.sample(pool, 7), rules):
                rest = random.sample(list((Counter(pool) - Counter(closer)).elements()), 7 * players - 7)
                return [closer, *(rest[first : first + 7] for first in range(0, len(rest), 7))], rules


def compare_showdowns(random, count):
    seen = Counter()
    for _ in range(count):
        hands, rules = closed_round(random)
        result = settle(hands, rules)
        Oracle(rules).audit(hands, result)
        assert settle([random.sample(hand, 7) for hand in hands], rules) == result
        seen[result.close.value] += 1
        seen["lay-offs"] += len(result.lay_offs)
    return seen


def test_grouping_and_closing_equal_a_brute_force_search():
    seen = compare_hands(Random(1), 250)
    assert set(seen) == {None, "chinchon", "joker_run", "all_grouped", "loose"}


@pytest.mark.parametrize("changed", [0, 0.35])
def test_no_hand_that_is_spared_the_search_could_close(changed):
    random, seen = Random(3), Counter()
    for _ in range(1500):
        rules = random_rules(random, changed)
        eight = random.sample(dense_pool(random, rules, 8), 8)
        closes = any(closing_of(without(eight, card), rules) for card in eight)
        seen[may_close(eight, rules), closes] += 1
    assert seen[False, True] == 0
    assert min(seen[False, False], seen[True, True]) > 100


def test_every_step_of_a_showdown_is_the_cheapest_that_brute_force_finds():
    seen = compare_showdowns(Random(2), 200)
    assert min(seen[close] for close in ("joker_run", "all_grouped", "loose")) > 0
    assert seen["lay-offs"] > 500


if __name__ == "__main__":
    print("hands of seven:", dict(compare_hands(Random(2), int(sys.argv[1]))), flush=True)
    print("show-downs:", dict(compare_showdowns(Random(2), int(sys.argv[1]))))
