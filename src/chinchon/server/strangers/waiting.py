"""The queue. It lives in the database, and whoever asks does the pairing, so no process is in charge."""

from functools import partial
from typing import Annotated, Literal

from sqlalchemy import Connection, delete, func, select
from typing_extensions import TypedDict

from chinchon.rooms.actions import a_player, action
from chinchon.rooms.holders import Player
from chinchon.rooms.names import ANONYMOUS
from chinchon.rooms.shapes import Spec
from chinchon.rooms.table import quick
from chinchon.rooms.table.entries import StoredPlayer
from chinchon.rooms.table.skill import Skill
from chinchon.server.ledger.step import Reread, ServerStep
from chinchon.server.storage.database import QUEUE_LOCK, take_turn
from chinchon.server.storage.schema import players, queue, quick_seats
from chinchon.server.strangers import manners
from chinchon.server.strangers.pairing import Waiter, company_for
from chinchon.server.strangers.standing import skill_of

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


@action("GET /api/queue", a_player)
def look_at_queue(step: ServerStep, me: Player, /) -> QueueView:
    connection, player, now = step.db, me.id, step.now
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


@action("POST /api/queue", a_player)
def wait_for_game(
    step: ServerStep,
    me: Player,
    /,
    players: Literal[2, 4],
    bots: Annotated[bool, Spec("Bots may take the empty seats. The game is then unrated")] = False,
) -> Reread[QueueView]:
    """Ask again every second or so, until `table` is no longer null."""
    take_turn(step.db, QUEUE_LOCK)
    if not _table_of(step.db, me.id):
        _wait(step, me.id, players, bots)
    return Reread(lambda later: look_at_queue(later, me))


@action("DELETE /api/queue", a_player)
def leave_queue(step: ServerStep, me: Player, /) -> QueueView:
    """It may be too late, and then the answer names the table."""
    take_turn(step.db, QUEUE_LOCK)
    step.db.execute(delete(queue).where(queue.c.player == me.id))
    return look_at_queue(step, me)


def _wait(step: ServerStep, player: str, size: int, bots: bool) -> None:
    """A table is stored in the transaction that takes its players out of the queue."""
    db, now = step.db, step.now
    manners.check_welcome(step)
    waiting = _waiting(db, now)
    own = waiting.pop(player, None)
    if own is None or own.size != size:
        manners.check_not_barred(db, player, now)
        own = Waiter(player, size, (skill_of(db, player) or Skill()).mu, now, None)
    own = own._replace(bots_since=(own.bots_since or now) if bots else None)
    others = [other for other in waiting.values() if other.size == size]
    group = company_for(own, others, partial(manners.shunned, db), now)
    leaving = [each.player for each in group or [own]]
    db.execute(delete(queue).where(queue.c.player.in_(leaving) | (queue.c.seen_at <= now - LAPSE_SECONDS)))
    if group:
        rated = not manners.have_met_too_often(db, leaving, now)
        quick.deal(step, [_seat_for(db, each) for each in leaving], size, rated)
    else:
        db.execute(queue.insert(), {**own._asdict(), "seen_at": now})


def _seat_for(connection: Connection, player: str) -> StoredPlayer:
    person = connection.execute(select(players).where(players.c.id == player)).one()
    seat = StoredPlayer(name=person.name or ANONYMOUS, player=player)
    if person.portrait:
        seat["portrait"] = person.portrait
    if skill := skill_of(connection, player):
        seat["skill"] = list(skill)
    return seat
