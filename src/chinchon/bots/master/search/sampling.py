"""Deals that fit what one seat has seen, and how each move fares in them."""

from typing import Annotated

from chinchon.bots.master.backend.primitives import compiled, copy_into, count_bits, exported, lowest_bit
from chinchon.bots.master.backend.structs import Floats, Struct, struct
from chinchon.bots.master.engine.cards import (
    CARDS,
    NATURALS,
    Hand,
    PackedRules,
    copies_in,
    kinds_in,
    size_of,
    with_card,
    without_card,
)
from chinchon.bots.master.engine.groups import NO_CLOSE, Groups, arrange, left_over
from chinchon.bots.master.engine.table import (
    CLOSE,
    DRAW,
    TAKE,
    Table,
    hand_of,
    known_of,
    next_seat,
    play,
    random_fraction,
    score,
    shuffle_stock,
)
from chinchon.bots.master.network.beliefs import KINSHIPS, Beliefs, count_unseen, read_opponent
from chinchon.bots.master.network.model import Model, observe
from chinchon.bots.master.network.standings import standing
from chinchon.bots.master.search.lookahead import MOST_MOVES, Choices
from chinchon.bots.master.search.policy import best_throw, best_turn

_TRIES = 30


@struct
class Sample(Struct):
    outcomes: Annotated[Floats, MOST_MOVES]
    deal: Table


@compiled
def _pick(model: Model, table: Table, beliefs: Beliefs) -> int:
    """Take an unseen card, favouring kin of what the opponent took over kin of what they refused."""
    total, picked = 0.0, 0
    for card in range(CARDS):
        situation = beliefs.situation[card]
        kinship = model.habits.holds[situation] / model.habits.holds[situation - situation % KINSHIPS]
        beliefs.liked[card] = total = total + beliefs.unseen[card] * kinship
    mark = random_fraction(table) * beliefs.liked[CARDS - 1]
    for card in range(CARDS):
        if beliefs.unseen[card]:
            picked = card
            if beliefs.liked[card] > mark:
                break
    beliefs.unseen[picked] -= 1
    return picked


@compiled
def _worst_hidden(rules: PackedRules, groups: Groups, hand: Hand, known: Hand, drawn: int) -> int:
    _, _, first, second = arrange(rules, groups, hand, True)
    loose = left_over(rules, groups, first, second, hand)[0] & NATURALS & ~known[0]
    worst = lowest_bit(loose) if loose else drawn
    while loose:
        if rules.value[lowest_bit(loose)] > rules.value[worst]:
            worst = lowest_bit(loose)
        loose &= loose - 1
    return worst


@compiled
def _imagine_hand(
    model: Model, rules: PackedRules, deal: Table, seat: int, beliefs: Beliefs, groups: Groups
) -> None:
    """Deal around the cards known, and improve the hand once for each turn that the seat has had.

    A hand that could have closed, or that has no use for a card it took, is mostly dealt again.
    """
    known = hand = known_of(deal, seat)
    read_opponent(rules, deal, seat, beliefs)
    for attempt in range(_TRIES):
        hand = known
        while size_of(hand) < 7:
            hand = with_card(hand, _pick(model, deal, beliefs))
        for _ in range(min(deal.played[seat] - deal.takes[seat], 12 if deal.stock_size else 0)):
            drawn = _pick(model, deal, beliefs)
            hand = with_card(hand, drawn)
            thrown = _worst_hidden(rules, groups, hand, known, drawn)
            hand = without_card(hand, thrown)
            beliefs.unseen[thrown] += 1
        _, close, first, second = arrange(rules, groups, hand, False)
        unused = count_bits(left_over(rules, groups, first, second, hand)[0] & known[0] & NATURALS)
        likelihood = 0.2**unused * (0.1 if close != NO_CLOSE and deal.played[seat] else 1.0)
        if random_fraction(deal) < likelihood or attempt == _TRIES - 1:
            break
        cards = kinds_in(hand)
        while cards:
            card = lowest_bit(cards)
            beliefs.unseen[card] += copies_in(hand, card) - copies_in(known, card)
            cards &= cards - 1
    deal.once[seat], deal.twice[seat] = hand


@exported
def imagine_deal(model: Model, rules: PackedRules, table: Table, choices: Choices, deal: Table) -> None:
    """Fill in the other hands and the stock, from what the seat on turn can see."""
    beliefs = choices.work.beliefs
    copy_into(table, deal)
    count_unseen(rules, table, table.turn, beliefs)
    seat = next_seat(table, table.turn)
    while seat != table.turn:
        _imagine_hand(model, rules, deal, seat, beliefs, choices.work.show.groups)
        seat = next_seat(table, seat)
    deal.stock_size = 0
    for card in range(CARDS):
        for _ in range(beliefs.unseen[card]):
            deal.stock[deal.stock_size] = card
            deal.stock_size += 1
    shuffle_stock(deal)
    deal.stock_size = table.stock_size  # the rest are with players who resigned
    table.random = deal.random


@compiled
def _play_a_lap(model: Model, rules: PackedRules, table: Table, choices: Choices, move: int) -> float:
    """Make the move and play on to the seat's next throw, with each player seeing only their own cards."""
    seat, work = table.turn, choices.work
    if move >= DRAW:
        barred = table.pile[table.pile_size - 1] if move == TAKE else -1
        play(rules, table, move)
        observe(model, rules, table, seat, work)
        move = best_throw(model, rules, table, work, hand_of(table, seat), barred)[0]
    while not play(rules, table, move):
        move, value, _, _ = best_turn(model, rules, table, work)
        if table.turn == seat:
            return value
    score(rules, table, work.show, move >= CLOSE)
    return standing(model.curve, rules, table, seat)


@exported
def try_moves(model: Model, rules: PackedRules, choices: Choices, sample: Sample) -> None:
    """Fill in the outcome of every move in the same deal."""
    for i in range(choices.count):
        copy_into(sample.deal, choices.ahead)
        sample.outcomes[i] = _play_a_lap(model, rules, choices.ahead, choices, choices.moves[i])
