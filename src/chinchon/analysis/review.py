"""A whole game looked back on: how the chances moved, the costliest decisions, and luck apart from skill."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from chinchon.analysis.causes import CLOSE_CALL, Cause, cause_of
from chinchon.analysis.judging import GRADES, THOROUGH, Grade, Option, judge
from chinchon.analysis.luck import deal_luck, draw_luck
from chinchon.analysis.what_if import Decision
from chinchon.bots.evaluation import table_chances
from chinchon.bots.master import FULL_EFFORT, warm_up
from chinchon.core.errors import ChinchonError
from chinchon.core.formats.record import Record, decisions
from chinchon.core.play.events import Dealt, Played
from chinchon.core.play.moves import DRAW, REENTER, Action, Move
from chinchon.core.play.view import View
from chinchon.core.wording import Text

MOST_MOVES = 20_000
COSTLIEST = 3


class ReviewError(ChinchonError):
    wording = {  # noqa: RUF012
        "too_long_to_review": Text(
            "The game has more than {most} moves, which is too long to review.",
            "La partida tiene más de {most} jugadas: es demasiado larga para repasarla.",
        )
    }


class Moment(NamedTuple):
    round: int
    step: int  # how many moves and resignations that round had seen


class Point(NamedTuple):
    moment: Moment
    chances: tuple[float, ...]  # by seat; they add up to 1


class Slip(NamedTuple):
    """A decision that earned a grade."""

    moment: Moment
    view: View
    played: Option
    options: tuple[Option, ...]  # best first
    cause: Cause

    def explained(self, option: Option) -> tuple[Option, Cause | None]:
        """Another move of this position, tried afterwards, and what is wrong with it."""
        if option.move == self.played.move:
            return self.played, self.cause
        return _explained(self.view, option, self.options[0].move, FULL_EFFORT)


@dataclass
class Account:
    """One player's game. Luck and loss are in chances of winning it."""

    deal_luck: float = 0.0
    draw_luck: float = 0.0
    decisions: int = 0
    automatic: int = 0  # moves of a clock or a stand-in, which count for nobody
    lost: float = 0.0
    slips: list[Slip] = field(default_factory=list)

    @property
    def luck(self) -> float:
        return self.deal_luck + self.draw_luck

    @property
    def grades(self) -> dict[Grade, int]:
        counts = Counter(slip.played.grade for slip in self.slips)
        return {grade: counts[grade] for grade in GRADES}

    @property
    def worst_first(self) -> list[Slip]:
        order: list[Grade | None] = [*GRADES]
        return sorted(self.slips, key=lambda slip: (order.index(slip.played.grade), -slip.played.loss))

    @property
    def costliest(self) -> list[Slip]:
        return self.worst_first[:COSTLIEST]


class Review(NamedTuple):
    points: list[Point]  # after each deal and each whole turn
    accounts: list[Account]  # by seat


def check_length(record: Record) -> int:
    moves = sum(isinstance(event, Played) for event in record.events)
    if moves > MOST_MOVES:
        raise ReviewError("too_long_to_review", most=MOST_MOVES)
    return moves


def review(record: Record, progress: Callable[[float], object] = lambda share: None) -> Review:
    """The same record gives the same review. `progress` is told the share that is done."""
    moves, done = check_length(record), 0
    warm_up()
    points: list[Point] = []
    accounts, random = [Account() for _ in record.players], Random(0)
    moment, before = Moment(0, 0), None
    for events, game, automatic in decisions(record):
        first, dealt = events[0], any(isinstance(event, Dealt) for event in events)
        if isinstance(first, Played) and before:
            if automatic:
                accounts[first.seat].automatic += 1
            else:
                _weigh(first.move, before, moment, accounts[first.seat], done)
            if first.move == DRAW:
                accounts[first.seat].draw_luck += draw_luck(game.view(first.seat), game.state.round.stock)
            progress((done := done + 1) / moves)
        moment = Moment(game.round, 0) if dealt else moment._replace(step=moment.step + 1)
        if dealt:
            for seat in game.state.sheet.playing:
                accounts[seat].deal_luck += deal_luck(game.view(seat), random)
        mid_turn = isinstance(first, Played) and first.move.action in (Action.DRAW, Action.TAKE)
        if not mid_turn and not game.state.sheet.offers:
            points.append(Point(moment, table_chances([game.view(seat) for seat in range(game.players)])))
        before = None if game.turn is None else game.view(game.turn)
    return Review(points, accounts)


def _weigh(move: Move, view: View, moment: Moment, account: Account, seed: int) -> None:
    # To stay out of a game is a matter of wanting to play, and no fault of play.
    if len(view.legal_moves) < 2 or REENTER in view.legal_moves or move not in view.legal_moves:
        return
    options = judge(view, move, seed)
    played = next(option for option in options if option.move == move)
    account.decisions += 1
    account.lost += played.loss
    played, cause = _explained(view, played, options[0].move, THOROUGH)
    if cause:
        options = tuple(played if option.move == move else option for option in options)
        account.slips.append(Slip(moment, view, played, options, cause))


def _explained(view: View, option: Option, better: Move, effort: int) -> tuple[Option, Cause | None]:
    """A loss that nothing explains may be the evaluation's own error, so it gets the mildest grade."""
    if not option.grade:
        return option, None
    cause = cause_of(Decision(view, option.move, better), option.loss, effort)
    return option._replace(grade="inaccuracy") if cause is CLOSE_CALL else option, cause
