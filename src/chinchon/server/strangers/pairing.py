"""Choosing who plays together, from those who are waiting."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

_GAP, _WIDENING = 150, 25  # rating points between any two at a table, and more for each second of waiting
_AGREE_SECONDS = 15  # for the others who are waiting to accept bots too


class Waiter(NamedTuple):
    player: str
    size: int
    rating: float
    since: float
    bots_since: float | None


def company_for(
    asker: Waiter, others: Iterable[Waiter], shunned: Callable[[str], set[str]], now: float
) -> list[Waiter] | None:
    """The asker's table, longest wait first, or None. It has empty seats only if all want bots."""
    others = sorted(others, key=lambda other: other.since)

    def near(one: Waiter, other: Waiter) -> bool:
        return abs(one.rating - other.rating) <= _GAP + _WIDENING * (now - min(one.since, other.since))

    def gathered(candidates: list[Waiter]) -> list[Waiter]:
        group, unwelcome = [asker], shunned(asker.player) if candidates else set()
        for other in candidates:
            fits = asker.bots_since is not None or all(near(other, each) for each in group)
            if len(group) < asker.size and fits and other.player not in unwelcome:
                group.append(other)
                unwelcome |= shunned(other.player)
        return sorted(group, key=lambda each: each.since)

    if len(group := gathered(others)) == asker.size:
        return group
    if asker.bots_since is None:
        return None
    willing = gathered([other for other in others if other.bots_since is not None])
    return willing if willing == group or now - asker.bots_since >= _AGREE_SECONDS else None
