"""The queue. It lives in the database, and whoever asks does the pairing, so no process is in charge."""

from functools import partial

from sqlalchemy import Connection, delete, func, select
from typing_extensions import TypedDict

from chinchon.rooms.chance import Chance
from chinchon.rooms.names import ANONYMOUS
from chinchon.rooms.table import quick
from chinchon.rooms.table.entries import StoredPlayer
from chinchon.rooms.table.skill import Skill
from chinchon.rooms.table.table import Table
from chinchon.server.storage.database import QUEUE_LOCK, take_turn
from chinchon.server.storage.schema import players
from chinchon.server.strangers import manners
from chinchon.server.strangers.pairing import Waiter, company_for
from chinchon.server.strangers.schema import queue, quick_seats
from chinchon.server.strangers.standing import skill_of
from chinchon.server.tables.tables import Tables

LAPSE_SECONDS = 15  # without asking again, so that nobody is seated with a phone in a pocket


class Crowd(TypedDict):
    """People only, the asker included."""

    two: int  # waiting for a game of two
    four: int
    playing: int  # in quick games


class QueueView(TypedDict):
    table: str | None
    players: int | None  # the size of game waited for; null outside the queue
    waited: float  # seconds
    bots: bool  # the asker has accepted bots
    others_accept_bots: int
    crowd: Crowd


def crowd(connection: Connection, now: float) -> Crowd:
    fresh = select(queue.c.size, func.count()).where(queue.c.seen_at > now - LAPSE_SECONDS)
    waiting = dict(connection.execute(fresh.group_by(queue.c.size)).all())
    playing = connection.scalar(select(func.count()).where(quick_seats.c.held))
    return Crowd(two=waiting.get(2, 0), four=waiting.get(4, 0), playing=playing or 0)


def place_of(connection: Connection, player: str, now: float) -> QueueView:
    waiting = _waiting(connection, now)
    own = waiting.pop(player, None)
    alike = [other for other in waiting.values() if own and other.size == own.size]
    return QueueView(
        table=_table_of(connection, player),
        players=own.size if own else None,
        waited=now - own.since if own else 0,
        bots=own is not None and own.bots_since is not None,
        others_accept_bots=sum(other.bots_since is not None for other in alike),
        crowd=crowd(connection, now),
    )


def _waiting(connection: Connection, now: float) -> dict[str, Waiter]:
    query = select(*queue.c[*Waiter._fields]).where(queue.c.seen_at > now - LAPSE_SECONDS)
    return {row.player: Waiter(*row) for row in connection.execute(query)}


def _table_of(connection: Connection, player: str) -> str | None:
    query = select(quick_seats.c.log_id).where(quick_seats.c.player == player, quick_seats.c.held)
    table: str | None = connection.scalar(query)
    return table


class Queue:
    """Each change holds one lock, and a table is stored in the transaction that takes its players out."""

    def __init__(self, tables: Tables, chance: Chance) -> None:
        self._tables, self._chance = tables, chance

    async def ask(self, player: str, size: int, bots: bool) -> QueueView:
        def work(connection: Connection) -> tuple[QueueView, Table | None]:
            take_turn(connection, QUEUE_LOCK)
            now = self._tables.now()
            table = None if _table_of(connection, player) else self._wait(connection, player, size, bots, now)
            return place_of(connection, player, now), table

        view, table = await self._tables.store.write(work)
        if table:
            self._tables.committed(table)
        return view

    async def leave(self, player: str) -> QueueView:
        """It may be too late, and then the answer names the table."""

        def work(connection: Connection) -> QueueView:
            take_turn(connection, QUEUE_LOCK)
            connection.execute(delete(queue).where(queue.c.player == player))
            return place_of(connection, player, self._tables.now())

        return await self._tables.store.write(work)

    def _wait(self, connection: Connection, player: str, size: int, bots: bool, now: float) -> Table | None:
        manners.check_welcome(connection, player)
        waiting = _waiting(connection, now)
        own = waiting.pop(player, None)
        if own is None or own.size != size:
            manners.check_not_barred(connection, player, now)
            own = Waiter(player, size, (skill_of(connection, player) or Skill()).mu, now, None)
        own = own._replace(bots_since=(own.bots_since or now) if bots else None)
        others = [other for other in waiting.values() if other.size == size]
        group = company_for(own, others, partial(manners.shunned, connection), now)
        leaving = [each.player for each in group or [own]]
        connection.execute(
            delete(queue).where(queue.c.player.in_(leaving) | (queue.c.seen_at <= now - LAPSE_SECONDS))
        )
        if group:
            return self._deal(connection, leaving, size, now)
        connection.execute(queue.insert(), {**own._asdict(), "seen_at": now})
        return None

    def _deal(self, connection: Connection, group: list[str], size: int, now: float) -> Table:
        people = [_seat_for(connection, player) for player in group]
        rated = not manners.have_met_too_often(connection, group, now)
        return self._tables.insert(
            connection, self._chance.id(), quick.deal(people, size, rated, self._chance, now)
        )


def _seat_for(connection: Connection, player: str) -> StoredPlayer:
    person = connection.execute(select(players).where(players.c.id == player)).one()
    seat = StoredPlayer(name=person.name or ANONYMOUS, player=player)
    if person.portrait:
        seat["portrait"] = person.portrait
    if skill := skill_of(connection, player):
        seat["skill"] = list(skill)
    return seat
