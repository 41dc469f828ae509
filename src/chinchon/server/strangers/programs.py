"""Whoever sits among strangers with no player, as a program does.

It has a new token at each table, and any name that it likes. So each of its seats gets a player with no
device, for others to block or report, and the seats that were taken from one address count as one.
"""

from collections.abc import Callable, Collection
from typing import Any

from sqlalchemy import Connection, Select, delete, select, union

from chinchon.rooms.holders import Key, Token, key_of
from chinchon.rooms.table.table import Table
from chinchon.rooms.table.view_types import Ticket
from chinchon.server.ledger.step import ServerStep
from chinchon.server.storage.schema import bans, blocks, players, programs, reports

# Of the address's hash. Thousands of addresses have each mark, and any two share one once in a million times.
_MARK_DIGITS = 5
_KEPT_SECONDS = 30 * 24 * 3600
_AT_ONCE = 1000


def noted(sit: Callable[..., Ticket], step: ServerStep, *given: Any, **sent: Any) -> Ticket:
    ticket = sit(step, *given, **sent)
    if not step.player and (table := step.read(Table, ticket["table"])).strangers:
        seat, mark = table.seats[ticket["seat"]], _mark(step)

        def note(db: Connection) -> None:
            face = {"name": seat.name, "portrait": seat.face}
            db.execute(players.insert().values(id=seat.known_as, created_at=step.now, **face))
            db.execute(programs.insert().values(player=seat.known_as, mark=mark))

        step.riders.append(note)
    return ticket


def _mark(step: ServerStep) -> str:
    return key_of(step.caller.address)[:_MARK_DIGITS]


def seats_of_sender(step: ServerStep) -> Select[Any]:
    return select(programs.c.player).where(programs.c.mark == _mark(step))


def seats_like(these: Select[Any]) -> Select[Any]:
    theirs = programs.alias()
    marks = select(theirs.c.mark).where(theirs.c.player.in_(these))
    return select(programs.c.player).where(programs.c.mark.in_(marks))


def forget_old(step: ServerStep) -> None:
    """Unless somebody holds something against them."""
    held = union(select(blocks.c.blocked), select(reports.c.reported), select(bans.c.player))
    old = select(programs.c.player).join(players, players.c.id == programs.c.player)
    old = old.where(players.c.created_at < step.now - _KEPT_SECONDS, programs.c.player.not_in(held))
    _forget(step.db, step.db.scalars(old.limit(_AT_ONCE)).all())


def forget_aliases(db: Connection, aliases: Collection[str]) -> None:
    """The seats that a player, who is being forgotten, took with a token and claimed later."""
    ids = [Token(Key(alias)).known_as for alias in aliases]
    _forget(db, db.scalars(select(programs.c.player).where(programs.c.player.in_(ids))).all())


def _forget(db: Connection, seats: Collection[str]) -> None:
    columns = players.c.id, programs.c.player, blocks.c.blocked, reports.c.reported, bans.c.player
    for column in columns if seats else ():
        db.execute(delete(column.table).where(column.in_(seats)))
