"""A step on the device. What it changes is only in `writes`, which the worker stores before it answers."""

from collections.abc import Callable
from dataclasses import dataclass

from chinchon.pocket.shelf import Shelf, StoredRoom
from chinchon.rooms.step import L, Step


@dataclass(eq=False)
class Call(Step):
    shelf: Shelf
    rooms: dict[str, StoredRoom | None]
    progress: Callable[[float], object]

    def stored(self, kind: type[L], room: str) -> L:
        return self.shelf.read(kind, room, self.rooms)

    def report(self, share: float) -> None:
        self.progress(share)
