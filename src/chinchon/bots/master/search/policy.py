"""Moves valued by the network alone."""

from chinchon.bots.master.backend.primitives import compiled, count_bits, lowest_bit
from chinchon.bots.master.engine.cards import (
    SUIT,
    SUIT_WIDTH,
    Hand,
    PackedRules,
    is_wild,
    joiners,
    kinds_in,
    with_card,
    without_card,
)
from chinchon.bots.master.engine.groups import arrange
from chinchon.bots.master.engine.table import CLOSE, DRAW, TAKE, Table, hand_of, may_close, play
from chinchon.bots.master.network.holding import CLOSING, DRAWING
from chinchon.bots.master.network.model import Model, Workspace, appraise, observe


@compiled
def appraise_throw(model: Model, rules: PackedRules, work: Workspace, hand: Hand, move: int) -> float:
    kept = without_card(hand, move % CLOSE)
    return appraise(model, rules, work, kept, CLOSING if move >= CLOSE else move)


@compiled
def _longest_suit(hand: Hand) -> int:
    longest = 0
    for suit in range(4):
        longest = max(longest, count_bits(hand[0] >> 15 * suit & 0xFFF))
    return longest


@compiled
def best_throw(
    model: Model, rules: PackedRules, table: Table, work: Workspace, hand: Hand, barred: int
) -> tuple[int, float, int]:
    """The best move from eight cards, its value, and the next best.

    Card `barred` is not discarded. Moves that break up a group are only tried with a long suit in hand.
    """
    groups = work.show.groups
    _, _, first, second = arrange(rules, groups, hand, True)
    fewest_grouped = 0 if _longest_suit(hand) > 4 else groups.size[first] + groups.size[second] - 1
    best, best_value, runner_up, runner_up_value = -1, -1.0, -1, -1.0
    while best < 0:
        cards = kinds_in(hand)
        while cards:
            card = lowest_bit(cards)
            cards &= cards - 1
            _, close, first, second = arrange(rules, groups, without_card(hand, card), False)
            discards = card != barred and groups.size[first] + groups.size[second] >= fewest_grouped
            for closes in range(1 - discards, 1 + may_close(rules, table, table.turn, close)):
                move = card + CLOSE * closes
                value = appraise_throw(model, rules, work, hand, move)
                if value > best_value:
                    best, best_value, runner_up, runner_up_value = move, value, best, best_value
                elif value > runner_up_value:
                    runner_up, runner_up_value = move, value
        fewest_grouped, barred = 0, -1
    return best, best_value, runner_up


@compiled
def _may_help(rules: PackedRules, hand: Hand, card: int) -> bool:
    """Whether the face-up card is worth a look: it is wild or cheap, or it joins a group or a long suit."""
    if is_wild(rules, card) or rules.value[card] <= 6 * rules.unit or joiners(rules, hand) >> card & 1:
        return True
    return count_bits(hand[0] >> card - card % SUIT_WIDTH & SUIT) > 2


@compiled
def throw_after_taking(
    model: Model, rules: PackedRules, table: Table, work: Workspace
) -> tuple[int, float, int]:
    """`best_throw` with the face-up card, for a seat that has been observed; or no value at all."""
    hand, top = hand_of(table, table.turn), table.pile[table.pile_size - 1]
    if not _may_help(rules, hand, top):
        return -1, -1.0, -1
    return best_throw(model, rules, table, work, with_card(hand, top), top)


@compiled
def best_turn(
    model: Model, rules: PackedRules, table: Table, work: Workspace
) -> tuple[int, float, int, bool]:
    """Draw or take. Return the best throw, its value, the next best, and whether the card was taken."""
    seat = table.turn
    observe(model, rules, table, seat, work)
    best, value, runner_up = throw_after_taking(model, rules, table, work)
    if best >= 0 and value > appraise(model, rules, work, hand_of(table, seat), DRAWING):
        play(rules, table, TAKE)
        return best, value, runner_up, True
    play(rules, table, DRAW)
    observe(model, rules, table, seat, work)
    best, value, runner_up = best_throw(model, rules, table, work, hand_of(table, seat), -1)
    return best, value, runner_up, False
