"""Rounds played inside the kernel, to train the network and to measure it."""

from chinchon.bots.master.backend.primitives import compiled, copy_into, count_bits, exported
from chinchon.bots.master.backend.structs import Struct, struct
from chinchon.bots.master.engine.cards import SUIT_WIDTH, PackedRules, kinds_in, with_card, without_card
from chinchon.bots.master.engine.greedy import greedy_throw, greedy_turn
from chinchon.bots.master.engine.groups import Groups, arrange
from chinchon.bots.master.engine.table import (
    CLOSE,
    DRAW,
    MAX_TURNS,
    TAKE,
    Table,
    count_playing,
    deal,
    give,
    hand_of,
    may_close,
    play,
    random_below,
    random_card,
    random_fraction,
    score,
)
from chinchon.bots.master.network.beliefs import Beliefs
from chinchon.bots.master.network.holding import DRAWING
from chinchon.bots.master.network.model import Model, Workspace, appraise, observe
from chinchon.bots.master.search.policy import appraise_throw, best_throw, best_turn, throw_after_taking
from chinchon.bots.master.training.lessons import (
    CAPACITY,
    CLOSE_TWIN,
    DRAWN,
    RANDOM_TWIN,
    STRAYED,
    THROWN,
    LessonLog,
    count_habits,
    note_estimates,
    note_lesson,
    note_result,
    set_targets,
)

# Who sits in a seat: the network, greedy, a greedy that takes any card that saves points, one that holds
# out for a better close, or another network, which does not learn.
NETWORK, GREEDY, THRIFTY, PATIENT, FROZEN = range(5)


@struct
class SelfPlaySpace(Struct):
    """The frozen network, and working space."""

    frozen: Model
    aside: Table
    work: Workspace
    watching: Beliefs


@compiled
def _random_throw(rules: PackedRules, table: Table, groups: Groups) -> int:
    hand = hand_of(table, table.turn)
    card = random_card(table, kinds_in(hand))
    close = arrange(rules, groups, without_card(hand, card), False)[1]
    return card + CLOSE * (may_close(rules, table, table.turn, close) and random_below(table, 2) == 0)


@compiled
def _stack_deal(rules: PackedRules, table: Table, seat: int) -> None:
    """Swap stock cards into the hand to make part of a chinchón, which is too rare to learn otherwise."""
    row = 127 << SUIT_WIDTH * random_below(table, 4) + random_below(table, rules.ranks - 6)
    wanted = 4 + random_below(table, 2)
    for i in range(table.stock_size):
        hand, card = hand_of(table, seat), table.stock[i]
        if (row & ~hand[0]) >> card & 1 and count_bits(row & hand[0]) < wanted and kinds_in(hand) & ~row:
            table.stock[i] = random_card(table, kinds_in(hand) & ~row)
            table.once[seat], table.twice[seat] = without_card(hand, table.stock[i])
            give(table, seat, card)


@compiled
def _peek(table: Table, log: LessonLog) -> None:
    for other in range(table.seats * log.peeking):
        if other != table.turn:
            table.known_once[other], table.known_twice[other] = hand_of(table, other)


@compiled
def _turn(
    model: Model, rules: PackedRules, table: Table, space: SelfPlaySpace, log: LessonLog
) -> tuple[int, float, int, bool]:
    """Like `best_turn`, for any style. Only the network gives more than the move."""
    style, work = log.style[table.turn], space.work
    if style == NETWORK:
        _peek(table, log)
        return best_turn(model, rules, table, work)
    if style == FROZEN:
        return best_turn(space.frozen, rules, table, work)
    groups, hand = work.show.groups, hand_of(table, table.turn)
    if style == THRIFTY:
        after = arrange(rules, groups, with_card(hand, table.pile[table.pile_size - 1]), True)[0]
        if after + 4 < arrange(rules, groups, hand, False)[0]:
            play(rules, table, TAKE)
            return greedy_throw(rules, table, groups, rules.close_max), 0.0, -1, True
    holding_out = style == PATIENT and table.played[table.turn] < 6
    return (
        greedy_turn(rules, table, groups, min(2, rules.close_max) if holding_out else rules.close_max),
        0.0,
        -1,
        False,
    )


