"""A game in progress: dealing, the moves of a turn, and the score sheet."""

from typing import Annotated

from chinchon.bots.master.backend.primitives import compiled, count_bits, exported, lowest_bit
from chinchon.bots.master.backend.structs import Ints, Struct, struct
from chinchon.bots.master.engine.cards import (
    CARDS,
    DECK,
    SEATS,
    Hand,
    PackedRules,
    copies_in,
    with_card,
    without_card,
)
from chinchon.bots.master.engine.groups import CHINCHON, NO_CLOSE
from chinchon.bots.master.engine.showdown import Showdown, settle

MAX_TURNS = 400
NOBODY = -1

# A move is a card to discard, CLOSE plus a card, or one of the other two.
CLOSE, DRAW, TAKE = 64, 128, 129


@struct
class Table(Struct):
    random: int
    seats: int
    dealer: int
    turn: int
    round: int
    turns: int  # finished in this round
    reshuffles: int
    winner: int
    playing: Annotated[Ints, SEATS]
    totals: Annotated[Ints, SEATS]
    reentries: Annotated[Ints, SEATS]  # still unspent
    points: Annotated[Ints, SEATS]  # of the last round
    once: Annotated[Ints, SEATS]
    twice: Annotated[Ints, SEATS]
    stock_size: int
    stock: Annotated[Ints, DECK]
    pile_size: int
    pile: Annotated[Ints, DECK]

    # What everyone has seen each seat do in this round.
    known_once: Annotated[Ints, SEATS]  # taken and not thrown since
    known_twice: Annotated[Ints, SEATS]
    thrown: Annotated[Ints, SEATS]
    passed: Annotated[Ints, SEATS]
    played: Annotated[Ints, SEATS]
    takes: Annotated[Ints, SEATS]
    since_take: Annotated[Ints, SEATS]  # draws from the stock
    last_thrown: Annotated[Ints, SEATS]  # the card's value
    earlier_thrown: Annotated[Ints, SEATS]
    recycled: Annotated[Ints, CARDS]  # the copies that the last reshuffle put in the stock


_BITS_32 = (1 << 32) - 1


@compiled
def random_below(table: Table, bound: int) -> int:
    """By multiply-with-carry. It never overflows, which Python could not do and LLVM takes for impossible."""
    table.random = (table.random & _BITS_32) * 1967773755 + (table.random >> 32) + 1
    return (table.random & _BITS_32) * bound >> 32


@compiled
def random_fraction(table: Table) -> float:
    return random_below(table, 1 << 30) / (1 << 30)


@compiled
def random_card(table: Table, cards: int) -> int:
    for _ in range(random_below(table, count_bits(cards))):
        cards &= cards - 1
    return lowest_bit(cards)


@compiled
def hand_of(table: Table, seat: int) -> Hand:
    return table.once[seat], table.twice[seat]


@compiled
def known_of(table: Table, seat: int) -> Hand:
    return table.known_once[seat], table.known_twice[seat]


@compiled
def give(table: Table, seat: int, card: int) -> None:
    table.once[seat], table.twice[seat] = with_card(hand_of(table, seat), card)


@compiled
def next_seat(table: Table, seat: int) -> int:
    while True:
        seat = seat + 1 if seat + 1 < table.seats else 0
        if table.playing[seat]:
            return seat


@compiled
def count_playing(table: Table) -> int:
    players = 0
    for seat in range(table.seats):
        players += table.playing[seat]
    return players


@compiled
def shuffle_stock(table: Table) -> None:
    for i in range(1, table.stock_size):
        j = random_below(table, i + 1)
        table.stock[i], table.stock[j] = table.stock[j], table.stock[i]


@compiled
def deal(rules: PackedRules, table: Table) -> None:
    table.stock_size, table.turns, table.reshuffles = rules.deck_size, 0, 0
    for card in range(CARDS):
        table.recycled[card] = 0
    for i in range(rules.deck_size):
        table.stock[i] = rules.deck[i]
    shuffle_stock(table)
    for seat in range(table.seats):
        table.once[seat] = table.twice[seat] = table.known_once[seat] = table.known_twice[seat] = 0
        table.thrown[seat] = table.passed[seat] = table.played[seat] = table.takes[seat] = 0
        table.since_take[seat] = table.last_thrown[seat] = table.earlier_thrown[seat] = 0
        for _ in range(7 * table.playing[seat]):
            table.stock_size -= 1
            give(table, seat, table.stock[table.stock_size])
    table.stock_size -= 1
    table.pile[0] = table.stock[table.stock_size]
    table.pile_size = 1
    table.turn = next_seat(table, table.dealer)


