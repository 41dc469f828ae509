"""What each unseen card would do to a hand, added up by how likely it is to come."""

import math
from typing import Annotated

from chinchon.bots.master.backend.primitives import clear, compiled, lowest_bit
from chinchon.bots.master.backend.structs import Floats, Struct, struct
from chinchon.bots.master.engine.cards import (
    CARDS,
    JOKER,
    NATURALS,
    RANK,
    SUIT_WIDTH,
    Hand,
    PackedRules,
    has_chinchon,
    joiners,
    ranks_in,
    with_card,
    within,
)
from chinchon.bots.master.engine.groups import (
    ALL_GROUPED,
    CHINCHON,
    JOKER_RUN,
    Groups,
    allowed_close,
    best_split,
    list_groups,
    total_of,
)
from chinchon.bots.master.network.beliefs import Beliefs
from chinchon.bots.master.network.holding_inputs import Holding


@struct
class Outs(Struct):
    """Working space."""

    links: Annotated[Floats, CARDS]  # of each loose card
    # By rank: how much of the stock, and of what may be offered, joins a group.
    joining_in_stock: Annotated[Floats, SUIT_WIDTH]
    joining_offered: Annotated[Floats, SUIT_WIDTH]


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
def describe_outs(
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
