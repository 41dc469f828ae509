"""The rooms of a device. Its storage is the worker's and cannot be waited for, so memory is only a cache."""

from typing import Any, TypedDict, TypeVar

from chinchon.rooms.log import Log
from chinchon.rooms.refusals import RefusalError
from chinchon.rooms.travelling import check_format

L = TypeVar("L", bound=Log[Any])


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

    def read(self, kind: type[L], room: str, stored: dict[str, StoredRoom | None]) -> L:
        """The room as it is stored. What `stored` has for it is used up."""
        known = self._rooms.get(room)
        if room not in stored:
            raise UnreadError(room, known.version if known else 0)
        news = stored[room]
        if news is None or news["kind"] != kind.kind:
            raise kind.unknown()
        check_format(news["format"])
        log = known if isinstance(known, kind) else kind(room)
        if news["entries"]:
            try:
                log = log.extended(news["entries"])
            except Exception:  # stored bytes can be wrong in any way, and must spoil only their own room
                raise RefusalError("damaged") from None
        self._rooms[room], news["entries"] = log, []
        return log
