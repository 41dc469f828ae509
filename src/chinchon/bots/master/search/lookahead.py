"""The value of each legal move: the network's, corrected by trying every card that could be drawn next."""

from typing import Annotated

from chinchon.bots.master.backend.primitives import compiled, copy_into, exported
from chinchon.bots.master.backend.structs import Floats, Ints, Struct, struct
from chinchon.bots.master.engine.cards import CARDS, PackedRules, with_card, without_card
from chinchon.bots.master.engine.table import CLOSE, DRAW, TAKE, Table, give, hand_of, note
from chinchon.bots.master.network.holding import DRAWING
from chinchon.bots.master.network.model import Model, Workspace, appraise, observe
from chinchon.bots.master.search.policy import appraise_throw, best_throw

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
    work: Workspace


@compiled
def _after_drawing(model: Model, rules: PackedRules, table: Table, choices: Choices, thrown: int) -> float:
    """What the seat's best throw is worth, averaged over the stock, less the network's guess at that.

    With a card `thrown`, the draw is that of the seat's next turn, as if the others had stood still.
    """
    seat, ahead, work = table.turn, choices.ahead, choices.work
    copy_into(table, ahead)
    if thrown >= 0:
        ahead.once[seat], ahead.twice[seat] = without_card(hand_of(table, seat), thrown)
        ahead.pile[ahead.pile_size] = thrown
        ahead.pile_size += 1
        for other in range(table.seats):
            ahead.played[other] += table.playing[other]
    hand = hand_of(ahead, seat)
    observe(model, rules, ahead, seat, work)
    guess = appraise(model, rules, work, hand, DRAWING)
    for card in range(CARDS):
        choices.weights[card] = work.beliefs.in_stock[card]

    ahead.stock_size = max(ahead.stock_size - 1, 0)
    total = weight = 0.0
    for card in range(CARDS):
        if choices.weights[card] > 0:
            ahead.once[seat], ahead.twice[seat] = with_card(hand, card)
            observe(model, rules, ahead, seat, work)
            total += (
                choices.weights[card] * best_throw(model, rules, ahead, work, hand_of(ahead, seat), -1)[1]
            )
            weight += choices.weights[card]
    return total / weight - guess if weight else 0.0


@exported
def value_in_hand(
    model: Model, rules: PackedRules, table: Table, choices: Choices, seat: int, move: int
) -> float:
    """The network's value for a seat, with no look ahead.

    `move` is DRAW or TAKE before drawing, CLOSE with eight cards, or else the card that was just thrown.
    """
    ahead, work = choices.ahead, choices.work
    copy_into(table, ahead)
    ahead.turn, barred = seat, -1
    if move == TAKE:
        ahead.pile_size -= 1
        barred = ahead.pile[ahead.pile_size]
        note(rules, ahead, seat, TAKE, barred)
        give(ahead, seat, barred)
    elif move < CLOSE:  # the network judges a discard as its thrower stood
        ahead.played[seat] -= 1
    observe(model, rules, ahead, seat, work)
    if move in (TAKE, CLOSE):
        return best_throw(model, rules, ahead, work, hand_of(ahead, seat), barred)[1]
    return appraise(model, rules, work, hand_of(ahead, seat), DRAWING if move == DRAW else move)


@exported
def value_moves(model: Model, rules: PackedRules, table: Table, choices: Choices, effort: int) -> None:
    """Fill in the values of the moves. At most `effort` of those in contention get the look-ahead."""
    seat, work, values = table.turn, choices.work, choices.values
    observe(model, rules, table, seat, work)
    best = 0.0
    for i in range(choices.count):
        move = choices.moves[i]
        if move >= DRAW:
            values[i] = value_in_hand(model, rules, table, choices, seat, move)
        else:
            values[i] = appraise_throw(model, rules, work, hand_of(table, seat), move)
        best = max(best, values[i])

    floor = best - choices.contention * 4 * best * (1 - best) * work.setting.stake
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
            correction = _after_drawing(model, rules, table, choices, -1 if move == DRAW else move)
            values[i] = min(max(values[i] + correction * (1.0 if move == DRAW else choices.trust), 0.0), 1.0)
