"""One request, as a route sees it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypedDict

from chinchon.core.wording import Language
from chinchon.pocket.shelf import L, Shelf, StoredRoom
from chinchon.rooms.chance import Chance, key_of
from chinchon.rooms.log import Log, stamped
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.terms import Terms
from chinchon.rooms.travelling import FORMAT


class Device(NamedTuple):
    version: str
    chance: Chance
    progress: Callable[[float], object]  # is told the share that is done of a long job
    terms: Terms = Terms()


class Write(TypedDict):
    room: str
    kind: str
    format: int
    version: int
    entry: str


class File(NamedTuple):
    """An answer to be saved."""

    name: str
    type: str
    text: str


@dataclass
class Call:
    """What it changes is only in `writes`, which the worker stores together before anyone sees the answer."""

    device: Device
    shelf: Shelf
    stored: dict[str, StoredRoom | None]
    now: float
    language: Language
    token: str | None
    on_copy: bool  # of a server's room, which only its keeper's device is given
    writes: list[Write] = field(default_factory=list)
    due: float | None = None  # when the room that was viewed wants `POST …/due`
    _changed: dict[str, Log[Any]] = field(default_factory=dict)

    @property
    def key(self) -> str | None:
        return key_of(self.token) if self.token else None

    def acting_key(self) -> str:
        if self.key is None:
            raise RefusalError("token_needed")
        return self.key

    def read(self, kind: type[L], room: str) -> L:
        changed = self._changed.get(room)
        return changed if isinstance(changed, kind) else self.shelf.read(kind, room, self.stored)

    def create(self, kind: type[L], entry: Mapping[str, object]) -> L:
        return self.append(kind(self.device.chance.id()), entry)

    def append(self, log: L, entry: Mapping[str, object] | None) -> L:
        if entry is None:
            return log
        body = stamped(entry, self.now)
        self._changed[log.id] = log = log.extended([body])
        self.writes.append(Write(room=log.id, kind=log.kind, format=FORMAT, version=log.version, entry=body))
        return log

    def rematch(self, old: L, first_entry: Mapping[str, object]) -> str:
        """The id of the room that follows this one."""
        if old.rematch is None:
            old = self.append(old, old.followed_by(self.create(type(old), first_entry).id))
        return str(old.rematch)
