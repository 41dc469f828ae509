"""Describing seven cards to the network: their shape, their outs, and what was thrown to keep them."""

import math

from chinchon.bots.master.backend.primitives import clear, compiled, count_bits, lowest_bit
from chinchon.bots.master.engine.cards import (
    JOKER,
    NATURALS,
    RANK,
    SUIT,
    SUIT_WIDTH,
    Hand,
    PackedRules,
    copies_in,
    is_wild,
    jokers_in,
    ranks_in,
    within,
)
from chinchon.bots.master.engine.groups import (
    NO_CLOSE,
    Groups,
    allowed_close,
    best_split,
    is_run,
    left_over,
    list_groups,
    total_of,
)
from chinchon.bots.master.engine.showdown import bonus
from chinchon.bots.master.network.beliefs import Beliefs, pairs_waiting
from chinchon.bots.master.network.holding_inputs import Holding
from chinchon.bots.master.network.outs import Outs, describe_outs

# In place of the card thrown: the seat is about to draw from the stock, or is closing.
DRAWING, CLOSING = -1, -2


@compiled
def _describe_rows(rules: PackedRules, beliefs: Beliefs, hand: Hand, x: Holding) -> None:
    jokers = jokers_in(rules, hand)
    for start in range(0, JOKER, SUIT_WIDTH):
        if count_bits(hand[0] >> start & SUIT) < 3:
            continue
        for low in range(start, start + rules.ranks - 6):
            missing = 127 << low & ~hand[0]
            held = 7 - count_bits(missing)
            if not 3 <= held <= 6:
                continue
            live = 1.0
            while missing:
                card = lowest_bit(missing)
                live *= min(0.7 * beliefs.in_stock[card] + 0.3 * beliefs.unseen[card], 1.5) + 0.03
                missing &= missing - 1
            x.row_live[held - 3] += live / 2
            x.row_best[held - 3] = max(x.row_best[held - 3], 0.3 + live)
            if jokers and held + jokers >= 5:
                x.row_with_jokers[min(held + jokers - 5, 1)] = 1


@compiled
def _describe_loose(rules: PackedRules, beliefs: Beliefs, loose: Hand, outs: Outs, x: Holding) -> None:
    cards, closers = loose[0] & NATURALS, 0
    x.cheapest = min(cards, 1) * 2
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        copies, place, linked = (
            copies_in(loose, card),
            card % SUIT_WIDTH,
            outs.links[card] / rules.copies[card],
        )
        value, cheap = min(rules.value[card] / rules.unit / 12, 3.0), rules.value[card] <= rules.close_max
        sets, runs = pairs_waiting(rules, beliefs, card)
        x.may_lay_off += copies * value * min(sets + runs, 1.0)
        x.loose_places[place + (place > 6) * (12 - rules.ranks)] += copies / 2
        x.second_dearest = max(x.second_dearest, min(x.dearest, value), value * (copies - 1))
        x.dearest = max(x.dearest, value)
        x.cheapest = min(x.cheapest, value)
        closers += cheap * copies
        x.links += copies * min(linked, 2.0) / 6
        x.links_root += copies * math.sqrt(linked) / 4
        x.unlinked_points += copies * value / (1 + linked) / 2
        if linked == 0:
            x.idle += copies / 3
            x.idle_points += copies * value / 2
            x.idle_dearest = max(x.idle_dearest, value)
            x.idle_closers += cheap * copies / 2
    x.closers[0], x.closers[1] = closers > 0, closers > 1


@compiled
def _describe_thrown(rules: PackedRules, beliefs: Beliefs, card: int, x: Holding) -> None:
    if is_wild(rules, card):
        x.thrown_joker = 1
        return
    x.thrown_points = min(rules.value[card] / rules.unit / 12, 3.0)
    x.thrown_closer = rules.value[card] <= rules.close_max
    x.thrown_liked = beliefs.liked[card] / 2
    sets, runs = pairs_waiting(rules, beliefs, card)
    x.feeds_set, x.feeds_run = 2 * min(sets, 1.0), 2 * min(runs, 1.0)
    x.feeds = 2 * math.sqrt(min(sets + runs, 1.0))
    x.feeds_points = x.feeds * x.thrown_points
    kin = (RANK << card % SUIT_WIDTH | within(1 << card, 2)) & NATURALS
    while kin:
        x.feeds_kin += beliefs.with_next[lowest_bit(kin)] / 2
        kin &= kin - 1


@compiled
def _describe_close(rules: PackedRules, beliefs: Beliefs, grouped: Hand, loose: int, x: Holding) -> None:
    """What may be laid off on the closer's groups, and the closer's loose cards on the next player's."""
    fitting = 0
    for naturals in grouped:
        fitting |= within(naturals, 1) if is_run(naturals) else ranks_in(naturals) * RANK
    while fitting:
        card = lowest_bit(fitting)
        x.closing_gives += beliefs.with_next[card] * rules.value[card] / rules.unit / 5
        fitting &= fitting - 1
    if loose:
        sets, runs = pairs_waiting(rules, beliefs, lowest_bit(loose))
        x.closing_places = min(sets + runs, 1.0)


@compiled
def describe_holding(
    rules: PackedRules,
    beliefs: Beliefs,
    groups: Groups,
    outs: Outs,
    hand: Hand,
    thrown: int,
    room: int,
    x: Holding,
) -> int:
    """Fill in the inputs for a seat that can absorb `room` more points, and return the hand's close."""
    clear(x)
    end = list_groups(rules, groups, 1, hand, 0)
    points, close, first, second = best_split(rules, groups, 0, end, hand, total_of(rules, hand), False)
    close = allowed_close(rules, hand, close)
    loose = left_over(rules, groups, first, second, hand)
    size, jokers = groups.size[first] + groups.size[second], jokers_in(rules, hand)
    x.jokers[0], x.jokers[1] = jokers > 0, max(jokers - 1, 0)

    if thrown == CLOSING:
        x.closing = 1
        x.closing_points = max(bonus(rules, close, jokers) / rules.unit, -100.0) / 15
        x.closing_loose = close > 0
        x.closing_over = close > room
        _describe_close(rules, beliefs, (groups.once[first], groups.once[second]), loose[0] & NATURALS, x)
        return close

    x.drawing = thrown == DRAWING
    x.points = min(points / rules.unit / 30, 4.0)
    x.few_points = math.exp(-points / rules.unit / 8)
    x.over = points > room
    x.over_by = 1 / (1 + math.exp(min((room - points) / rules.unit / 6, 20.0)))
    if size:
        x.grouped[size - 3] = 1
    x.two_groups = second > 0
    x.runs = (is_run(groups.once[first]) + is_run(groups.once[second])) / 2
    x.loose_jokers = loose[0] >> JOKER
    x.could_close = close != NO_CLOSE
    x.could_close_below_zero = close < 0
    describe_outs(rules, beliefs, groups, end, hand, (points, close, size, loose[0] & NATURALS), outs, x)
    _describe_loose(rules, beliefs, loose, outs, x)
    _describe_rows(rules, beliefs, hand, x)
    if thrown >= 0:
        _describe_thrown(rules, beliefs, thrown, x)
    return close
