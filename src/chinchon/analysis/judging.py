"""Judging one decision, on nothing but what the player could see."""

from typing import Literal, NamedTuple

from chinchon.analysis.ranking import STANDARD_ERRORS, evaluate, winning_moves
from chinchon.bots.evaluation import Evaluation
from chinchon.core.play.moves import Move
from chinchon.core.play.view import View

Grade = Literal["inaccuracy", "mistake", "blunder"]

# The least chance of winning the game that each one loses. Worst first.
GRADES: dict[Grade, float] = {"blunder": 0.05, "mistake": 0.02, "inaccuracy": 0.008}
QUICK, THOROUGH = 1, 12


class Option(NamedTuple):
    move: Move
    loss: float  # the chance of winning given up, against the best move
    error: float
    grade: Grade | None


def judge(view: View, played: Move, seed: int) -> tuple[Option, ...]:
    """Every legal move, best first.

    A quick look clears most decisions. A doubtful one is judged on fresh deals, many more of them, so that
    the bad luck which raised the doubt is no part of the verdict.
    """
    options = _options(view, evaluate(view, 2 * seed, QUICK))
    first = next(option for option in options if option.move == played)
    if first.grade or first.loss >= GRADES["inaccuracy"] / 2:
        return _options(view, evaluate(view, 2 * seed + 1, THOROUGH))
    return options


def _options(view: View, evaluations: tuple[Evaluation, ...]) -> tuple[Option, ...]:
    grade = _grade_beside_a_win if winning_moves(view) else _grade
    return tuple(Option(each.move, each.loss, each.loss_error, grade(each)) for each in evaluations)


def _grade(evaluation: Evaluation) -> Grade | None:
    if evaluation.loss <= STANDARD_ERRORS * evaluation.loss_error:
        return None
    return next((grade for grade, least in GRADES.items() if evaluation.loss >= least), None)


def _grade_beside_a_win(evaluation: Evaluation) -> Grade | None:
    """To pass up a sure win is a blunder however far ahead one is."""
    return "blunder" if evaluation.loss else None
