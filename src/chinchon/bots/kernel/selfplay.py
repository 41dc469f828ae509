"""Whole games inside the kernel, and the lessons that training draws from them."""

from typing import Annotated

from .beliefs import SITUATIONS, count_unseen, read_opponent
from .cards import CARDS, SEATS, SUIT_WIDTH, Law, copies_in, kinds_in, size_of, with_card, without_card
from .compiling import compiled, count_bits, exported, inlined, lowest_bit
from .greedy import greedy_draw, greedy_throw
from .groups import CHINCHON, arrange
from .holding import DRAWING, HOLDING_INPUTS
from .network import OUTPUTS, OWN_POINTS, RIVAL_POINTS, Brain, Mind, appraise, observe
from .policy import appraise_throw, best_draw, best_throw
from .setting import SETTING_INPUTS
from .standings import standing
from .structs import Floats, Ints, Struct, struct
from .table import (
    CLOSE,
    DRAW,
    TAKE,
    Table,
    deal,
    give,
    hand_of,
    known_of,
    may_close,
    next_seat,
    play,
    random_below,
    random_fraction,
    score,
)

# Who sits in a seat: the network, greedy, a greedy that takes any card that saves points, or one that
# holds out for a better close.
NETWORK, GREEDY, THRIFTY, PATIENT = range(4)

INPUTS = HOLDING_INPUTS + SETTING_INPUTS
LESSON = INPUTS + OUTPUTS
CAPACITY = 16384
_ROUND = 2 * 400


@struct
class School(Struct):
    """A lesson is the inputs, then the targets: winning, a chinchón, own points and the opponents'."""

    count: int
    style: Annotated[Ints, SEATS]
    exploring: float  # the chance of a move that is not the best
    trace: float  # the λ of TD(λ)
    seat: Annotated[Ints, CAPACITY]
    strayed: Annotated[Ints, CAPACITY]  # from the best move, which cuts the trace
    lessons: Annotated[Floats, CAPACITY * LESSON]
    best: Annotated[Floats, CAPACITY * OUTPUTS]  # the network's estimate for the best move
    target: Annotated[Floats, SEATS * OUTPUTS]
    # By situation: cards held and thrown, and how many would have been by chance.
    held: Annotated[Floats, SITUATIONS]
    held_by_chance: Annotated[Floats, SITUATIONS]
    thrown: Annotated[Floats, SITUATIONS]
    thrown_by_chance: Annotated[Floats, SITUATIONS]


@compiled
def _estimate(school: School, mind: Mind, value: float) -> None:
    at = school.count * OUTPUTS
    school.best[at], school.best[at + 1] = value, mind.chinchon
    school.best[at + OWN_POINTS] = mind.outputs[OWN_POINTS]
    school.best[at + RIVAL_POINTS] = mind.outputs[RIVAL_POINTS]


@compiled
def _record(school: School, mind: Mind, seat: int, strayed: bool) -> None:
    at = school.count * LESSON
    for i in range(HOLDING_INPUTS):
        school.lessons[at + i] = mind.holding.flat[i]
    for i in range(SETTING_INPUTS):
        school.lessons[at + HOLDING_INPUTS + i] = mind.setting.flat[i]
    school.seat[school.count], school.strayed[school.count] = seat, strayed
    school.count += 1


@compiled
def _random_card(table: Table, cards: int) -> int:
    for _ in range(random_below(table, count_bits(cards))):
        cards &= cards - 1
    return lowest_bit(cards)


@inlined
def _stray(law: Law, table: Table, mind: Mind, best: int, discard: int, exploring: float) -> int:
    """Mostly the best move. Whether to close is tried both ways more often, since it comes up less."""
    hand, luck = hand_of(table, table.turn), random_fraction(table)
    if luck < exploring:
        card = _random_card(table, kinds_in(hand))
        close = arrange(law, mind.show.groups, without_card(hand, card), False)[1]
        return card + CLOSE * (may_close(law, table, table.turn, close) and random_below(table, 2) == 0)
    if luck < 4 * exploring:
        if best >= CLOSE:
            return discard
        move = greedy_throw(law, table, mind.show.groups, law.close_max)
        return move if move >= CLOSE else best
    return best


@inlined
def _learner_turn(brain: Brain, law: Law, table: Table, mind: Mind, school: School, noting: bool) -> int:
    """Draw, and return the move that ends the turn."""
    seat, top = table.turn, table.pile[table.pile_size - 1]
    observe(brain, law, table, seat, mind)
    move = best_draw(brain, law, table, mind)
    if noting and move == DRAW:
        _estimate(school, mind, appraise(brain, law, mind, hand_of(table, seat), DRAWING))
        _record(school, mind, seat, False)
    play(law, table, move)

    observe(brain, law, table, seat, mind)
    hand = hand_of(table, seat)
    best, value, discard = best_throw(brain, law, table, mind, hand, top if move == TAKE else -1)
    if not noting:
        return best
    appraise_throw(brain, law, mind, hand, best)
    _estimate(school, mind, value)
    move = _stray(law, table, mind, best, discard, school.exploring)
    if move != best:
        appraise_throw(brain, law, mind, hand, move)
    _record(school, mind, seat, move != best)
    return move


