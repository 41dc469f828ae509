"""A review's sums as figures that a player can read."""

from collections.abc import Sequence
from math import exp
from statistics import fmean
from typing import Literal

Fortune = Literal["very_bad", "bad", "even", "good", "very_good"]

FEWEST_DECISIONS = 10
_STEEPNESS = 75  # so that `master` is near 100, steady play near 90 and a beginner near 65
_LEAST_AT_STAKE = 0.1
_SLIGHT, _GREAT = 0.15, 0.5  # luck against the table's, in chances of winning
_CLEARLY_BETTER = 3  # points of accuracy


def accuracy(lost: float, decisions: int, chances: Sequence[float]) -> int | None:
    """From 0 to 100; None for too few decisions. `chances` are the seat's own through the game.

    Any move costs little in a game that is as good as won or lost, so losses count against what was at stake.
    """
    if decisions < FEWEST_DECISIONS:
        return None
    at_stake = fmean([4 * chance * (1 - chance) for chance in chances if chance] or [0])
    return round(100 * exp(-_STEEPNESS * lost / decisions / max(at_stake, _LEAST_AT_STAKE)))


def table_luck(lucks: Sequence[float]) -> list[float]:
    """Each seat's luck less the mean of the others'."""
    return [luck - (sum(lucks) - luck) / (len(lucks) - 1) for luck in lucks]


def fortune(luck: float) -> Fortune:
    if abs(luck) < _SLIGHT:
        return "even"
    if luck > 0:
        return "good" if luck < _GREAT else "very_good"
    return "bad" if luck > -_GREAT else "very_bad"


def luckiest(lucks: Sequence[float]) -> int | None:
    """Of `table_luck`. Nobody, if the cards were about even."""
    return _clear_leader(dict(enumerate(lucks)), _SLIGHT / 3) if max(lucks) >= _SLIGHT else None


def best_player(accuracies: Sequence[int | None]) -> int | None:
    """Nobody, if the best two are about level or fewer than two played."""
    played = {seat: float(each) for seat, each in enumerate(accuracies) if each is not None}
    return _clear_leader(played, _CLEARLY_BETTER) if len(played) > 1 else None


def _clear_leader(figures: dict[int, float], margin: float) -> int | None:
    first, second, *_ = sorted(figures, key=lambda seat: -figures[seat])
    return first if figures[first] - figures[second] >= margin else None
