"""Moves valued by the network alone."""

from .cards import (
    NATURALS,
    RANK,
    Hand,
    Law,
    is_wild,
    jokers_in,
    kinds_in,
    ranks_in,
    with_card,
    within,
    without_card,
)
from .compiling import compiled, count_bits, inlined, lowest_bit
from .groups import arrange
from .holding import CLOSING, DRAWING
from .network import Brain, Mind, appraise
from .table import CLOSE, DRAW, TAKE, Table, hand_of, may_close


@inlined
def appraise_throw(brain: Brain, law: Law, mind: Mind, hand: Hand, move: int) -> float:
    kept = without_card(hand, move % CLOSE)
    return appraise(brain, law, mind, kept, CLOSING if move >= CLOSE else move)


@compiled
def _longest_suit(hand: Hand) -> int:
    longest = 0
    for suit in range(4):
        longest = max(longest, count_bits(hand[0] >> 15 * suit & 0xFFF))
    return longest


@compiled
def best_throw(
    brain: Brain, law: Law, table: Table, mind: Mind, hand: Hand, barred: int
) -> tuple[int, float, int]:
    """The best move from eight cards, its value, and the best that does not close.

    Card `barred` is not discarded. Moves that break up a group are only tried with a long suit in hand.
    """
    groups = mind.show.groups
    _, _, first, second = arrange(law, groups, hand, True)
    fewest_grouped = 0 if _longest_suit(hand) > 4 else groups.size[first] + groups.size[second] - 1
    discard, discard_value, close, close_value = -1, -1.0, -1, -1.0
    while discard < 0:
        cards = kinds_in(hand)
        while cards:
            card = lowest_bit(cards)
            cards &= cards - 1
            _, its_close, first, second = arrange(law, groups, without_card(hand, card), False)
            if may_close(law, table, table.turn, its_close):
                value = appraise_throw(brain, law, mind, hand, CLOSE + card)
                if value > close_value:
                    close, close_value = CLOSE + card, value
            if card != barred and groups.size[first] + groups.size[second] >= fewest_grouped:
                value = appraise_throw(brain, law, mind, hand, card)
                if value > discard_value:
                    discard, discard_value = card, value
        fewest_grouped, barred = 0, -1
    if close_value > discard_value:
        return close, close_value, discard
    return discard, discard_value, discard


@compiled
def may_help(law: Law, hand: Hand, card: int) -> bool:
    """Whether the face-up card is worth a look: it is wild, cheap, or akin to a card in hand."""
    once = hand[0] & NATURALS
    kin = ranks_in(once) * RANK | within(once, 2 + jokers_in(law, hand))
    return (
        is_wild(law, card)
        or law.value[card] <= 6 * law.unit
        or kin >> card & 1 != 0
        or _longest_suit(hand) > 4
    )


@inlined
def best_draw(brain: Brain, law: Law, table: Table, mind: Mind) -> int:
    hand, top = hand_of(table, table.turn), table.pile[table.pile_size - 1]
    if not may_help(law, hand, top):
        return DRAW
    taking = best_throw(brain, law, table, mind, with_card(hand, top), top)[1]
    return TAKE if taking > appraise(brain, law, mind, hand, DRAWING) else DRAW
