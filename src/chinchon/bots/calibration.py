"""From `master`'s own figures to chances that come true. `bench/calibration.py` fits and tests it.

It is for what is shown: `master` chooses its moves without it. It keeps any order, and leaves in place 0, 1
and an even share.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from chinchon.core.play.view import View


class Calibration(NamedTuple):
    """Each adds to a power of the odds, so that with zeros the figures are `master`'s own."""

    # Trained mostly against weaker play, a seat hopes a little too much, below an even share and above it.
    behind: float
    ahead: float
    lead: float  # a lead is worth a little more than `master` takes it to be
    short: float  # and more again in a short game, above all in a duel
    overlap: float  # what everyone has seen of a round is in each seat's figure, and would count again


FITTED = Calibration(behind=0.06, ahead=-0.02, lead=0.05, short=0.2, overlap=-0.06)
_SHORT_GAME = 3  # rounds left, as fitted. With more, it is ever more like a whole game.


class Contest(NamedTuple):
    players: int  # those still in
    rounds_left: int | None = None  # of a short game, with the one in play

    @staticmethod
    def of(view: View) -> "Contest":
        rounds = view.rules.rounds
        return Contest(len(view.playing), rounds and max(rounds - view.round + 1, 1))


def own_chance(raw: float, contest: Contest, calibration: Calibration | None = None) -> float:
    """Of a figure that one seat has worked out from its view."""
    rivals, fitted = contest.players - 1, calibration or FITTED
    if not (rivals and 0 < raw < 1):
        return raw
    against_even = raw / (1 - raw) * rivals
    hope = fitted.behind if against_even < 1 else fitted.ahead
    moved: float = against_even ** (_steepness(contest, fitted) + hope)
    return moved / (moved + rivals)


def shared_chances(
    by_totals: Sequence[float],
    by_cards: Iterable[tuple[int, float]],
    contest: Contest,
    calibration: Calibration | None = None,
) -> tuple[float, ...]:
    """One win shared out by seat. `by_cards` has the seats that hold any, each with its own figure.

    A seat's cards move its odds away from those of the totals. What every seat overrates in itself cancels.
    """
    weights, fitted = list(by_totals), calibration or FITTED
    for seat, own in by_cards:
        weights[seat] *= (_odds(own) / _odds(by_totals[seat])) ** (1 + fitted.overlap)
    moved = [weight ** _steepness(contest, fitted) for weight in weights]
    return tuple(weight / sum(moved) for weight in moved)


def _steepness(contest: Contest, calibration: Calibration) -> float:
    players = max(contest.players, 2)
    lasting = 1 + calibration.lead
    if contest.rounds_left is None:
        return lasting
    share = min(_SHORT_GAME / contest.rounds_left, 1)
    return share * (1 + calibration.short / (players - 1)) + (1 - share) * lasting


def _odds(chance: float) -> float:
    chance = min(max(chance, 0.002), 0.998)
    return chance / (1 - chance)
