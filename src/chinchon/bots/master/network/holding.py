"""The network's inputs for seven cards kept: their shape, what each unseen card would do, what was thrown."""

import math
from typing import Annotated

from chinchon.bots.master.backend.primitives import clear, compiled, count_bits, lowest_bit
from chinchon.bots.master.backend.structs import Floats, Struct, length_of, struct
from chinchon.bots.master.engine.cards import (
    CARDS,
    JOKER,
    NATURALS,
    RANK,
    SUIT,
    SUIT_WIDTH,
    Hand,
    PackedRules,
    copies_in,
    has_chinchon,
    is_wild,
    joiners,
    jokers_in,
    ranks_in,
    with_card,
    within,
)
from chinchon.bots.master.engine.groups import (
    ALL_GROUPED,
    CHINCHON,
    JOKER_RUN,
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

# In place of the card thrown: the seat is about to draw from the stock, or is closing.
DRAWING, CLOSING = -1, -2


@struct
class Holding(Struct):
    """Each input is scaled to lie roughly between 0 and 2. Most are 0 for any one hand."""

    drawing: float
    closing: float
    closing_points: float
    closing_loose: float
    closing_gives: float  # points that the next player may lay off
    closing_places: float  # the chance of placing one's own loose card
    closing_over: float

    points: float
    few_points: float
    over: float
    over_by: float
    grouped: Annotated[Floats, 5]  # 3 to 7 cards
    two_groups: float
    runs: float
    jokers: Annotated[Floats, 2]
    loose_jokers: float
    could_close: float
    could_close_below_zero: float
    loose_places: Annotated[Floats, 12]
    dearest: float
    second_dearest: float
    cheapest: float
    closers: Annotated[Floats, 2]  # loose cards cheap enough to close with
    may_lay_off: float

    # Chances over the next card from the stock, and then from the previous player.
    gain: float
    to_close: float
    to_close_points: float
    to_group_all: float
    to_joker_run: float
    to_chinchon: float
    to_group: float
    to_group_root: float
    to_group_points: float
    to_separate_group: float
    to_extend: float
    to_six: float
    to_pair: float
    to_joker: float
    joker_gain: float
    joker_closes: float
    offered_gain: float
    offered_close: float
    offered_group_all: float
    offered_group: float
    offered_extension: float

    # A loose card's links are the live cards that would group it.
    idle: float
    idle_points: float
    idle_dearest: float
    idle_closers: float
    links: float
    links_root: float
    unlinked_points: float

    # Rows of seven in one suit of which 3 to 6 are held, weighed by how live the rest are.
    row_live: Annotated[Floats, 4]
    row_best: Annotated[Floats, 4]
    row_with_jokers: Annotated[Floats, 2]

    thrown_points: float
    thrown_joker: float
    thrown_closer: float
    thrown_liked: float
    feeds_set: float
    feeds_run: float
    feeds: float
    feeds_points: float
    feeds_kin: float


HOLDING_INPUTS = length_of(Holding)


@struct
class Outs(Struct):
    """Working space."""

    links: Annotated[Floats, CARDS]  # of each loose card
    # By rank: how much of the stock, and of what may be offered, joins a group.
    joining_in_stock: Annotated[Floats, SUIT_WIDTH]
    joining_offered: Annotated[Floats, SUIT_WIDTH]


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
def _close_by_swapping(close_now: int, without_dearest: int, value: int) -> int:
    return close_now if close_now < 0 else min(close_now, without_dearest + value)


@compiled
def _count_gain(
    rules: PackedRules,
    now: tuple[int, int, int, int],
    points: int,
    close: int,
    chance: float,
    offer: float,
    x: Holding,
) -> None:
    """For a card that would leave these points and this close."""
    x.gain += chance * (now[0] - points)
    x.offered_gain += offer * (now[0] - points)
    if close <= rules.close_max:
        x.to_close += chance * (now[1] > rules.close_max)
        x.offered_close += offer * (now[1] > rules.close_max)
        x.to_close_points += chance * max(close, 0)
        x.to_group_all += chance * (close == ALL_GROUPED)
        x.to_joker_run += chance * (close == JOKER_RUN)
        x.to_chinchon += chance * (close == CHINCHON)
        x.offered_group_all += offer * (close < 0)


@compiled
def _describe_joiners(
    rules: PackedRules,
    beliefs: Beliefs,
    groups: Groups,
    end: int,
    hand: Hand,
    now: tuple[int, int, int, int],
    swap: tuple[int, int],
    outs: Outs,
    x: Holding,
) -> int:
    """Try each unseen card that may join a group, and return those that leave more cards grouped."""
    points_now, close_now, size_now, loose = now
    total, cards, growing = (
        total_of(rules, hand),
        beliefs.cards & joiners(rules, hand) & NATURALS & ~rules.wild,
        0,
    )
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        more, value = with_card(hand, card), rules.value[card]
        last = list_groups(rules, groups, end, more, 1 << card)
        if last == end:
            continue
        points, close, first, second = best_split(rules, groups, end, last, more, total + value, True)
        points = min(points, points_now, swap[0] + value)
        close = allowed_close(rules, more, min(close, _close_by_swapping(close_now, swap[1], value)))
        size = groups.size[first] + groups.size[second]
        chance, offer = beliefs.in_stock[card], beliefs.offered[card]
        outs.joining_in_stock[card % SUIT_WIDTH] += chance
        outs.joining_offered[card % SUIT_WIDTH] += offer
        _count_gain(rules, now, points, close, chance, offer, x)
        growing |= (size > size_now) << card
        x.to_six += chance * (size >= 6 > size_now)
        if size > size_now + 1:
            x.to_group += chance
            x.offered_group += offer
            x.to_group_points += chance * points
            linked = (groups.once[first] | groups.once[second]) & loose
            while linked:
                outs.links[lowest_bit(linked)] += chance
                linked &= linked - 1
        elif size > size_now:
            x.to_extend += chance
            x.offered_extension += offer
    return growing


@compiled
def _scale_outs(rules: PackedRules, beliefs: Beliefs, x: Holding) -> None:
    """From expected copies to chances, and from points to about 1."""
    per_copy, per_offer, per_point = beliefs.per_copy, beliefs.per_offer, 1 / rules.unit
    x.gain *= per_copy * per_point / 30
    x.to_close *= per_copy
    x.to_close_points *= per_copy * per_point / 20
    x.to_group_all *= per_copy
    x.to_joker_run *= per_copy
    x.to_chinchon *= per_copy * 3
    x.to_group *= per_copy
    x.to_group_points *= per_copy * per_point / 20
    x.to_extend *= per_copy
    x.to_six *= per_copy
    x.to_pair *= per_copy / 3
    x.offered_gain *= per_offer * per_point / 30
    x.offered_close *= per_offer
    x.offered_group_all *= per_offer
    x.offered_group *= per_offer
    x.offered_extension *= per_offer


@compiled
def _describe_outs(
    rules: PackedRules,
    beliefs: Beliefs,
    groups: Groups,
    end: int,
    hand: Hand,
    now: tuple[int, int, int, int],
    outs: Outs,
    x: Holding,
) -> None:
    """Try every unseen card exactly. `now` is the hand's points, close, cards grouped and loose cards."""
    points_now, close_now, _, loose = now
    total, per_copy, per_point = total_of(rules, hand), beliefs.per_copy, 1 / rules.unit
    swap_points, swap_close, _, _ = best_split(rules, groups, 0, end, hand, total, True)
    clear(outs)
    growing = _describe_joiners(rules, beliefs, groups, end, hand, now, (swap_points, swap_close), outs, x)
    for place in range(rules.ranks):  # any other card can only take the place of the dearest loose one
        value = rules.value[SUIT_WIDTH + place]
        points, close = min(points_now, swap_points + value), _close_by_swapping(close_now, swap_close, value)
        chance = beliefs.rank_in_stock[place] - outs.joining_in_stock[place]
        offer = beliefs.rank_offered[place] - outs.joining_offered[place]
        _count_gain(rules, now, points, close, chance, offer, x)
    cards = (ranks_in(loose) * RANK | within(loose, 1)) & beliefs.cards & ~growing & ~rules.wild
    pairing = most_links = 0.0
    while cards:
        pairing += beliefs.in_stock[lowest_bit(cards)]
        cards &= cards - 1
    while loose:
        most_links = max(most_links, outs.links[lowest_bit(loose)])
        loose &= loose - 1
    x.to_pair = pairing
    _scale_outs(rules, beliefs, x)
    x.to_group_root = math.sqrt(x.to_group)
    x.to_separate_group = max(x.to_group - most_links * per_copy, 0.0)

    chance = (beliefs.in_stock[JOKER] + rules.wild * beliefs.in_stock[0]) * per_copy
    if chance > 0:
        more = with_card(hand, JOKER)
        last = list_groups(rules, groups, 1, more, 0)
        points, close, _, _ = best_split(rules, groups, 0, last, more, total + rules.value[JOKER], True)
        x.to_joker = chance
        x.joker_gain = chance * min((points_now - points) * per_point / 10, 4.0)
        x.joker_closes = chance * (close <= rules.close_max < close_now)
        x.to_group_all += chance * (close == ALL_GROUPED)
        x.to_joker_run += chance * (close == JOKER_RUN)
        if rules.wild and has_chinchon(with_card(hand, 0)):
            x.to_chinchon += beliefs.in_stock[0] * per_copy * 3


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
    _describe_outs(rules, beliefs, groups, end, hand, (points, close, size, loose[0] & NATURALS), outs, x)
    _describe_loose(rules, beliefs, loose, outs, x)
    _describe_rows(rules, beliefs, hand, x)
    if thrown >= 0:
        _describe_thrown(rules, beliefs, thrown, x)
    return close
