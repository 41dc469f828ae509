"""The `greedy` bot again: the measure of the kernel's speed, and a sparring partner in training."""

from chinchon.bots.master.backend.primitives import compiled, exported
from chinchon.bots.master.engine.cards import (
    JOKER,
    NATURALS,
    Hand,
    PackedRules,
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
from chinchon.bots.master.engine.groups import (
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
from chinchon.bots.master.engine.showdown import Showdown
from chinchon.bots.master.engine.table import (
    CLOSE,
    DRAW,
    NOBODY,
    TAKE,
    Table,
    deal,
    hand_of,
    may_close,
    play,
    score,
)


@compiled
def _copies_grouped(groups: Groups, first: int, second: int, card: int) -> int:
    in_first = copies_in((groups.once[first], groups.twice[first]), card)
    return in_first + copies_in((groups.once[second], groups.twice[second]), card)


@compiled
def _throw(
    rules: PackedRules, table: Table, groups: Groups, hand: Hand, worst_close: int, top: int
) -> tuple[int, int]:
    """The move from eight cards, and the copies of card `top` that it leaves in groups if it is no close.

    A close throws the dearest card it can. A discard leaves the fewest points, and is the higher on a tie.
    """
    jokers, total = jokers_in(rules, hand), total_of(rules, hand)
    discard, best_first, best_second, closing = -1, 0, 0, NO_CLOSE << 16
    for first in range(list_groups(rules, groups, 1, hand, 0)):
        for second in range(partners(groups, first)):
            if second and not can_pair(groups, first, second, hand[1], jokers):
                continue
            loose = left_over(rules, groups, first, second, hand)[0]
            saved, card = groups.points[first] + groups.points[second], JOKER
            if loose & NATURALS:
                card = dearest_of(rules, loose & NATURALS)
                place = rules.dearest[ranks_in(loose & NATURALS)]
                merit = saved + rules.value[card] << 24 | rules.value[card] << 16 | place << 8 | 63 - card
                if merit > discard:
                    discard, best_first, best_second = merit, first, second
            if loose > NATURALS and rules.value[JOKER] > rules.value[card]:
                card = JOKER
            close = close_of(rules, groups, first, second, total - saved - rules.value[card])
            closing = min(closing, close << 16 | 255 - rules.value[card] << 8 | card)

    close, card = allowed_close(rules, hand, closing >> 16), closing & 63
    if close > worst_close or not may_close(rules, table, table.turn, close):
        return 63 - (discard & 63), _copies_grouped(groups, best_first, best_second, top)
    if close == CHINCHON:
        card = JOKER
        while not (copies_in(hand, card) and has_chinchon(without_card(hand, card))):
            card -= 1
    return CLOSE + (card if copies_in(hand, card) else 0), 0  # a joker that is not held is the wild ace


@compiled
def _throw_after_taking(rules: PackedRules, table: Table, groups: Groups, worst_close: int) -> int:
    """DRAW, unless the face-up card is a joker, allows a close or joins a group."""
    hand, top = hand_of(table, table.turn), table.pile[table.pile_size - 1]
    wild = is_wild(rules, top)
    if not (wild or rules.value[top] <= rules.close_max or joiners(rules, hand) >> top & 1):
        return DRAW
    move, grouped = _throw(rules, table, groups, with_card(hand, top), worst_close, top)
    if grouped and copies_in(hand, top) and not wild:  # a twin that was grouped already is no reason to take
        _, _, first, second = arrange(rules, groups, hand, False)
        grouped -= _copies_grouped(groups, first, second, top)
    return move if wild or (move % CLOSE != top and (move >= CLOSE or grouped > 0)) else DRAW


@compiled
def greedy_throw(rules: PackedRules, table: Table, groups: Groups, worst_close: int) -> int:
    return _throw(rules, table, groups, hand_of(table, table.turn), worst_close, 0)[0]


@exported
def greedy_turn(rules: PackedRules, table: Table, groups: Groups, worst_close: int) -> int:
    """Draw or take, and return the throw: the best close unless it is above `worst_close`."""
    move = _throw_after_taking(rules, table, groups, worst_close)
    play(rules, table, DRAW if move == DRAW else TAKE)
    return greedy_throw(rules, table, groups, worst_close) if move == DRAW else move


@exported
def greedy_game(rules: PackedRules, table: Table, show: Showdown) -> int:
    """Play the game out with greedy in every seat. Return the number of decisions."""
    decisions = 0
    while table.winner == NOBODY:
        deal(rules, table)
        while True:
            move = greedy_turn(rules, table, show.groups, rules.close_max)
            decisions += 2
            if play(rules, table, move):
                break
        score(rules, table, show, move >= CLOSE)
    return decisions
