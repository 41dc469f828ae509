"""Rounds played inside the kernel, to train the network and to measure it."""

from .beliefs import Beliefs
from .cards import SUIT_WIDTH, Law, kinds_in, with_card, without_card
from .compiling import compiled, count_bits, exported, inlined, lowest_bit
from .greedy import greedy_throw, greedy_turn
from .groups import Groups, arrange
from .holding import DRAWING
from .lessons import (
    CAPACITY,
    CLOSE_TWIN,
    DRAWN,
    RANDOM_TWIN,
    STRAYED,
    THROWN,
    School,
    count_habits,
    note_estimates,
    note_lesson,
    note_result,
    set_targets,
)
from .network import Brain, Mind, appraise, observe
from .policy import appraise_throw, best_turn
from .structs import Struct, struct
from .table import (
    CLOSE,
    MAX_TURNS,
    TAKE,
    Table,
    copy_table,
    count_playing,
    deal,
    give,
    hand_of,
    may_close,
    play,
    random_below,
    random_fraction,
    score,
)

# Who sits in a seat: the network, greedy, a greedy that takes any card that saves points, or one that
# holds out for a better close.
NETWORK, GREEDY, THRIFTY, PATIENT = range(4)


@struct
class Desk(Struct):
    """Working space."""

    aside: Table
    mind: Mind
    watching: Beliefs


@compiled
def _random_card(table: Table, cards: int) -> int:
    for _ in range(random_below(table, count_bits(cards))):
        cards &= cards - 1
    return lowest_bit(cards)


@compiled
def _random_throw(law: Law, table: Table, groups: Groups) -> int:
    hand = hand_of(table, table.turn)
    card = _random_card(table, kinds_in(hand))
    close = arrange(law, groups, without_card(hand, card), False)[1]
    return card + CLOSE * (may_close(law, table, table.turn, close) and random_below(table, 2) == 0)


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
def _turn(brain: Brain, law: Law, table: Table, mind: Mind, style: int) -> tuple[int, float, int, bool]:
    """Like `best_turn`, for any style. Only the network gives more than the move."""
    if style == NETWORK:
        return best_turn(brain, law, table, mind)
    groups, hand = mind.show.groups, hand_of(table, table.turn)
    if style == THRIFTY:
        after = arrange(law, groups, with_card(hand, table.pile[table.pile_size - 1]), True)[0]
        if after + 4 < arrange(law, groups, hand, False)[0]:
            play(law, table, TAKE)
            return greedy_throw(law, table, groups, law.close_max), 0.0, -1, True
    holding_out = style == PATIENT and table.played[table.turn] < 6
    return (
        greedy_turn(law, table, groups, min(2, law.close_max) if holding_out else law.close_max),
        0.0,
        -1,
        False,
    )


@inlined
def _note_twin(
    brain: Brain, law: Law, table: Table, desk: Desk, school: School, move: int, kind: int
) -> None:
    seat, mind, aside, row = table.turn, desk.mind, desk.aside, school.count
    appraise_throw(brain, law, mind, hand_of(table, seat), move)
    note_lesson(school, mind, seat, kind)
    copy_table(table, aside)
    while not play(law, aside, move):
        move, _, _, _ = _turn(brain, law, aside, mind, school.style[aside.turn])
        if aside.turn == seat:
            observe(brain, law, aside, seat, mind)
            note_estimates(school, row, mind, appraise_throw(brain, law, mind, hand_of(aside, seat), move))
            return
    note_result(school, row, brain, law, aside, seat, score(law, aside, mind.show, move >= CLOSE))


@inlined
def _studied_turn(brain: Brain, law: Law, table: Table, desk: Desk, school: School) -> int:
    """Draw, note the turn's lessons, and return the throw."""
    seat, mind = table.turn, desk.mind
    copy_table(table, desk.aside)
    best, _, runner_up, took = _turn(brain, law, table, mind, NETWORK)
    if not took:
        observe(brain, law, desk.aside, seat, mind)
        note_estimates(
            school, school.count, mind, appraise(brain, law, mind, hand_of(desk.aside, seat), DRAWING)
        )
        note_lesson(school, mind, seat, DRAWN)

    observe(brain, law, table, seat, mind)
    note_estimates(school, school.count, mind, appraise_throw(brain, law, mind, hand_of(table, seat), best))
    kind, other = CLOSE_TWIN, runner_up
    if other < 0 or random_below(table, 4) == 0:
        kind, other = RANDOM_TWIN, _random_throw(law, table, mind.show.groups)
    # Whether to close comes up less often than what to throw, so it is always tried both ways.
    about_closing = (best >= CLOSE) != (other >= CLOSE)
    if other != best and random_fraction(table) < school.exploring * (3 if about_closing else 1):
        appraise_throw(brain, law, mind, hand_of(table, seat), other)
        note_lesson(school, mind, seat, STRAYED)
        return other
    note_lesson(school, mind, seat, THROWN)
    if other != best and (about_closing or random_below(table, count_playing(table)) < 2):
        _note_twin(brain, law, table, desk, school, other, kind)
    return best


@exported
def play_round(brain: Brain, law: Law, table: Table, desk: Desk, school: School) -> int:
    """Deal and play one round, and return its close. Lessons are noted while exploring, if there is room."""
    deal(law, table)
    start = school.count
    noting = school.exploring > 0 and start + 3 * MAX_TURNS <= CAPACITY
    favoured = random_below(table, table.seats * 10)
    stacked = noting and favoured < table.seats and table.playing[favoured] > 0
    stacked = stacked and school.style[favoured] == NETWORK
    if stacked:
        _stack_deal(law, table, favoured)
    while True:
        seat, style = table.turn, school.style[table.turn]
        watched = noting and not stacked
        if watched:
            count_habits(law, table, desk.watching, school, -1)
        if noting and style == NETWORK and (seat == favoured or not stacked):
            move = _studied_turn(brain, law, table, desk, school)
        else:
            move = _turn(brain, law, table, desk.mind, style)[0]
        if watched and move < CLOSE:
            count_habits(law, table, desk.watching, school, move)
        if play(law, table, move):
            break
    close = score(law, table, desk.mind.show, move >= CLOSE)
    set_targets(brain, law, table, school, start, close)
    return close
