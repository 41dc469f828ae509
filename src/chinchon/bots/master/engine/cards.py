"""Cards as bits, and the rules as numbers.

A card is `15 * suit + place`, where `place` counts the ranks of the pack from 0, so that a run is a row of
neighbouring bits with 40 cards too. A hand is two bit sets: the cards held at least once, and those held
twice. The first also counts the jokers, from bit 60 up.
"""

from typing import Annotated

from chinchon.bots.master.backend.primitives import compiled, count_bits, lowest_bit
from chinchon.bots.master.backend.structs import Ints, Shorts, Struct, struct

Hand = tuple[int, int]

SUIT_WIDTH = 15
SUIT = (1 << 12) - 1
RANK = 1 | 1 << 15 | 1 << 30 | 1 << 45
NATURALS = SUIT * RANK
JOKER = 60
CARDS = JOKER + 1
SEATS = 8
DECK = 100
NO_LIMIT = 1_000_000

LAY_ALWAYS, LAY_AFTER_LOOSE, LAY_NEVER = range(3)


@struct
class PackedRules(Struct):
    """`Rules` for one table. An option that may be `None` holds NO_LIMIT instead."""

    ranks: int
    wild: int  # the bit of 1o where it is a joker, else 0
    limit: int
    rounds: int
    reentry_min_players: int
    jokers_per_group: int
    set_max: int
    close_max: int
    close_sum: int
    close_first_lap: int
    close_over_limit: int
    all_grouped_points: int
    one_joker_run_points: int
    more_jokers_run_points: int
    chinchon_wins: int
    chinchon_points: int
    lay_off: int
    lay_off_jokers: int
    max_reshuffles: int
    jokers: int  # in the whole deck, wild aces included
    unit: float  # what the average card is worth, where 1 is the classic pack
    copies: Annotated[Ints, CARDS]
    value: Annotated[Ints, CARDS]
    worth: Annotated[Shorts, SUIT + 1]  # of a set of ranks
    highest: Annotated[Shorts, SUIT + 1]  # the highest value in a set of ranks
    dearest: Annotated[Shorts, SUIT + 1]  # and its place
    deck_size: int
    deck: Annotated[Ints, DECK]


@compiled
def with_card(hand: Hand, card: int) -> Hand:
    once, twice = hand
    bit = 1 << card
    if card == JOKER:
        return once + bit, twice
    return once | bit, twice | (once & bit)


@compiled
def without_card(hand: Hand, card: int) -> Hand:
    once, twice = hand
    bit = 1 << card
    if twice & bit:
        return once, twice - bit
    return once - bit, twice


@compiled
def copies_in(hand: Hand, card: int) -> int:
    if card == JOKER:
        return hand[0] >> JOKER
    return (hand[0] >> card & 1) + (hand[1] >> card & 1)


@compiled
def kinds_in(hand: Hand) -> int:
    """One bit for each different card, the joker included."""
    return hand[0] & NATURALS | min(hand[0] >> JOKER, 1) << JOKER


@compiled
def size_of(hand: Hand) -> int:
    return count_bits(hand[0] & NATURALS) + count_bits(hand[1]) + (hand[0] >> JOKER)


@compiled
def is_wild(rules: PackedRules, card: int) -> bool:
    return card == JOKER or rules.wild >> card != 0


@compiled
def jokers_in(rules: PackedRules, hand: Hand) -> int:
    return (hand[0] >> JOKER) + (hand[0] & rules.wild) + (hand[1] & rules.wild)


@compiled
def ranks_in(cards: int) -> int:
    return (cards | cards >> 15 | cards >> 30 | cards >> 45) & SUIT


@compiled
def worth(rules: PackedRules, cards: int) -> int:
    """Of natural cards."""
    points = rules.worth[cards & SUIT] + rules.worth[cards >> 15 & SUIT] + rules.worth[cards >> 30 & SUIT]
    return int(points + rules.worth[cards >> 45])


@compiled
def dearest_of(rules: PackedRules, cards: int) -> int:
    """Of some natural cards, the one worth most: the higher rank on a tie, and then the first suit."""
    return lowest_bit(cards & RANK << rules.dearest[ranks_in(cards)])


@compiled
def has_chinchon(hand: Hand) -> bool:
    cards = hand[0] & NATURALS
    cards &= cards >> 1
    cards &= cards >> 2
    return cards & cards >> 3 != 0


@compiled
def within(cards: int, reach: int) -> int:
    """The cards of the same suit that are at most `reach` places from one of these."""
    for _ in range(reach):
        cards = (cards | cards << 1 | cards >> 1) & NATURALS
    return cards


@compiled
def joiners(rules: PackedRules, hand: Hand) -> int:
    """The natural cards that might make or join a group in this hand; with no jokers, exactly those."""
    once, jokers = hand[0] & NATURALS & ~rules.wild, jokers_in(rules, hand)
    if jokers:
        return ranks_in(once) * RANK | within(once, min(jokers + 1, 5))
    a, b, c, d = once & SUIT, once >> 15 & SUIT, once >> 30 & SUIT, once >> 45
    pairs = a & b | c & d | (a | b) & (c | d) | ranks_in(hand[1])
    return pairs * RANK | once << 1 & once << 2 | once << 1 & once >> 1 | once >> 1 & once >> 2
