"""What follows from a room alone is worked out once, since a room that has been handed out never changes."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

from chinchon.rooms.step import L

T = TypeVar("T")


def once_a_version(work: Callable[[L], T]) -> Callable[[L], T]:
    """What it gives is kept for as long as the host keeps the room, and so must not refer to the room."""
    known: WeakKeyDictionary[L, tuple[int, T]] = WeakKeyDictionary()

    @wraps(work)
    def remembered(log: L) -> T:
        found = known.get(log)
        if found is None or found[0] != log.version:
            found = known[log] = log.version, work(log)
        return found[1]

    return remembered
