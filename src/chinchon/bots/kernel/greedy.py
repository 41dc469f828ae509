"""The `greedy` bot again: the measure of the kernel's speed, and a sparring partner in training."""

from .cards import (
    JOKER,
    NATURALS,
    Hand,
    Law,
    copies_in,
    dearest_of,
    has_chinchon,
    is_wild,
    joiners,
    jokers_in,
    ranks_in,
    with_card,
    without_card,
)
from .compiling import compiled, exported
from .groups import (
    CHINCHON,
    NO_CLOSE,
    Groups,
    allowed_close,
    arrange,
    can_pair,
    close_of,
    left_over,
    list_groups,
    partners,
    total_of,
)
from .showdown import Showdown
from .table import CLOSE, DRAW, NOBODY, TAKE, Table, deal, hand_of, may_close, play, score


@compiled
def _copies_grouped(groups: Groups, first: int, second: int, card: int) -> int:
    in_first = copies_in((groups.once[first], groups.twice[first]), card)
    return in_first + copies_in((groups.once[second], groups.twice[second]), card)


@compiled
def _throw(law: Law, table: Table, groups: Groups, hand: Hand, worst_close: int, top: int) -> tuple[int, int]:
    """The move from eight cards, and the copies of card `top` that it leaves in groups if it is no close.

    A close throws the dearest card it can. A discard leaves the fewest points, and is the higher on a tie.
    """
    jokers, total = jokers_in(law, hand), total_of(law, hand)
    discard, best_first, best_second, closing = -1, 0, 0, NO_CLOSE << 16
    for first in range(list_groups(law, groups, 1, hand, 0)):
        for second in range(partners(groups, first)):
            if second and not can_pair(groups, first, second, hand[1], jokers):
                continue
            loose = left_over(law, groups, first, second, hand)[0]
            saved, card = groups.points[first] + groups.points[second], JOKER
            if loose & NATURALS:
                card = dearest_of(law, loose & NATURALS)
                place = law.dearest[ranks_in(loose & NATURALS)]
                merit = saved + law.value[card] << 24 | law.value[card] << 16 | place << 8 | 63 - card
                if merit > discard:
                    discard, best_first, best_second = merit, first, second
            if loose > NATURALS and law.value[JOKER] > law.value[card]:
                card = JOKER
            close = close_of(law, groups, first, second, total - saved - law.value[card])
            closing = min(closing, close << 16 | 255 - law.value[card] << 8 | card)

    close, card = allowed_close(law, hand, closing >> 16), closing & 63
    if close > worst_close or not may_close(law, table, table.turn, close):
        return 63 - (discard & 63), _copies_grouped(groups, best_first, best_second, top)
    if close == CHINCHON:
        card = JOKER
        while not (copies_in(hand, card) and has_chinchon(without_card(hand, card))):
            card -= 1
    return CLOSE + (card if copies_in(hand, card) else 0), 0  # a joker that is not held is the wild ace


@compiled
def _throw_after_taking(law: Law, table: Table, groups: Groups, worst_close: int) -> int:
    """DRAW, unless the face-up card is a joker, allows a close or joins a group."""
    hand, top = hand_of(table, table.turn), table.pile[table.pile_size - 1]
    wild = is_wild(law, top)
    if not (wild or law.value[top] <= law.close_max or joiners(law, hand) >> top & 1):
        return DRAW
    move, grouped = _throw(law, table, groups, with_card(hand, top), worst_close, top)
    if grouped and copies_in(hand, top) and not wild:  # a twin that was grouped already is no reason to take
        _, _, first, second = arrange(law, groups, hand, False)
        grouped -= _copies_grouped(groups, first, second, top)
    return move if wild or (move % CLOSE != top and (move >= CLOSE or grouped > 0)) else DRAW


@compiled
def greedy_throw(law: Law, table: Table, groups: Groups, worst_close: int) -> int:
    return _throw(law, table, groups, hand_of(table, table.turn), worst_close, 0)[0]


@exported
def greedy_turn(law: Law, table: Table, groups: Groups, worst_close: int) -> int:
    """Draw or take, and return the throw: the best close unless it is above `worst_close`."""
    move = _throw_after_taking(law, table, groups, worst_close)
    play(law, table, DRAW if move == DRAW else TAKE)
    return greedy_throw(law, table, groups, worst_close) if move == DRAW else move


@exported
def greedy_game(law: Law, table: Table, show: Showdown) -> int:
    """Play the game out with greedy in every seat. Return the number of decisions."""
    decisions = 0
    while table.winner == NOBODY:
        deal(law, table)
        while True:
            move = greedy_turn(law, table, show.groups, law.close_max)
            decisions += 2
            if play(law, table, move):
                break
        score(law, table, show, move >= CLOSE)
    return decisions
