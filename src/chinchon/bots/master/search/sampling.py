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
    count_playing,
    hand_of,
    known_of,
    next_seat,
    play,
    random_below,
    random_card,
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
_IMPROVING = 0.5  # of the turns; at 1, imagined hands score far better than real ones do at a show-down
_SWAPS = 20  # for each opponent
MOST_DEALS = 48  # in one call: on a busy server, each call ends in a wait for the GIL


@struct
class Sample(Struct):
    outcomes: Annotated[Floats, MOST_MOVES * MOST_DEALS]  # a row for each move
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
    model: Model,
    rules: PackedRules,
    deal: Table,
    seat: int,
    beliefs: Beliefs,
    groups: Groups,
    spare: bool,
) -> None:
    """Deal around the cards known, and improve the hand on some of the turns that the seat has had.

    A hand that could have closed, or that has no use for a card it took, is mostly dealt again.
    """
    known = hand = known_of(deal, seat)
    read_opponent(rules, deal, seat, beliefs)
    for attempt in range(_TRIES):
        hand = known
        while size_of(hand) < 7:
            hand = with_card(hand, _pick(model, deal, beliefs))
        for _ in range(min(deal.played[seat] - deal.takes[seat], 12 * spare)):
            if random_fraction(deal) > _IMPROVING:
                continue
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


@compiled
def _swap_for_better(rules: PackedRules, deal: Table, groups: Groups) -> None:
    """Two opponents exchange a hidden card, if that leaves them fewer points between them."""
    one, other = random_below(deal, deal.seats), random_below(deal, deal.seats)
    if one == other or one == deal.turn or other == deal.turn:
        return
    first, second = hand_of(deal, one), hand_of(deal, other)
    gives, gets = (
        kinds_in(first) & ~kinds_in(known_of(deal, one)),
        kinds_in(second) & ~kinds_in(known_of(deal, other)),
    )
    if gives and gets:
        before = arrange(rules, groups, first, False)[0] + arrange(rules, groups, second, False)[0]
        given, got = random_card(deal, gives), random_card(deal, gets)
        first, second = (
            with_card(without_card(first, given), got),
            with_card(without_card(second, got), given),
        )
        if arrange(rules, groups, first, False)[0] + arrange(rules, groups, second, False)[0] < before:
            deal.once[one], deal.twice[one] = first
            deal.once[other], deal.twice[other] = second


@compiled
def _stock_up(deal: Table, card: int, copies: int) -> None:
    for _ in range(copies):
        deal.stock[deal.stock_size] = card
        deal.stock_size += 1


@compiled
def imagine_deal(model: Model, rules: PackedRules, table: Table, choices: Choices, deal: Table) -> None:
    """Fill in the other hands and the stock, from what the seat on turn can see."""
    beliefs, groups = choices.work.beliefs, choices.work.show.groups
    copy_into(table, deal)
    count_unseen(rules, table, table.turn, beliefs)
    deal.stock_size = 0
    for card in range(CARDS):  # after a reshuffle, the stock can hold nothing else
        _stock_up(deal, card, min(table.recycled[card], beliefs.unseen[card]))
    shuffle_stock(deal)
    deal.stock_size = min(deal.stock_size, table.stock_size)
    for i in range(deal.stock_size):
        beliefs.unseen[deal.stock[i]] -= 1

    spare, seat = deal.stock_size < table.stock_size, next_seat(table, table.turn)
    while seat != table.turn:
        _imagine_hand(model, rules, deal, seat, beliefs, groups, spare)
        seat = next_seat(table, seat)
    for _ in range(0 if spare else _SWAPS * deal.seats * (count_playing(deal) > 2)):
        _swap_for_better(rules, deal, groups)
    if spare:
        for card in range(CARDS):
            _stock_up(deal, card, beliefs.unseen[card])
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
def try_moves(
    model: Model, rules: PackedRules, table: Table, choices: Choices, sample: Sample, deals: int
) -> None:
    """Fill in the outcome of every move in the same imagined deals."""
    for deal in range(deals):
        imagine_deal(model, rules, table, choices, sample.deal)
        for i in range(choices.count):
            copy_into(sample.deal, choices.ahead)
            outcome = _play_a_lap(model, rules, choices.ahead, choices, choices.moves[i])
            sample.outcomes[i * MOST_DEALS + deal] = outcome