@exported
def may_close(rules: PackedRules, table: Table, seat: int, close: int) -> bool:
    return bool(
        close != NO_CLOSE
        and (rules.close_first_lap or table.played[seat])
        and (rules.close_over_limit or close < 0 or table.totals[seat] + close <= rules.limit)
    )


@compiled
def note(rules: PackedRules, table: Table, seat: int, move: int, top: int) -> None:
    """Remember what a move shows to the others. `top` is the face-up card before it."""
    if move == DRAW:
        table.passed[seat] |= 1 << top
        table.since_take[seat] += 1
    elif move == TAKE:
        table.known_once[seat], table.known_twice[seat] = with_card(known_of(table, seat), top)
        table.takes[seat] += 1
        table.since_take[seat] = 0
    else:
        if copies_in(known_of(table, seat), move):
            table.known_once[seat], table.known_twice[seat] = without_card(known_of(table, seat), move)
        table.thrown[seat] |= 1 << move
        table.earlier_thrown[seat], table.last_thrown[seat] = table.last_thrown[seat], rules.value[move]
        table.played[seat] += 1
        table.turns += 1


@exported
def play(rules: PackedRules, table: Table, move: int) -> bool:
    """Make a legal move. Return whether it ends the round."""
    seat = table.turn
    if move >= DRAW:
        top = table.pile[table.pile_size - 1]
        note(rules, table, seat, move, top)
        if move == DRAW:
            table.stock_size -= 1
            top = table.stock[table.stock_size]
        else:
            table.pile_size -= 1
        give(table, seat, top)
        return False

    table.once[seat], table.twice[seat] = without_card(hand_of(table, seat), move % CLOSE)
    if move >= CLOSE:
        return True
    note(rules, table, seat, move, 0)
    if table.turns >= MAX_TURNS:
        return True
    if table.stock_size == 0:
        if table.reshuffles >= rules.max_reshuffles:
            return True
        table.reshuffles += 1
        for card in range(CARDS):
            table.recycled[card] = 0
        for i in range(table.pile_size):
            table.stock[i] = table.pile[i]
            table.recycled[table.pile[i]] += 1
        table.stock_size, table.pile_size = table.pile_size, 0
        shuffle_stock(table)
    table.pile[table.pile_size] = move
    table.pile_size += 1
    table.turn = next_seat(table, seat)
    return False


@exported
def score(rules: PackedRules, table: Table, show: Showdown, closed: bool) -> int:
    """Score the round and return its close. Whoever may re-enter does."""
    seat = first = table.turn if closed else next_seat(table, table.dealer)
    show.hands = count_playing(table)
    for i in range(show.hands):
        show.once[i], show.twice[i] = hand_of(table, seat)
        seat = next_seat(table, seat)
    close = settle(rules, show, closed)

    lowest, highest, still_in = first, -(1 << 62), 0
    for i in range(show.hands):
        table.points[seat] = show.points[i]
        table.totals[seat] += show.points[i]
        if table.totals[seat] < table.totals[lowest]:
            lowest = seat
        if table.totals[seat] <= rules.limit:
            highest = max(highest, table.totals[seat])
            still_in += 1
        seat = next_seat(table, seat)
    if close == CHINCHON and rules.chinchon_wins:
        table.winner = first
        return close

    last = table.round >= rules.rounds
    for seat in range(table.seats):
        if table.playing[seat] and table.totals[seat] > rules.limit:
            if table.reentries[seat] and still_in >= rules.reentry_min_players and not last:
                table.reentries[seat] -= 1
                table.totals[seat] = highest
            else:
                table.playing[seat] = 0
    if last or count_playing(table) < 2:
        table.winner = lowest
    else:
        table.dealer = next_seat(table, table.dealer)
        table.round += 1
    return close
