"""Deals that fit what one seat has seen, and how each move fares in them."""

from typing import Annotated

from .beliefs import KINSHIPS, Beliefs, count_unseen, read_opponent
from .cards import CARDS, NATURALS, Hand, Law, copies_in, kinds_in, size_of, with_card, without_card
from .compiling import compiled, count_bits, exported, inlined, lowest_bit
from .groups import NO_CLOSE, Groups, arrange, left_over
from .lookahead import MOST_MOVES, Choices
from .network import Brain, observe
from .policy import best_throw, best_turn
from .standings import standing
from .structs import Floats, Struct, struct
from .table import (
    CLOSE,
    DRAW,
    TAKE,
    Table,
    copy_table,
    hand_of,
    known_of,
    next_seat,
    play,
    random_fraction,
    score,
    shuffle_stock,
)

_TRIES = 30


@struct
class Sample(Struct):
    outcomes: Annotated[Floats, MOST_MOVES]
    deal: Table


@compiled
def _pick(brain: Brain, table: Table, beliefs: Beliefs) -> int:
    """Take an unseen card, favouring kin of what the opponent took over kin of what they refused."""
    total, picked = 0.0, 0
    for card in range(CARDS):
        situation = beliefs.situation[card]
        kinship = brain.habits.holds[situation] / brain.habits.holds[situation - situation % KINSHIPS]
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
def _worst_hidden(law: Law, groups: Groups, hand: Hand, known: Hand, drawn: int) -> int:
    _, _, first, second = arrange(law, groups, hand, True)
    loose = left_over(law, groups, first, second, hand)[0] & NATURALS & ~known[0]
    worst = lowest_bit(loose) if loose else drawn
    while loose:
        if law.value[lowest_bit(loose)] > law.value[worst]:
            worst = lowest_bit(loose)
        loose &= loose - 1
    return worst


@inlined
def _imagine_hand(brain: Brain, law: Law, deal: Table, seat: int, beliefs: Beliefs, groups: Groups) -> None:
    """Deal around the cards known, and improve the hand once for each turn that the seat has had.

    A hand that could have closed, or that has no use for a card it took, is mostly dealt again.
    """
    known = hand = known_of(deal, seat)
    read_opponent(law, deal, seat, beliefs)
    for attempt in range(_TRIES):
        hand = known
        while size_of(hand) < 7:
            hand = with_card(hand, _pick(brain, deal, beliefs))
        for _ in range(min(deal.played[seat] - deal.takes[seat], 12 if deal.stock_size else 0)):
            drawn = _pick(brain, deal, beliefs)
            hand = with_card(hand, drawn)
            thrown = _worst_hidden(law, groups, hand, known, drawn)
            hand = without_card(hand, thrown)
            beliefs.unseen[thrown] += 1
        _, close, first, second = arrange(law, groups, hand, False)
        unused = count_bits(left_over(law, groups, first, second, hand)[0] & known[0] & NATURALS)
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
def imagine_deal(brain: Brain, law: Law, table: Table, choices: Choices, deal: Table) -> None:
    """Fill in the other hands and the stock, from what the seat on turn can see."""
    beliefs = choices.mind.beliefs
    copy_table(table, deal)
    count_unseen(law, table, table.turn, beliefs)
    seat = next_seat(table, table.turn)
    while seat != table.turn:
        _imagine_hand(brain, law, deal, seat, beliefs, choices.mind.show.groups)
        seat = next_seat(table, seat)
    deal.stock_size = 0
    for card in range(CARDS):
        for _ in range(beliefs.unseen[card]):
            deal.stock[deal.stock_size] = card
            deal.stock_size += 1
    shuffle_stock(deal)
    deal.stock_size = table.stock_size  # the rest are with players who resigned
    table.random = deal.random


@inlined
def _play_a_lap(brain: Brain, law: Law, table: Table, choices: Choices, move: int) -> float:
    """Make the move and play on to the seat's next throw, with each player seeing only their own cards."""
    seat, mind = table.turn, choices.mind
    if move >= DRAW:
        barred = table.pile[table.pile_size - 1] if move == TAKE else -1
        play(law, table, move)
        observe(brain, law, table, seat, mind)
        move = best_throw(brain, law, table, mind, hand_of(table, seat), barred)[0]
    while not play(law, table, move):
        move, value, _, _ = best_turn(brain, law, table, mind)
        if table.turn == seat:
            return value
    score(law, table, mind.show, move >= CLOSE)
    return standing(brain.curve, law, table, seat)


@exported
def try_moves(brain: Brain, law: Law, choices: Choices, sample: Sample) -> None:
    """Fill in the outcome of every move in the same deal."""
    for i in range(choices.count):
        copy_table(sample.deal, choices.ahead)
        sample.outcomes[i] = _play_a_lap(brain, law, choices.ahead, choices, choices.moves[i])
