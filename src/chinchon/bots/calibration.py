"""From `master`'s own figures to chances that come true. `bench/calibration.py` fits and tests it.

It is for what is shown: `master` chooses its moves without it. It keeps any order, and leaves in place 0, 1
and an even share.
"""

from collections.abc import Iterable, Sequence
from math import log
from typing import NamedTuple


class Calibration(NamedTuple):
    """Each adds to a power of the odds, so that with zeros the figures are `master`'s own."""

    behind: float  # trained mostly against weaker play, a seat hopes too much, above all when it trails
    crowd: float  # with more rivals, a lead is worth more than `master` takes it to be
    overlap: float  # what everyone has seen of a round is in each seat's figure, and would count again


FITTED = Calibration(behind=0.1, crowd=0.18, overlap=-0.16)


def own_chance(raw: float, players: int, calibration: Calibration | None = None) -> float:
    """Of a figure that one seat has worked out from its view, while so many play.

    Above an even share it is left alone: there, hoping too much and underrating a lead about cancel.
    """
    if players < 2 or not 0 < raw < 1 / players:
        return raw
    behind, crowd, _ = calibration or FITTED
    moved: float = (raw / (1 - raw) * (players - 1)) ** (_steepness(players, crowd) + behind)
    return moved / (moved + players - 1)


def shared_chances(
    by_totals: Sequence[float],
    by_cards: Iterable[tuple[int, float]],
    players: int,
    calibration: Calibration | None = None,
) -> tuple[float, ...]:
    """One win shared out by seat. `by_cards` has the seats that hold any, each with its own figure.

    A seat's cards move its odds away from those of the totals. What every seat overrates in itself cancels.
    """
    _, crowd, overlap = calibration or FITTED
    weights = list(by_totals)
    for seat, own in by_cards:
        weights[seat] *= (_odds(own) / _odds(by_totals[seat])) ** (1 + overlap)
    moved = [weight ** _steepness(players, crowd) for weight in weights]
    return tuple(weight / sum(moved) for weight in moved)


def _steepness(players: int, crowd: float) -> float:
    return 1 + crowd * log(max(players, 2) / 2)


def _odds(chance: float) -> float:
    chance = min(max(chance, 0.002), 0.998)
    return chance / (1 - chance)
