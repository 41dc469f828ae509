"""Places, from 1, where those who are level share one: 1, 2, 2, 4."""

from collections.abc import Collection, Sequence
from typing import Any


def places_by(standings: Sequence[Any], absent: Collection[int] = ()) -> tuple[int, ...]:
    """The lowest comes first. Each absentee has the last place, so if nobody came, nobody has the first."""
    present = [own for seat, own in enumerate(standings) if seat not in absent]
    return tuple(
        len(standings) if seat in absent else 1 + sum(other < own for other in present)
        for seat, own in enumerate(standings)
    )


def first_of(places: Sequence[int] | None) -> int | None:
    return places.index(1) if places and 1 in places else None