@compiled
def _count_habits(law: Law, table: Table, mind: Mind, school: School, thrown: int) -> None:
    """Set the hand that the next player cannot see, or the card thrown from it, against chance."""
    seat, beliefs = table.turn, mind.beliefs
    hand, known = hand_of(table, seat), known_of(table, seat)
    if thrown < 0:
        count_unseen(law, table, next_seat(table, seat), beliefs)
        read_opponent(law, table, seat, beliefs)
    for card in range(CARDS):
        situation, share = beliefs.situation[card], beliefs.unseen[card] / max(beliefs.count, 1)
        if thrown < 0:
            school.held[situation] += copies_in(hand, card) - copies_in(known, card)
            school.held_by_chance[situation] += share * (7 - size_of(known))
        elif beliefs.unseen[thrown]:
            school.thrown[situation] += card == thrown
            school.thrown_by_chance[situation] += share


@compiled
def _stack_deal(law: Law, table: Table, seat: int) -> None:
    """Swap stock cards into the hand to make part of a chinchón, which is too rare to learn otherwise."""
    row = 127 << SUIT_WIDTH * random_below(table, 4) + random_below(table, law.ranks - 6)
    wanted = 4 + random_below(table, 2)
    for i in range(table.stock_size):
        hand, card = hand_of(table, seat), table.stock[i]
        if (row & ~hand[0]) >> card & 1 and count_bits(row & hand[0]) < wanted and kinds_in(hand) & ~row:
            table.stock[i] = _random_card(table, kinds_in(hand) & ~row)
            table.once[seat], table.twice[seat] = without_card(hand, table.stock[i])
            give(table, seat, card)


@compiled
def _set_targets(brain: Brain, law: Law, table: Table, school: School, start: int, close: int) -> None:
    """Work back from the round's result with TD(λ)."""
    points = players = 0
    for seat in range(table.seats):
        points += table.points[seat]
        players += table.once[seat] != 0
    for seat in range(table.seats):
        at, own = seat * OUTPUTS, table.points[seat]
        school.target[at] = standing(brain.curve, law, table, seat)
        school.target[at + 1] = close == CHINCHON and table.winner == seat and law.chinchon_wins
        school.target[at + OWN_POINTS] = min(max(own / law.unit / 20, -3.0), 4.0)
        school.target[at + RIVAL_POINTS] = min(max((points - own) / (players - 1) / law.unit / 20, -3.0), 4.0)
    for lesson in range(school.count - 1, start - 1, -1):
        trace = 0.0 if school.strayed[lesson] else school.trace
        for i in range(OUTPUTS):
            at = school.seat[lesson] * OUTPUTS + i
            school.lessons[lesson * LESSON + INPUTS + i] = school.target[at]
            school.target[at] = trace * school.target[at] + (1 - trace) * school.best[lesson * OUTPUTS + i]


@exported
def play_round(brain: Brain, law: Law, table: Table, mind: Mind, spare: Mind, school: School) -> int:
    """Deal and play one round, and return its close. Lessons are noted while exploring, if there is room."""
    deal(law, table)
    start, groups = school.count, mind.show.groups
    noting = school.exploring > 0 and start + _ROUND <= CAPACITY
    favoured = random_below(table, table.seats * 10) if noting else SEATS * 10
    stacked = favoured < table.seats and table.playing[favoured] > 0 and school.style[favoured] == NETWORK
    if stacked:
        _stack_deal(law, table, favoured)
    while True:
        seat, style = table.turn, school.style[table.turn]
        watched = noting and not stacked and random_below(table, 4) == 0
        if watched:
            _count_habits(law, table, spare, school, -1)
        if style == NETWORK:
            move = _learner_turn(
                brain, law, table, mind, school, noting and (seat == favoured or not stacked)
            )
        else:
            hand, top = hand_of(table, seat), table.pile[table.pile_size - 1]
            move = greedy_draw(law, table, groups)
            if style == THRIFTY:
                now = arrange(law, groups, hand, False)[0]
                move = TAKE if arrange(law, groups, with_card(hand, top), True)[0] + 4 < now else move
            play(law, table, move)
            holding_out = style == PATIENT and table.played[seat] < 6
            move = greedy_throw(law, table, groups, min(2, law.close_max) if holding_out else law.close_max)
        if watched and move < CLOSE:
            _count_habits(law, table, spare, school, move)
        if play(law, table, move):
            break
    for seat in range(table.seats):
        table.points[seat] = 0
    close = score(law, table, mind.show, move >= CLOSE)
    _set_targets(brain, law, table, school, start, close)
    return close
