"""Who may meet whom: blocks, reports and bans, the wait after leaving, and the limit on a pair's games."""

import math
from collections.abc import Collection

from sqlalchemy import Connection, delete, func, or_, select, union

from chinchon.rooms.table.strangers import StrangerRefusalError
from chinchon.server.storage.schema import players
from chinchon.server.storage.store import insert_into
from chinchon.server.strangers.refusals import ConductRefusalError
from chinchon.server.strangers.schema import bans, blocks, queue, quick_seats, reports
from chinchon.server.strangers.standing import Face

_DAY = 24 * 3600
_FIRST_WAIT, _LONGEST_WAIT = 60, 3600
MOST_BLOCKS = 500
RATED_DUELS_A_WEEK = 5


def shunned(connection: Connection, player: str) -> set[str]:
    """A block works both ways."""
    query = union(
        select(blocks.c.blocked).where(blocks.c.player == player),
        select(blocks.c.player).where(blocks.c.blocked == player),
    )
    return set(connection.scalars(query))


def check_welcome(connection: Connection, player: str, seated: Collection[str | None] = ()) -> None:
    if connection.scalar(select(bans.c.player).where(bans.c.player == player)):
        raise ConductRefusalError("banned")
    if seated and player not in seated and shunned(connection, player).intersection(seated):
        raise StrangerRefusalError("not_welcome")


def check_not_barred(connection: Connection, player: str, now: float) -> None:
    """Leaving once in a day is free. From there the wait doubles."""
    left_at = quick_seats.c.left_at
    query = select(func.count(), func.max(left_at)).where(
        quick_seats.c.player == player, left_at > now - _DAY
    )
    times, last = connection.execute(query).one()
    if times > 1 and (seconds := last + min(_FIRST_WAIT << times - 2, _LONGEST_WAIT) - now) > 0:
        raise ConductRefusalError(
            "left_too_often", seconds=math.ceil(seconds), minutes=math.ceil(seconds / 60)
        )


def have_met_too_often(connection: Connection, group: Collection[str], now: float) -> bool:
    """Whether any two have had their share of rated games. One of four counts as a third of a duel."""
    one, other = quick_seats.alias(), quick_seats.alias()
    query = (
        select(one.c.player)
        .join(other, (other.c.log_id == one.c.log_id) & (other.c.player > one.c.player))
        .where(one.c.player.in_(group), other.c.player.in_(group))
        .where(one.c.gain.is_not(None), one.c.dealt_at > now - 7 * _DAY)
        .group_by(one.c.player, other.c.player)
        .having(func.sum(3 // (one.c.size - 1)) >= 3 * RATED_DUELS_A_WEEK)
    )
    return connection.execute(query).first() is not None


def name_of(connection: Connection, player: str) -> str:
    name: str | None = connection.scalar(select(players.c.name).where(players.c.id == player))
    if name is None:
        raise ConductRefusalError("no_such_player")
    return name


def _name_of_other(connection: Connection, player: str, other: str) -> str:
    if other == player:
        raise ConductRefusalError("not_yourself")
    return name_of(connection, other)


def blocked_by(connection: Connection, player: str) -> list[Face]:
    query = (
        select(players)
        .join(blocks, blocks.c.blocked == players.c.id)
        .where(blocks.c.player == player, players.c.name.is_not(None))
        .order_by(players.c.name)
    )
    return [Face(player=row.id, name=row.name, portrait=row.portrait) for row in connection.execute(query)]


def block(connection: Connection, player: str, other: str) -> None:
    _name_of_other(connection, player, other)
    connection.execute(
        insert_into(connection, blocks).values(player=player, blocked=other).on_conflict_do_nothing()
    )
    if len(blocked_by(connection, player)) > MOST_BLOCKS:
        raise ConductRefusalError("too_many_blocks", most=MOST_BLOCKS)


def unblock(connection: Connection, player: str, other: str) -> None:
    connection.execute(delete(blocks).where(blocks.c.player == player, blocks.c.blocked == other))


def report(connection: Connection, player: str, other: str, now: float) -> None:
    """One person's reports of another count once."""
    seen = {"name": _name_of_other(connection, player, other), "at": now}
    row = insert_into(connection, reports).values(player=player, reported=other, **seen)
    connection.execute(row.on_conflict_do_update(index_elements=reports.primary_key, set_=seen))


def export(connection: Connection, player: str) -> dict[str, object]:
    """Not who blocked or reported them, which is those people's own."""
    games = select(quick_seats).where(quick_seats.c.player == player).order_by(quick_seats.c.dealt_at)
    made = select(reports.c.reported, reports.c.at).where(reports.c.player == player)
    return {
        "quick_games": [row._asdict() for row in connection.execute(games)],
        "blocked": [face["player"] for face in blocked_by(connection, player)],
        "reports": [row._asdict() for row in connection.execute(made)],
        "banned_at": connection.scalar(select(bans.c.at).where(bans.c.player == player)),
    }


def forget(connection: Connection, player: str) -> None:
    """Their quick games go with their name, when the logs are rewritten."""
    for table in (queue, bans):
        connection.execute(delete(table).where(table.c.player == player))
    for table, other in ((blocks, blocks.c.blocked), (reports, reports.c.reported)):
        connection.execute(delete(table).where(or_(table.c.player == player, other == player)))
