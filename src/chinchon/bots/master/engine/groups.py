"""The groups that a hand holds, and the best way to split it."""

from typing import Annotated

from chinchon.bots.master.backend.primitives import compiled, count_bits, exported, highest_bit, lowest_bit
from chinchon.bots.master.backend.structs import Ints, Struct, struct
from chinchon.bots.master.engine.cards import (
    JOKER,
    NATURALS,
    RANK,
    SUIT,
    Hand,
    PackedRules,
    has_chinchon,
    jokers_in,
    ranks_in,
    worth,
)

# A close is one number, and lower is better: one of these, or the points of the loose cards.
CHINCHON, JOKER_RUN, ALL_GROUPED, NO_CLOSE = -3, -2, -1, 10_000

_ROOM = 1024


@struct
class Groups(Struct):
    """Every group in a hand; they may overlap. Number 0 stays empty and stands for no group."""

    once: Annotated[Ints, _ROOM]
    twice: Annotated[Ints, _ROOM]
    jokers: Annotated[Ints, _ROOM]
    size: Annotated[Ints, _ROOM]
    points: Annotated[Ints, _ROOM]


@compiled
def is_run(naturals: int) -> bool:
    return count_bits(ranks_in(naturals)) > 1


@compiled
def _list(
    rules: PackedRules, groups: Groups, end: int, cards: Hand, span: int, largest: int, jokers: int
) -> int:
    """List these natural cards with each number of jokers that makes them a group."""
    size = count_bits(cards[0]) + count_bits(cards[1])
    points = worth(rules, cards[0]) + (worth(rules, cards[1]) if cards[1] else 0)
    for used in range(max(3 - size, span - size, 0), min(jokers, largest - size) + 1):
        groups.once[end], groups.twice[end] = cards
        groups.jokers[end] = used
        groups.size[end] = size + used
        groups.points[end] = points + used * rules.value[JOKER]
        end += 1
    return end


@compiled
def list_groups(rules: PackedRules, groups: Groups, end: int, hand: Hand, needed: int) -> int:
    """List, from `end` on, the groups with the card bit `needed` (0 for all). Return the new end."""
    once = hand[0] & NATURALS & ~rules.wild
    twice = hand[1] & ~rules.wild
    jokers = min(jokers_in(rules, hand), rules.jokers_per_group)

    a, b, c, d = once & SUIT, once >> 15 & SUIT, once >> 30 & SUIT, once >> 45
    if jokers:
        places = a & b | c & d | (a | b) & (c | d)
        lows = once & (once >> 1 | once >> 2) if jokers == 1 else once
    else:
        places = a & b & (c | d) | c & d & (a | b)
        lows = once & once >> 1 & once >> 2
    places |= ranks_in(twice)
    if needed:
        places &= ranks_in(needed)
        lows &= (needed << 1) - max(needed >> 6, 1)

    while places:
        same = once & RANK << lowest_bit(places)
        places &= places - 1
        some = same
        while some:
            if some & needed == needed:
                if some & some - 1:
                    end = _list(rules, groups, end, (some, 0), 0, min(rules.set_max, 7), jokers)
                doubled = some & twice
                while doubled:
                    end = _list(rules, groups, end, (some, doubled), 0, min(rules.set_max, 7), jokers)
                    doubled = (doubled - 1) & some & twice
            some = (some - 1) & same

    while lows:
        low = lowest_bit(lows)
        lows &= lows - 1
        above = once & 126 << low & SUIT << low // 15 * 15
        holes = ~once & -1 << low
        for _ in range(jokers):
            holes &= holes - 1
        above &= (holes & -holes) - 1  # no run gets past more holes than there are jokers
        some = above
        while some:
            run = some | 1 << low
            span = highest_bit(some) - low + 1
            if run & needed == needed and span - count_bits(run) <= jokers:
                end = _list(rules, groups, end, (run, 0), span, 7, jokers)
            some = (some - 1) & above
    return end


@compiled
def partners(groups: Groups, first: int) -> int:
    """The groups to try beside this one are those below this number."""
    return first + 1 if groups.size[first] < 5 else 1


@compiled
def can_pair(groups: Groups, first: int, second: int, twice: int, jokers: int) -> bool:
    """Whether a hand with these doubled cards and jokers can show both groups, which may be the same."""
    shared = groups.once[first] & groups.once[second]
    return bool(  # `&` for `and` spares two branches that are hard to predict
        (shared & (~twice | groups.twice[first] | groups.twice[second]) == 0)
        & (groups.jokers[first] + groups.jokers[second] <= jokers)
        & (groups.size[first] + groups.size[second] <= 7)
    )


@compiled
def left_over(rules: PackedRules, groups: Groups, first: int, second: int, hand: Hand) -> Hand:
    """The cards in neither group. A wild ace comes back as a joker."""
    used = groups.once[first] | groups.once[second]
    used_twice = groups.once[first] & groups.once[second] | groups.twice[first] | groups.twice[second]
    twice = hand[1] & ~rules.wild
    once = hand[0] & NATURALS & ~rules.wild & ~used | twice & ~used_twice
    jokers = jokers_in(rules, hand) - groups.jokers[first] - groups.jokers[second]
    return once | jokers << JOKER, twice & ~used


@compiled
def close_of(rules: PackedRules, groups: Groups, first: int, second: int, points: int) -> int:
    """The close that this split makes, before `close_max` is applied."""
    size = groups.size[first] + groups.size[second]
    if size == 7:
        return JOKER_RUN if second == 0 and is_run(groups.once[first]) else ALL_GROUPED
    return points if size == 6 or (rules.close_sum and size) else NO_CLOSE


@compiled
def best_split(
    rules: PackedRules, groups: Groups, start: int, end: int, hand: Hand, total: int, throw: bool
) -> tuple[int, int, int, int]:
    """The fewest loose points, the best close, and the two groups that give those points.

    Only splits that use a group from number `start` on are tried. With `throw`, the dearest loose card
    does not count. The close is as `close_of` gives it.
    """
    jokers = jokers_in(rules, hand)
    fewest, close, best_first, best_second = NO_CLOSE, NO_CLOSE, 0, 0
    for first in range(start, end):
        for second in range(partners(groups, first)):
            if second and not can_pair(groups, first, second, hand[1], jokers):
                continue
            points = total - groups.points[first] - groups.points[second]
            if throw:
                loose = left_over(rules, groups, first, second, hand)[0]
                natural = rules.highest[ranks_in(loose & NATURALS)]
                points -= max(natural, rules.value[JOKER] * (loose > NATURALS))
            close = min(close, close_of(rules, groups, first, second, points))
            if points < fewest:
                fewest, best_first, best_second = points, first, second
    return fewest, close, best_first, best_second


@compiled
def total_of(rules: PackedRules, hand: Hand) -> int:
    naturals = worth(rules, hand[0] & NATURALS & ~rules.wild) + worth(rules, hand[1] & ~rules.wild)
    return int(naturals + jokers_in(rules, hand) * rules.value[JOKER])


@compiled
def allowed_close(rules: PackedRules, hand: Hand, close: int) -> int:
    if has_chinchon(hand):
        return CHINCHON
    return close if close <= rules.close_max else NO_CLOSE


@exported
def arrange(rules: PackedRules, groups: Groups, hand: Hand, throw: bool) -> tuple[int, int, int, int]:
    """Like `best_split`, from nothing but the hand: seven cards, or eight with `throw`."""
    end = list_groups(rules, groups, 1, hand, 0)
    points, close, first, second = best_split(rules, groups, 0, end, hand, total_of(rules, hand), throw)
    return points, allowed_close(rules, hand, close), first, second
