"""The `greedy` bot again: the measure of the kernel's speed, and a sparring partner in training."""

from .cards import (
    NATURALS,
    SUIT_WIDTH,
    Hand,
    Law,
    copies_in,
    dearest_of,
    is_wild,
    joiners,
    jokers_in,
    kinds_in,
    with_card,
    without_card,
)
from .compiling import compiled, count_bits, exported, highest_bit
from .groups import (
    NO_CLOSE,
    Groups,
    allowed_close,
    arrange,
    best_split,
    can_pair,
    left_over,
    list_groups,
    total_of,
)
from .showdown import Showdown
from .table import CLOSE, DRAW, NOBODY, TAKE, Table, deal, hand_of, may_close, play, score


@compiled
def _cheapest_throw(law: Law, groups: Groups, end: int, hand: Hand) -> int:
    """The natural card that leaves the fewest loose points: the higher on a tie."""
    jokers, best = jokers_in(law, hand), -1
    for first in range(end):
        for second in range(first + 1):
            if second and not can_pair(groups, first, second, hand[1], jokers):
                continue
            loose = left_over(law, groups, first, second, hand)[0] & NATURALS
            if loose:
                card = dearest_of(law, loose)
                saved = groups.points[first] + groups.points[second] + law.value[card]
                best = max(best, saved << 24 | law.value[card] << 16 | card % SUIT_WIDTH << 8 | 63 - card)
    return 63 - (best & 63)


@compiled
def _close_on_offer(law: Law, table: Table, groups: Groups, end: int, hand: Hand) -> int:
    """The best close that the seat on turn may make with these eight cards."""
    groupable = 0
    for group in range(1, end):
        groupable |= groups.once[group]
    if not law.close_sum and count_bits(groupable) + count_bits(hand[1]) + jokers_in(law, hand) < 6:
        return NO_CLOSE
    close = allowed_close(law, hand, best_split(law, groups, 0, end, hand, total_of(law, hand), True)[1])
    return close if may_close(law, table, table.turn, close) else NO_CLOSE


@compiled
def _closing_card(law: Law, groups: Groups, hand: Hand, close: int) -> int:
    """The dearest card whose throw makes that close."""
    thrown, dearest = 0, 0
    cards = kinds_in(hand)
    while cards:
        card = highest_bit(cards)
        cards ^= 1 << card
        if law.value[card] >= dearest and arrange(law, groups, without_card(hand, card), False)[1] == close:
            thrown, dearest = card, law.value[card]
    return thrown


@compiled
def _times_grouped(law: Law, groups: Groups, hand: Hand, card: int) -> int:
    _, _, first, second = arrange(law, groups, hand, False)
    times = 0
    for group in (first, second):
        times += (groups.once[group] >> card & 1) + (groups.twice[group] >> card & 1)
    return times


@exported
def greedy_draw(law: Law, table: Table, groups: Groups) -> int:
    """Take a joker, a card that allows a close, or one that joins a group."""
    hand, top = hand_of(table, table.turn), table.pile[table.pile_size - 1]
    if is_wild(law, top):
        return TAKE
    if law.value[top] > law.close_max and not joiners(law, hand) >> top & 1:
        return DRAW
    eight = with_card(hand, top)
    end = list_groups(law, groups, 1, eight, 0)
    close = _close_on_offer(law, table, groups, end, eight)
    if close != NO_CLOSE:
        return DRAW if _closing_card(law, groups, eight, close) == top else TAKE
    joins = 0
    for group in range(1, end):
        joins |= groups.once[group] >> top & 1
    thrown = _cheapest_throw(law, groups, end, eight) if joins else top
    if thrown == top:
        return DRAW
    after = _times_grouped(law, groups, without_card(eight, thrown), top)
    before = _times_grouped(law, groups, hand, top) if copies_in(hand, top) else 0
    return TAKE if after > before else DRAW


@exported
def greedy_throw(law: Law, table: Table, groups: Groups, worst_close: int) -> int:
    """Make the best close, unless it is above `worst_close`; or else the cheapest throw."""
    hand = hand_of(table, table.turn)
    end = list_groups(law, groups, 1, hand, 0)
    close = _close_on_offer(law, table, groups, end, hand)
    if close <= worst_close:
        return CLOSE + _closing_card(law, groups, hand, close)
    return _cheapest_throw(law, groups, end, hand)


@exported
def greedy_game(law: Law, table: Table, show: Showdown) -> int:
    """Play the game out with greedy in every seat. Return the number of decisions."""
    decisions = 0
    while table.winner == NOBODY:
        deal(law, table)
        while True:
            play(law, table, greedy_draw(law, table, show.groups))
            move = greedy_throw(law, table, show.groups, law.close_max)
            decisions += 2
            if play(law, table, move):
                break
        score(law, table, show, move >= CLOSE)
    return decisions
