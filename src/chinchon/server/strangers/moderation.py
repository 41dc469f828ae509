"""What the operator does about reports."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, func, select, update

from chinchon.server.storage.database import insert_into
from chinchon.server.storage.schema import bans, players, queue, reports
from chinchon.server.strangers.manners import name_of


class Reported(NamedTuple):
    player: str
    name: str  # as it was reported
    name_now: str
    people: int
    last_at: float


def reported(connection: Connection) -> list[Reported]:
    """By the most people first."""
    names = reports.c.reported, reports.c.name, players.c.name
    query = (
        select(*names, func.count(), func.max(reports.c.at))
        .join(players, players.c.id == reports.c.reported)
        .group_by(*names)
        .order_by(func.count().desc(), func.max(reports.c.at))
    )
    return [Reported(*row) for row in connection.execute(query)]


def banned(connection: Connection) -> list[tuple[str, str]]:
    query = select(players.c.id, players.c.name).join(bans, bans.c.player == players.c.id).order_by(bans.c.at)
    return [(player, name) for player, name in connection.execute(query)]


def dismiss(connection: Connection, player: str) -> None:
    name_of(connection, player)
    connection.execute(delete(reports).where(reports.c.reported == player))


def rename(connection: Connection, player: str, name: str) -> None:
    dismiss(connection, player)
    connection.execute(update(players).where(players.c.id == player).values(name=name))


def ban(connection: Connection, player: str, now: float) -> None:
    dismiss(connection, player)
    connection.execute(insert_into(connection, bans).values(player=player, at=now).on_conflict_do_nothing())
    connection.execute(delete(queue).where(queue.c.player == player))


def unban(connection: Connection, player: str) -> None:
    name_of(connection, player)
    connection.execute(delete(bans).where(bans.c.player == player))
