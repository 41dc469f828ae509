"""Rows that follow from a room. They are written in the transaction of the entry that makes them true."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from chinchon.rooms.log import Log
from chinchon.rooms.refusals import RefusalError
from chinchon.server.ledger.cache import KINDS, caught_up
from chinchon.server.storage.schema import logs
from chinchon.server.storage.store import Rider


class Projection(NamedTuple):
    of: Callable[[Log[Any]], Any]  # what there is to write about a room, or None
    write: Callable[[Connection, str, Any], object]  # it replaces what was written about that room before


def changed_rows(
    projections: Sequence[Projection], before: Log[Any] | None, after: Log[Any]
) -> Iterator[Rider]:
    for of, write in projections:
        if (now := of(after)) != (before and of(before)):
            yield partial(_write, write, after.id, now)


def rebuild(projections: Sequence[Projection], db: Connection) -> list[str]:
    """Writes them all again. Gives the ids of the rooms that are damaged."""
    damaged = []
    for room, kind in db.execute(select(logs.c.id, logs.c.kind)).all():
        try:
            log = caught_up(db, KINDS[kind](room))
        except RefusalError:
            damaged.append(room)
            continue
        for of, write in projections:
            write(db, room, of(log) if log.version else None)
    return damaged


def _write(write: Callable[[Connection, str, Any], object], room: str, facts: object, db: Connection) -> None:
    write(db, room, facts)
