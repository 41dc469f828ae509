"""A room is the sum of its entries. A decision looks at a room and gives the entry to store, or refuses."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from chinchon.rooms.refusals import RefusalError

E = TypeVar("E", bound=Mapping[str, object])


def stamped(entry: Mapping[str, object], now: float) -> str:
    """An entry as it is stored."""
    return json.dumps({**entry, "at": now})


class Erased(NamedTuple):
    """A log without someone who is being forgotten."""

    entries: list[dict[str, Any]]  # in the place of those that are stored
    last: Mapping[str, object]  # to store after them. It does the same to a log that was read before.
    aliases: frozenset[str] = frozenset()  # the keys and ids under which they acted there


@dataclass(eq=False)
class Log(ABC, Generic[E]):
    """One that a host has handed out never changes: `extended` gives another."""

    kind: ClassVar[str]

    id: str
    version: int = 0
    size: int = field(default=0, kw_only=True)  # the characters of its entries
    rematch: str | None = None  # the id of the room that follows this one
    club: str | None = None
    created_at: float = 0

    @staticmethod
    @abstractmethod
    def unknown() -> RefusalError:
        """What to say when there is no such room."""

    @abstractmethod
    def copy(self) -> Self: ...

    @abstractmethod
    def apply(self, entry: E, at: float) -> None:
        """Judges nothing: whatever was stored has happened."""

    def extended(self, stored: Iterable[str]) -> Self:
        log = self.copy()
        for body in stored:
            entry = json.loads(body)
            log.version, log.size = log.version + 1, log.size + len(body)
            log.apply(entry, entry["at"])
        return log