@compiled
def _note_twin(
    model: Model, rules: PackedRules, table: Table, space: SelfPlaySpace, log: LessonLog, move: int, kind: int
) -> None:
    seat, work, aside, row = table.turn, space.work, space.aside, log.count
    appraise_throw(model, rules, work, hand_of(table, seat), move)
    note_lesson(log, work, seat, kind)
    copy_into(table, aside)
    while not play(rules, aside, move):
        move, _, _, took = _turn(model, rules, aside, space, log)
        if aside.turn == seat:
            if took:
                observe(model, rules, aside, seat, work)
            note_estimates(log, row, work, appraise_throw(model, rules, work, hand_of(aside, seat), move))
            return
    note_result(log, row, model, rules, aside, seat, score(rules, aside, work.show, move >= CLOSE))


@compiled
def _studied_turn(
    model: Model, rules: PackedRules, table: Table, space: SelfPlaySpace, log: LessonLog
) -> int:
    """Draw, note the turn's lessons, and return the throw."""
    seat, work = table.turn, space.work
    _peek(table, log)
    observe(model, rules, table, seat, work)
    drawing = appraise(model, rules, work, hand_of(table, seat), DRAWING)
    note_estimates(log, log.count, work, drawing)
    note_lesson(log, work, seat, DRAWN)
    best, value, runner_up = throw_after_taking(model, rules, table, work)
    took = value > drawing
    log.count -= took
    play(rules, table, TAKE if took else DRAW)
    observe(model, rules, table, seat, work)
    if not took:
        best, _, runner_up = best_throw(model, rules, table, work, hand_of(table, seat), -1)

    note_estimates(log, log.count, work, appraise_throw(model, rules, work, hand_of(table, seat), best))
    kind, other = CLOSE_TWIN, runner_up
    if other < 0 or random_below(table, 4) == 0:
        kind, other = RANDOM_TWIN, _random_throw(rules, table, work.show.groups)
    # Whether to close comes up less often than what to throw, so it is always tried both ways.
    about_closing = (best >= CLOSE) != (other >= CLOSE)
    if other != best and random_fraction(table) < log.exploring * (3 if about_closing else 1):
        appraise_throw(model, rules, work, hand_of(table, seat), other)
        note_lesson(log, work, seat, STRAYED)
        return other
    note_lesson(log, work, seat, THROWN)
    if other != best and (about_closing or random_below(table, count_playing(table)) < 2):
        _note_twin(model, rules, table, space, log, other, kind)
    return best


@exported
def play_round(model: Model, rules: PackedRules, table: Table, space: SelfPlaySpace, log: LessonLog) -> int:
    """Deal and play one round, and return its close. Lessons are noted while exploring, if there is room."""
    deal(rules, table)
    start = log.count
    noting = log.exploring > 0 and start + 3 * MAX_TURNS <= CAPACITY
    favoured = random_below(table, table.seats * 10)
    stacked = noting and favoured < table.seats and table.playing[favoured] > 0
    stacked = stacked and log.style[favoured] == NETWORK
    if stacked:
        _stack_deal(rules, table, favoured)
    while True:
        seat, style = table.turn, log.style[table.turn]
        watched = noting and not (stacked or table.reshuffles or log.peeking)
        if watched:
            count_habits(rules, table, space.watching, log, -1)
        if noting and style == NETWORK and (seat == favoured or not stacked):
            move = _studied_turn(model, rules, table, space, log)
        else:
            move = _turn(model, rules, table, space, log)[0]
        if watched and move < CLOSE:
            count_habits(rules, table, space.watching, log, move)
        if play(rules, table, move):
            break
    close = score(rules, table, space.work.show, move >= CLOSE)
    set_targets(model, rules, table, log, start, close)
    return close
