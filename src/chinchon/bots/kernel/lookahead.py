"""The value of each legal move: the network's, corrected by trying every card that could be drawn next."""

from typing import Annotated

from .cards import CARDS, Law, with_card, without_card
from .compiling import exported, inlined
from .holding import DRAWING
from .network import Brain, Mind, appraise, observe
from .policy import appraise_throw, best_throw
from .structs import Floats, Ints, Struct, struct
from .table import CLOSE, DRAW, TAKE, Table, copy_table, give, hand_of, note

MOST_MOVES = 16


@struct
class Choices(Struct):
    contention: float  # a move further behind the best, as a share of the stake, gets no look-ahead
    trust: float  # how far the look-ahead's correction of a discard is believed
    count: int
    moves: Annotated[Ints, MOST_MOVES]
    values: Annotated[Floats, MOST_MOVES]
    weights: Annotated[Floats, CARDS]
    ahead: Table
    mind: Mind


@inlined
def _after_drawing(brain: Brain, law: Law, table: Table, choices: Choices, thrown: int) -> float:
    """What the seat's best throw is worth, averaged over the stock, less the network's guess at that.

    With a card `thrown`, the draw is that of the seat's next turn, as if the others had stood still.
    """
    seat, ahead, mind = table.turn, choices.ahead, choices.mind
    copy_table(table, ahead)
    if thrown >= 0:
        ahead.once[seat], ahead.twice[seat] = without_card(hand_of(table, seat), thrown)
        ahead.pile[ahead.pile_size] = thrown
        ahead.pile_size += 1
        for other in range(table.seats):
            ahead.played[other] += table.playing[other]
    hand = hand_of(ahead, seat)
    observe(brain, law, ahead, seat, mind)
    guess = appraise(brain, law, mind, hand, DRAWING)
    for card in range(CARDS):
        choices.weights[card] = mind.beliefs.in_stock[card]

    ahead.stock_size = max(ahead.stock_size - 1, 0)
    total = weight = 0.0
    for card in range(CARDS):
        if choices.weights[card] > 0:
            ahead.once[seat], ahead.twice[seat] = with_card(hand, card)
            observe(brain, law, ahead, seat, mind)
            total += choices.weights[card] * best_throw(brain, law, ahead, mind, hand_of(ahead, seat), -1)[1]
            weight += choices.weights[card]
    return total / weight - guess


@exported
def value_in_hand(brain: Brain, law: Law, table: Table, choices: Choices, seat: int, move: int) -> float:
    """The network's value for a seat, with no look ahead.

    `move` is DRAW or TAKE before drawing, CLOSE with eight cards, or else the card that was just thrown.
    """
    ahead, mind = choices.ahead, choices.mind
    copy_table(table, ahead)
    ahead.turn, barred = seat, -1
    if move == TAKE:
        ahead.pile_size -= 1
        barred = ahead.pile[ahead.pile_size]
        note(law, ahead, seat, TAKE, barred)
        give(ahead, seat, barred)
    elif move < CLOSE:  # the network judges a discard as its thrower stood
        ahead.played[seat] -= 1
    observe(brain, law, ahead, seat, mind)
    if move in (TAKE, CLOSE):
        return best_throw(brain, law, ahead, mind, hand_of(ahead, seat), barred)[1]
    return appraise(brain, law, mind, hand_of(ahead, seat), DRAWING if move == DRAW else move)


@exported
def value_moves(brain: Brain, law: Law, table: Table, choices: Choices, effort: int) -> None:
    """Fill in the values of the moves. At most `effort` of those in contention get the look-ahead."""
    seat, mind, values = table.turn, choices.mind, choices.values
    observe(brain, law, table, seat, mind)
    best = 0.0
    for i in range(choices.count):
        move = choices.moves[i]
        if move >= DRAW:
            values[i] = value_in_hand(brain, law, table, choices, seat, move)
        else:
            values[i] = appraise_throw(brain, law, mind, hand_of(table, seat), move)
        best = max(best, values[i])

    floor = best - choices.contention * 4 * best * (1 - best) * mind.setting.stake
    chosen = contenders = 0
    for i in range(choices.count):
        ahead_of_it = 0
        for j in range(choices.count):
            ahead_of_it += values[j] > values[i] or (values[j] == values[i] and j < i)
        if values[i] > floor and ahead_of_it < effort:
            chosen |= 1 << i
            contenders += 1
    if contenders < 2:
        return

    for i in range(choices.count):
        move = choices.moves[i]
        if chosen >> i & 1 and (move == DRAW or move < CLOSE):
            correction = _after_drawing(brain, law, table, choices, -1 if move == DRAW else move)
            values[i] = min(max(values[i] + correction * (1.0 if move == DRAW else choices.trust), 0.0), 1.0)
