"""What training notes down during self-play, and the targets that it gives each position."""

from typing import Annotated

from .beliefs import SITUATIONS, Beliefs, count_unseen, read_opponent
from .cards import CARDS, SEATS, Law, copies_in, size_of
from .compiling import compiled
from .groups import CHINCHON
from .holding import HOLDING_INPUTS
from .network import CHINCHON_ODDS, LEAD, OUTPUTS, OWN_POINTS, RIVAL_POINTS, Brain, Mind
from .setting import SETTING_INPUTS
from .standings import standing
from .structs import Floats, Ints, Struct, struct
from .table import Table, hand_of, known_of, next_seat

# A lesson is the inputs, a target for each output, and its kind.
INPUTS = HOLDING_INPUTS + SETTING_INPUTS
LESSON = INPUTS + OUTPUTS + 1
CAPACITY = 16384

# A twin is another throw from the position of the lesson before it, played for a lap with the same cards to
# come. The luck of the two cancels, so their difference is learned from far fewer games.
DRAWN, THROWN, STRAYED, CLOSE_TWIN, RANDOM_TWIN = range(5)


@struct
class School(Struct):
    count: int
    style: Annotated[Ints, SEATS]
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
def note_estimates(school: School, row: int, mind: Mind, value: float) -> None:
    """From the hand appraised last."""
    at = row * OUTPUTS
    school.estimates[at + LEAD], school.estimates[at + CHINCHON_ODDS] = value, mind.chinchon
    school.estimates[at + OWN_POINTS] = mind.outputs[OWN_POINTS]
    school.estimates[at + RIVAL_POINTS] = mind.outputs[RIVAL_POINTS]


@compiled
def note_result(
    school: School, row: int, brain: Brain, law: Law, table: Table, seat: int, close: int
) -> None:
    """From a round that has been scored."""
    at, own, others, opponents = row * OUTPUTS, table.points[seat], 0, 0
    for other in range(table.seats):
        if other != seat and table.once[other]:
            others += table.points[other]
            opponents += 1
    school.estimates[at + LEAD] = standing(brain.curve, law, table, seat)
    school.estimates[at + CHINCHON_ODDS] = close == CHINCHON and table.winner == seat and law.chinchon_wins
    school.estimates[at + OWN_POINTS] = min(max(own / law.unit / 20, -3.0), 4.0)
    school.estimates[at + RIVAL_POINTS] = min(max(others / opponents / law.unit / 20, -3.0), 4.0)


@compiled
def note_lesson(school: School, mind: Mind, seat: int, kind: int) -> None:
    """From the hand appraised last."""
    at = school.count * LESSON
    for i in range(HOLDING_INPUTS):
        school.lessons[at + i] = mind.holding.flat[i]
    for i in range(SETTING_INPUTS):
        school.lessons[at + HOLDING_INPUTS + i] = mind.setting.flat[i]
    school.lessons[at + LESSON - 1] = kind
    school.seat[school.count] = seat
    school.count += 1


@compiled
def set_targets(brain: Brain, law: Law, table: Table, school: School, start: int, close: int) -> None:
    """Work back from the round's result with TD(λ)."""
    estimates = school.estimates
    for seat in range(table.seats):
        note_result(school, CAPACITY + seat, brain, law, table, seat, close)
        note_result(school, CAPACITY + SEATS + seat, brain, law, table, seat, close)
    for lesson in range(school.count - 1, start - 1, -1):
        kind = school.lessons[lesson * LESSON + LESSON - 1]
        for i in range(OUTPUTS):
            target = (CAPACITY + school.seat[lesson]) * OUTPUTS + i
            after_lap, estimate = target + SEATS * OUTPUTS, estimates[lesson * OUTPUTS + i]
            if kind >= CLOSE_TWIN:
                school.lessons[lesson * LESSON + INPUTS + i] = (
                    estimates[target] + estimate - estimates[after_lap]
                )
                continue
            school.lessons[lesson * LESSON + INPUTS + i] = estimates[target]
            trace = 0.0 if kind == STRAYED else school.trace
            estimates[target] = trace * estimates[target] + (1 - trace) * estimate
            if kind != DRAWN:
                estimates[after_lap] = estimate


@compiled
def count_habits(law: Law, table: Table, beliefs: Beliefs, school: School, thrown: int) -> None:
    """Set against chance the hand that the next player cannot see, or later the card `thrown` from it."""
    seat = table.turn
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
