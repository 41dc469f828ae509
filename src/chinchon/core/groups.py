"""Sets and runs, and every way to make them from a hand.

A *mask* picks cards from a hand: bit `i` stands for `hand[i]`.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from chinchon.core.cards import ACE_OF_COINS, CARDS, SUITS, Card, in_pack_order
from chinchon.core.rules import Rules

Group = tuple[Card, ...]

# A rank's place in a run: with 40 cards the sota follows the 7.
_PLACES = {48: tuple(range(13)), 40: (0, 1, 2, 3, 4, 5, 6, 7, 0, 0, 8, 9, 10)}
# Twenty bits a suit, so that no shift by a run's reach crosses into the next.
_BITS = {
    pack: {card: 1 << (20 * SUITS.index(card.suit) + places[card.rank]) for card in CARDS if card.rank}
    for pack, places in _PLACES.items()
}
_SUIT_BITS = (1 << 20) - 1
_EVERY_SUIT = 1 | 1 << 20 | 1 << 40 | 1 << 60


def is_group(cards: Sequence[Card], rules: Rules) -> bool:
    naturals = [card for card in cards if not rules.is_joker(card)]
    if len(cards) < 3 or len(naturals) < 2:
        return False
    if rules.jokers_per_group is not None and len(cards) - len(naturals) > rules.jokers_per_group:
        return False
    ranks = {card.rank for card in naturals}
    if len(ranks) == 1:
        return rules.set_max is None or len(cards) <= rules.set_max
    if len(ranks) < len(naturals) or len({card.suit for card in naturals}) > 1:
        return False
    places = _PLACES[rules.pack]
    return places[max(ranks)] - places[min(ranks)] < len(cards) <= places[12]


def is_run(group: Sequence[Card], rules: Rules) -> bool:
    """Whether a valid group is a run rather than a set."""
    return len({card.rank for card in group if not rules.is_joker(card)}) > 1


def spread(group: Sequence[Card], rules: Rules) -> Group:
    """A valid group as it would lie on the table: a run from low to high, with jokers in its gaps."""
    cards = in_pack_order(group)
    naturals = [card for card in cards if not rules.is_joker(card)]
    jokers = [card for card in cards if rules.is_joker(card)]
    if not is_run(group, rules):
        return (*naturals, *jokers)
    places = _PLACES[rules.pack]
    at = {places[card.rank]: card for card in naturals}
    low = min(min(at), places[12] + 1 - len(cards))
    if ACE_OF_COINS in jokers and naturals[0] == Card(2, "o") and max(at) <= len(cards):
        low = 1  # the wild as looks best in its own place
    return tuple(at.get(place) or jokers.pop(0) for place in range(low, low + len(cards)))


def picked(hand: Sequence[Card], mask: int) -> tuple[Card, ...]:
    return tuple(card for index, card in enumerate(hand) if mask >> index & 1)


def splits(hand: Sequence[Card], rules: Rules) -> dict[int, tuple[int, ...]]:
    """Each mask that groups cover exactly, with the masks of the fewest groups that do it.

    Eight cards hold two groups at most.
    """
    groups = list(_groups_in(hand, rules))
    found: dict[int, tuple[int, ...]] = {0: (), **{group: (group,) for group in groups}}
    for first, second in combinations(groups, 2):
        if not first & second:
            found.setdefault(first | second, (first, second))
    return found


def _groups_in(hand: Sequence[Card], rules: Rules) -> Iterator[int]:
    jokers: list[int] = []
    kin: dict[int | str, list[int]] = {}
    for index, card in enumerate(hand):
        if rules.is_joker(card):
            jokers.append(index)
        else:
            kin.setdefault(card.rank, []).append(index)
            kin.setdefault(card.suit, []).append(index)
    for family in kin.values():
        if len(family) < 2:
            continue
        members = family + jokers
        for size in range(3, len(members) + 1):
            for chosen in combinations(members, size):
                if is_group([hand[index] for index in chosen], rules):
                    yield sum(1 << index for index in chosen)


def stray_count(hand: Sequence[Card], rules: Rules) -> int:
    """A quick lower bound on how many cards no group can use; it spares most hands the full search."""
    bits = _BITS[rules.pack]
    held = twice = jokers = 0
    for card in hand:
        if rules.is_joker(card):
            jokers += 1
        else:
            twice |= held & bits[card]
            held |= bits[card]
    o, c, e, b = held & _SUIT_BITS, held >> 20 & _SUIT_BITS, held >> 40 & _SUIT_BITS, held >> 60
    if jokers or twice:
        useful = twice | (o & c | e & b | (o | c) & (e | b)) * _EVERY_SUIT
        for reach in range(1, jokers + 2):
            useful |= held << reach | held >> reach
    else:
        starts = held & held >> 1 & held >> 2
        useful = starts * 2 | starts | starts * 4 | (o & c & (e | b) | e & b & (o | c)) * _EVERY_SUIT
    return (held & ~useful).bit_count()
