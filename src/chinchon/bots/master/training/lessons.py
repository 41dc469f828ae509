"""What training notes down during self-play, and the targets that it gives each position."""

from typing import Annotated

from chinchon.bots.master.backend.primitives import compiled
from chinchon.bots.master.backend.structs import Floats, Ints, Struct, struct
from chinchon.bots.master.engine.cards import CARDS, SEATS, PackedRules, copies_in, size_of
from chinchon.bots.master.engine.groups import CHINCHON
from chinchon.bots.master.engine.table import Table, hand_of, known_of, next_seat
from chinchon.bots.master.network.beliefs import SITUATIONS, Beliefs, count_unseen, read_opponent
from chinchon.bots.master.network.holding_inputs import HOLDING_INPUTS
from chinchon.bots.master.network.model import (
    CHINCHON_ODDS,
    LEAD,
    OUTPUTS,
    OWN_POINTS,
    RIVAL_POINTS,
    Model,
    Workspace,
)
from chinchon.bots.master.network.setting import SETTING_INPUTS
from chinchon.bots.master.network.standings import standing

# A lesson is the inputs, a target for each output, and its kind.
INPUTS = HOLDING_INPUTS + SETTING_INPUTS
LESSON = INPUTS + OUTPUTS + 1
CAPACITY = 16384

# A twin is another throw from the position of the lesson before it, played for a lap with the same cards to
# come. The luck of the two cancels, so their difference is learned from far fewer games.
DRAWN, THROWN, STRAYED, CLOSE_TWIN, RANDOM_TWIN = range(5)


@struct
class LessonLog(Struct):
    count: int
    style: Annotated[Ints, SEATS]
    peeking: int  # whether the network sees the other hands, which only a benchmark asks for
    exploring: float  # the chance of a move that is not the best; at 0 nothing is noted
    trace: float  # the λ of TD(λ)
    seat: Annotated[Ints, CAPACITY]
    lessons: Annotated[Floats, CAPACITY * LESSON]
    # For a lesson, the estimates after the best move; for a twin, those after its lap. Then spare rows.
    estimates: Annotated[Floats, (CAPACITY + 2 * SEATS) * OUTPUTS]
    # By situation: cards held and thrown, and how many would have been by chance.
    held: Annotated[Floats, SITUATIONS]
    held_by_chance: Annotated[Floats, SITUATIONS]
    thrown: Annotated[Floats, SITUATIONS]
    thrown_by_chance: Annotated[Floats, SITUATIONS]


@compiled
def note_estimates(log: LessonLog, row: int, work: Workspace, value: float) -> None:
    """From the hand appraised last."""
    at = row * OUTPUTS
    log.estimates[at + LEAD], log.estimates[at + CHINCHON_ODDS] = value, work.chinchon
    log.estimates[at + OWN_POINTS] = work.outputs[OWN_POINTS]
    log.estimates[at + RIVAL_POINTS] = work.outputs[RIVAL_POINTS]


@compiled
def note_result(
    log: LessonLog, row: int, model: Model, rules: PackedRules, table: Table, seat: int, close: int
) -> None:
    """From a round that has been scored."""
    at, own, others, opponents = row * OUTPUTS, table.points[seat], 0, 0
    for other in range(table.seats):
        if other != seat and table.once[other]:
            others += table.points[other]
            opponents += 1
    log.estimates[at + LEAD] = standing(model.curve, rules, table, seat)
    log.estimates[at + CHINCHON_ODDS] = close == CHINCHON and table.winner == seat and rules.chinchon_wins
    log.estimates[at + OWN_POINTS] = min(max(own / rules.unit / 20, -3.0), 4.0)
    log.estimates[at + RIVAL_POINTS] = min(max(others / opponents / rules.unit / 20, -3.0), 4.0)


@compiled
def note_lesson(log: LessonLog, work: Workspace, seat: int, kind: int) -> None:
    """From the hand appraised last."""
    at = log.count * LESSON
    for i in range(HOLDING_INPUTS):
        log.lessons[at + i] = work.holding.flat[i]
    for i in range(SETTING_INPUTS):
        log.lessons[at + HOLDING_INPUTS + i] = work.setting.flat[i]
    log.lessons[at + LESSON - 1] = kind
    log.seat[log.count] = seat
    log.count += 1


@compiled
def set_targets(
    model: Model, rules: PackedRules, table: Table, log: LessonLog, start: int, close: int
) -> None:
    """Work back from the round's result with TD(λ)."""
    estimates = log.estimates
    for seat in range(table.seats):
        note_result(log, CAPACITY + seat, model, rules, table, seat, close)
        note_result(log, CAPACITY + SEATS + seat, model, rules, table, seat, close)
    for lesson in range(log.count - 1, start - 1, -1):
        kind = log.lessons[lesson * LESSON + LESSON - 1]
        for i in range(OUTPUTS):
            target = (CAPACITY + log.seat[lesson]) * OUTPUTS + i
            after_lap, estimate = target + SEATS * OUTPUTS, estimates[lesson * OUTPUTS + i]
            if kind >= CLOSE_TWIN:
                log.lessons[lesson * LESSON + INPUTS + i] = (
                    estimates[target] + estimate - estimates[after_lap]
                )
                continue
            log.lessons[lesson * LESSON + INPUTS + i] = estimates[target]
            trace = 0.0 if kind == STRAYED else log.trace
            estimates[target] = trace * estimates[target] + (1 - trace) * estimate
            if kind != DRAWN:
                estimates[after_lap] = estimate


@compiled
def count_habits(rules: PackedRules, table: Table, beliefs: Beliefs, log: LessonLog, thrown: int) -> None:
    """Set against chance the hand that the next player cannot see, or later the card `thrown` from it."""
    seat = table.turn
    hand, known = hand_of(table, seat), known_of(table, seat)
    if thrown < 0:
        count_unseen(rules, table, next_seat(table, seat), beliefs)
        read_opponent(rules, table, seat, beliefs)
    for card in range(CARDS):
        situation, share = beliefs.situation[card], beliefs.unseen[card] / max(beliefs.count, 1)
        if thrown < 0:
            log.held[situation] += copies_in(hand, card) - copies_in(known, card)
            log.held_by_chance[situation] += share * (7 - size_of(known))
        elif beliefs.unseen[thrown]:
            log.thrown[situation] += card == thrown
            log.thrown_by_chance[situation] += share
