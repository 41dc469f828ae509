"""The rooms of a device. Its storage is the worker's and cannot be waited for, so memory is only a cache."""

from typing import Any, TypedDict

from chinchon.rooms.log import Log
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.step import L
from chinchon.rooms.travelling import check_format


class StoredRoom(TypedDict):
    kind: str
    format: int
    entries: list[str]  # those after the version that `UnreadError` named


class UnreadError(Exception):
    """The worker must read this room from version `after` on, and ask again."""

    def __init__(self, room: str, after: int) -> None:
        self.room, self.after = room, after


class Shelf:
    def __init__(self) -> None:
        self._rooms: dict[str, Log[Any]] = {}
        self._asked_after: dict[str, int] = {}

    def read(self, kind: type[L], room: str, stored: dict[str, StoredRoom | None]) -> L:
        """The room as it is stored. A question that needs several comes again with the same `stored`."""
        known = self._rooms.get(room)
        if room not in stored:
            self._asked_after[room] = known.version if known else 0
            raise UnreadError(room, self._asked_after[room])
        news = stored[room]
        if news is None or news["kind"] != kind.kind:
            raise kind.unknown()
        check_format(news["format"])
        log = known if isinstance(known, kind) else kind(room)
        if fresh := news["entries"][log.version - self._asked_after[room] :]:
            try:
                log = log.extended(fresh)
            except Exception:  # stored bytes can be wrong in any way, and must spoil only their own room
                raise RefusalError("damaged") from None
        self._rooms[room] = log
        return log
