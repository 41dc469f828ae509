"""Sets and runs, and every way to make them from a hand.

A *mask* picks cards from a hand: bit `i` stands for `hand[i]`, of eight at most.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations, compress

from chinchon.core.cards import ACE_OF_COINS, CARDS, HAND_SIZE, SUITS, Card, in_pack_order
from chinchon.core.rules import Rules

Group = tuple[Card, ...]

# A rank's place in a run: with 40 cards the sota follows the 7.
_PLACES = {48: tuple(range(13)), 40: (0, 1, 2, 3, 4, 5, 6, 7, 0, 0, 8, 9, 10)}
_SUIT_BITS = (1 << 15) - 1
_EVERY_SUIT = 1 | 1 << 15 | 1 << 30 | 1 << 45
_SELECTORS = [[mask >> index & 1 for index in range(8)] for mask in range(256)]

_Limits = tuple[int, int | None, int | None]  # the rules that shape a group: pack, jokers_per_group, set_max


def is_group(cards: Sequence[Card], rules: Rules) -> bool:
    wild = rules.wild_cards
    naturals = [card for card in cards if card not in wild]
    ranks = [card.rank for card in naturals]
    if len(set(ranks)) > 1 and len({card.suit for card in naturals}) > 1:
        return False
    return _has_shape(ranks, len(cards), (rules.pack, rules.jokers_per_group, rules.set_max))


def _has_shape(ranks: Sequence[int], size: int, limits: _Limits) -> bool:
    """Whether natural cards that share a rank or a suit, made up to `size` with jokers, are a group."""
    pack, most_jokers, set_max = limits
    if size < 3 or len(ranks) < 2 or (most_jokers is not None and size - len(ranks) > most_jokers):
        return False
    low, high, places = min(ranks), max(ranks), _PLACES[pack]
    if low == high:
        return set_max is None or size <= set_max
    return len(set(ranks)) == len(ranks) and places[high] - places[low] < size <= places[12]


def is_run(group: Sequence[Card], rules: Rules) -> bool:
    """Whether a valid group is a run rather than a set."""
    return len({card.rank for card in group if card not in rules.wild_cards}) > 1


def spread(group: Sequence[Card], rules: Rules) -> Group:
    """A group as it would lie on the table: a run from low to high, with jokers in its gaps."""
    cards, wild = in_pack_order(group), rules.wild_cards
    if wild.isdisjoint(cards):
        return cards
    naturals = [card for card in cards if card not in wild]
    jokers = [card for card in cards if card in wild]
    if not (is_run(group, rules) and is_group(group, rules)):
        return (*naturals, *jokers)
    places = _PLACES[rules.pack]
    at = {places[card.rank]: card for card in naturals}
    low = min(min(at), places[12] + 1 - len(cards))
    if ACE_OF_COINS in jokers and naturals[0] == Card(2, "o") and max(at) <= len(cards):
        low = 1  # the wild as looks best in its own place
    return tuple(at.get(place) or jokers.pop(0) for place in range(low, low + len(cards)))


def picked(hand: Sequence[Card], mask: int) -> tuple[Card, ...]:
    return tuple(compress(hand, _SELECTORS[mask & 255]))


def splits(hand: Sequence[Card], rules: Rules) -> dict[int, tuple[int, ...]]:
    """Each mask that groups cover exactly, with the masks of the fewest groups that do it.

    Eight cards hold two groups at most.
    """
    groups = _groups_in(hand, rules)
    found: dict[int, tuple[int, ...]] = {0: ()}
    for group in groups:
        found[group] = (group,)
    for first, second in combinations(groups, 2):
        if not first & second:
            found.setdefault(first | second, (first, second))
    return found


def _groups_in(hand: Sequence[Card], rules: Rules) -> list[int]:
    wild, limits = rules.wild_cards, (rules.pack, rules.jokers_per_group, rules.set_max)
    jokers: list[int] = []
    kin: dict[int | str, list[int]] = {}
    for index, card in enumerate(hand):
        if card in wild:
            jokers.append(index)
        else:
            kin.setdefault(card.rank, []).append(index)
            kin.setdefault(card.suit, []).append(index)
    groups, fewest = [], 2 if jokers else 3
    for family in kin.values():
        if len(family) >= fewest:
            members = family + jokers
            for chosen in _groups_among(tuple([hand[index].rank for index in family]), len(jokers), limits):
                mask = 0
                for member in chosen:
                    mask |= 1 << members[member]
                groups.append(mask)
    return groups


@lru_cache(maxsize=1 << 14)
def _groups_among(ranks: tuple[int, ...], jokers: int, limits: _Limits) -> tuple[tuple[int, ...], ...]:
    """The groups among cards of one rank or one suit and then some jokers, as places in that line."""
    members = range(len(ranks) + jokers)
    return tuple(
        chosen
        for size in range(3, len(members) + 1)
        for chosen in combinations(members, size)
        if _has_shape([ranks[member] for member in chosen if member < len(ranks)], size, limits)
    )


def may_close(hand: Sequence[Card], rules: Rules) -> bool:
    """False only if the cards lack the groups that a close needs. It spares most hands the full search."""
    bits = _bits(rules.pack, rules.wild_cards)
    held = twice = jokers = 0
    for card in hand:
        if not (bit := bits[card]):
            jokers += 1
        elif held & bit:
            twice |= bit
        else:
            held |= bit
    o, c, e, b = held & _SUIT_BITS, held >> 15 & _SUIT_BITS, held >> 30 & _SUIT_BITS, held >> 45
    middles = held & held << 1 & held >> 1  # of three in a row
    sets = o & c & (e | b) | e & b & (o | c)
    has_natural_group = middles or sets or twice  # or may have, with twins
    if rules.close_sum:
        return bool(has_natural_group or jokers)
    if not has_natural_group and jokers < 2:
        return False  # six grouped cards with one joker include three that are a group without it
    if jokers or twice:
        useful = twice | (o & c | e & b | (o | c) & (e | b)) * _EVERY_SUIT
        for reach in range(1, jokers + 2):
            useful |= held << reach | held >> reach
    else:
        useful = middles | middles << 1 | middles >> 1 | sets * _EVERY_SUIT
    strays = (held & ~useful).bit_count()
    return len(hand) - strays >= HAND_SIZE - 1


@cache
def _bits(pack: int, wild: frozenset[Card]) -> dict[Card, int]:
    """Fifteen bits a suit, so that a run does not cross into the next. A joker has none."""
    places = _PLACES[pack]
    return {
        card: 0 if card in wild else 1 << (15 * SUITS.index(card.suit) + places[card.rank]) for card in CARDS
    }
